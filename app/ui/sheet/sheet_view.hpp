#pragma once

#include "app/ui/parts/table.hpp"
#include "db/store/games.hpp"
#include "model/game/scoreboard.hpp"

namespace ohhell::ui {

/// A game's score sheet: a row for each round, a column for each player. It fits itself to its size.
class SheetView : public Table {
public:
    SheetView(wxWindow* parent, std::function<void(RoundNumber)> clicked);

    void show(const SavedGame& saved);
    /// The height that shows every round without crowding, at this width.
    [[nodiscard]] int wanted_height(int width) const;

private:
    struct Cell {
        /// How the hand went, small.
        Run mark;
        /// The running total, or the entries so far.
        Run figure;

        bool operator==(const Cell&) const = default;
    };
    struct Row {
        Run cards;
        Run trump;
        std::vector<Cell> cells;
    };
    struct Fit {
        double pixels = 0;
        /// The mark stands above the figure, where the columns are too narrow for both.
        bool stacked = false;
    };

    [[nodiscard]] static Row row_of(const Game& game, const Scoreboard& board, RoundNumber number);
    [[nodiscard]] Text cell(std::size_t row, std::size_t column) const;
    [[nodiscard]] Fit fit_for(int width) const;
    void arrange();

    std::vector<Run> names_;
    std::vector<Row> rows_;
    /// As wide as any cell of this game is likely to get, so that the text keeps its size.
    Cell widest_;
    std::optional<std::size_t> in_view_;
    bool stacked_ = false;
};

}  // namespace ohhell::ui
