#pragma once

#include <cstdint>
#include <vector>

#include "db/formats/layouts/table_reading.hpp"

namespace ohhell {

/// A part of a sheet that has a table other than its game.
struct SideArea {
    enum class Kind : std::uint8_t { side_table, earlier_years };

    Kind kind = Kind::side_table;
    LineRange lines{};
    PlaceRange places{};
    Spot first_cell{};

    [[nodiscard]] bool holds(Spot spot) const {
        return spot.line >= lines.first && spot.line < lines.end && spot.place >= places.first &&
               spot.place <= places.last;
    }
};

/// The tables above, below and beside the first game whose rounds are plainly labelled, as far as their
/// labels show what they are. None if there is no such game.
[[nodiscard]] std::vector<SideArea> areas_around_game(const SheetGrid& grid);

[[nodiscard]] SheetGrid without_areas(SheetGrid grid, const std::vector<SideArea>& areas);
[[nodiscard]] SheetGrid only_area(SheetGrid grid, const SideArea& area);

}  // namespace ohhell
