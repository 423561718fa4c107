#pragma once

#include "app/present/score_sheet.hpp"
#include "app/ui/parts/table.hpp"

namespace ohhell::ui {

/// What was clicked on a sheet.
struct SheetPlace {
    RoundNumber round{};
    std::optional<Participant> who{};
};

/// A game's score sheet: a row for each round, a column for each player. It fits itself to its size.
class SheetView : public Table {
public:
    /// In play, only the rounds to come say who deals.
    enum class Dealers : std::uint8_t { to_come, all };

    SheetView(wxWindow* parent, Dealers dealers, std::function<void(SheetPlace)> clicked);

    void show(const ScoreSheet& sheet);
    /// The height that shows every round without crowding, at this width.
    [[nodiscard]] int wanted_height(int width) const;

private:
    struct Cell {
        /// How the hand went, small.
        Run mark;
        /// The running total, or the entries so far.
        Run figure;
        /// The mark is a word that says what the figure is, so it always stands before it.
        bool mark_is_caption = false;

        bool operator==(const Cell&) const = default;
    };
    struct Row {
        Run cards;
        Run trump;
        Run dealer;
        std::vector<Cell> cells;

        bool operator==(const Row&) const = default;
    };
    struct Fit {
        double pixels = 0;
        /// The mark stands under the figure, where the columns are too narrow for both.
        bool stacked = false;
    };

    [[nodiscard]] static Cell styled_cell(const ScoreSheetCell& cell, ScoreSheetRow::State state);
    [[nodiscard]] static Row styled_row(const ScoreSheet& sheet, const ScoreSheetRow& row);
    [[nodiscard]] Text cell(std::size_t row, std::size_t column) const;
    /// In the size of the text.
    [[nodiscard]] double cards_width(bool stacked) const;
    [[nodiscard]] Fit fit_for(int width) const;
    /// All but the height of the rows.
    [[nodiscard]] TableShape shape_for(int width) const;
    void make_rows(const ScoreSheet& sheet);
    void arrange();

    /// The columns before the players'.
    [[nodiscard]] std::size_t lead_columns() const { return dealers_ == Dealers::all ? 3 : 2; }

    Dealers dealers_;

    std::vector<StandingLine> players_;
    std::vector<PlayerNames> names_;
    std::vector<Row> rows_;
    /// As wide as any cell of this game is likely to get, so that the text keeps its size.
    Cell widest_;
    Run widest_cards_;
    std::optional<std::size_t> in_view_;
    bool stacked_ = false;
    double pixels_ = 1;
    int cell_width_ = 0;
};

}  // namespace ohhell::ui
