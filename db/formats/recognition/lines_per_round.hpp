#pragma once

#include <vector>

#include "db/formats/layouts/sheet_grid.hpp"

namespace ohhell {

/// Where a table's first round may begin, and how many lines each round then takes.
struct RoundShape {
    int first_line = 0;
    int lines = 1;
};

/// The ways in which the lines from `first_figures` on could make rounds of more than one line. If single
/// lines have labels such as round numbers, it takes a pattern of labels or gaps to suggest another way.
[[nodiscard]] std::vector<RoundShape> rounds_of_several_lines(const SheetGrid& grid, PlaceRange within,
                                                              int first_figures, bool lines_are_labelled);

}  // namespace ohhell
