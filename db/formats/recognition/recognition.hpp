#pragma once

#include <optional>
#include <vector>

#include "db/formats/layouts/captions.hpp"
#include "db/formats/recognition/proposals.hpp"

namespace ohhell {

/// A table of a sheet, and what the reader made of it.
struct ReadTable {
    TableLayout layout{};
    TableReading reading;
    /// Its first rounds belong to the game of the table before, and have been moved there.
    bool continues_a_game = false;
    /// False if the figures only lean towards points, or towards running totals.
    bool is_sure_of_kind_of_score = true;
    /// Whether the tricks add up to the hand sizes. Always false if the user gave the layout.
    bool tricks_add_up = false;
    /// Whether it was read apart from a game on the same worksheet, as a list of earlier years.
    bool lists_years_around_game = false;
    /// From its title, if it lists hands.
    CaptionNumbers caption{};
};

/// Finds the tables of a sheet and reads each in the way that accounts best for its figures. Whatever stays
/// in doubt is a problem in that table's report. `rounds` is given if the user has said which way they run.
[[nodiscard]] std::vector<ReadTable> recognise_tables(const SheetGrid& grid, CellPool& pool, ScoresAre scores,
                                                      std::optional<RoundsRun> rounds);

/// Why no table was found.
[[nodiscard]] SheetNote why_no_table(const SheetGrid& grid);

}  // namespace ohhell
