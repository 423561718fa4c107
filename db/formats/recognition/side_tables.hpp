#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "db/formats/layouts/table_reading.hpp"

// People keep small tables around a game: its standings, statistics for each player, or what a bid scores.
// Their labels show that they have no rounds, so they are set aside before the sheet is read.

namespace ohhell {

struct SideTable {
    /// The keys of the players that it has figures for. Settings have none.
    std::set<std::string> names{};
    /// Whether it has scores, bids or tricks. With other players, it would then be another game.
    bool has_figures_of_a_game = false;

    /// Whether it belongs to a game that has these names or headings, by their keys.
    [[nodiscard]] bool is_about(const std::set<std::string>& players) const;
};

/// Where a side table stands.
struct SideArea {
    LineRange lines{};
    PlaceRange places{};
    Spot first_cell{};

    [[nodiscard]] bool holds(Spot spot) const {
        return spot.line >= lines.first && spot.line < lines.end && spot.place >= places.first &&
               spot.place <= places.last;
    }
};

/// Those that stand around a game whose rounds run down and have a heading.
[[nodiscard]] std::vector<SideArea> side_tables_in(const SheetGrid& grid);

[[nodiscard]] SheetGrid without(SheetGrid grid, const std::vector<SideArea>& areas);

/// Nothing unless the whole worksheet is one such table.
[[nodiscard]] std::optional<SideTable> as_side_table(const SheetGrid& worksheet);

}  // namespace ohhell
