#pragma once

#include "app/ui/game/scorer.hpp"
#include "app/ui/parts/table.hpp"

namespace ohhell::ui {

/// Rank, name and total, as large as the room allows, for the table view.
class BigStandings : public Table {
public:
    BigStandings(wxWindow* parent, const Scorer& scorer);

    void place(const wxRect& box);

private:
    [[nodiscard]] Text cell(std::size_t row, std::size_t column) const;

    const Scorer& scorer_;
    double pixels_ = 1;
    int name_width_ = 1;
};

}  // namespace ohhell::ui
