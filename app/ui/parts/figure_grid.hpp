#pragma once

#include <vector>
#include "app/ui/parts/card_link.hpp"

namespace ohhell::ui {

/// Cards of one size, each with a figure, which open the games behind them.
class FigureGrid {
public:
    FigureGrid(wxWindow& parent, OpenGames open) : parent_(parent), open_(std::move(open)) {}

    void show(const std::vector<FigureCard>& figures);
    [[nodiscard]] int rows(int columns) const { return (shown_ + columns - 1) / columns; }
    void place(const wxRect& box, int columns) const;
    /// Puts its cards before this child of the same parent, in the order of the Tab key.
    void come_before(wxWindow& sibling) const;

private:
    class View;

    wxWindow& parent_;
    OpenGames open_;
    std::vector<View*> views_;
    int shown_ = 0;
};

}  // namespace ohhell::ui
