#pragma once

#include <map>
#include <optional>
#include <string>

#include "app/present/colours.hpp"
#include "db/formats/spreadsheets/worksheet_view.hpp"

namespace ohhell {

/// One cell of a sheet that is being imported.
struct PreviewCell {
    std::string text{};
    /// What it was read as. Empty if it is ignored.
    std::string role{};
    ColourRole fill = ColourRole::paper;
    /// A name also covers the empty cells above its player's other columns.
    int columns = 1;
    /// If another game begins with this cell's round, the way in which the rounds run.
    std::optional<RoundsRun> begins_game{};
};

/// A worksheet, with each cell's role.
struct SheetPreview {
    int rows = 0;
    int columns = 0;
    /// By row and column.
    std::map<Spot, PreviewCell> cells{};

    [[nodiscard]] const PreviewCell& at(Spot spot) const;
    [[nodiscard]] bool shows_where_games_begin() const;
    /// For a screen reader: "B3: 2, Bid".
    [[nodiscard]] std::string words_for(Spot spot) const;
};

[[nodiscard]] SheetPreview sheet_preview(const WorksheetView& view);

/// The cell that a problem is about, if it is known. A row or a column of -1 means the whole column or row.
[[nodiscard]] std::optional<Spot> cells_of(const SheetNote& problem);

[[nodiscard]] ColourRole fill_for(Column role);

}  // namespace ohhell
