#pragma once

#include "app/session/import.hpp"
#include "app/ui/parts/table.hpp"

namespace ohhell::ui {

/// Lists all the games of an import, and what will become of each.
class IncomingGamesTable : public Table {
public:
    /// `outcome` must outlive this.
    IncomingGamesTable(wxWindow* parent, const ImportOutcome& outcome);

    /// Call when the outcome has changed.
    void show() { set_rows(outcome_.games.size()); }

private:
    void fit_columns();
    [[nodiscard]] Text cell(std::size_t row, std::size_t column) const;

    const ImportOutcome& outcome_;
};

}  // namespace ohhell::ui
