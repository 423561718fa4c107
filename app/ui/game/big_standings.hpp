#pragma once

#include "app/present/standings.hpp"
#include "app/ui/parts/table.hpp"

namespace ohhell::ui {

/// Rank, name and total, as large as the room allows, for the table view.
class BigStandings : public Table {
public:
    /// `standings` must outlive this.
    BigStandings(wxWindow* parent, const Standings& standings);

    void place(const wxRect& box);

private:
    [[nodiscard]] Text cell(std::size_t row, std::size_t column) const;

    const Standings& standings_;
    double pixels_ = 1;
    int name_width_ = 1;
};

}  // namespace ohhell::ui
