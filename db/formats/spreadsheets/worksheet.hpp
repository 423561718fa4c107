#pragma once

#include <string>
#include <vector>

#include "db/formats/recognition/recognition.hpp"
#include "db/formats/recognition/side_tables.hpp"
#include "db/formats/sheets/sheet_options.hpp"
#include "db/formats/spreadsheets/worksheet_view.hpp"

namespace ohhell {

/// The tables that were read from a worksheet or a CSV file.
struct Worksheet {
    /// Empty for a CSV file.
    std::string name{};
    std::vector<ReadTable> tables{};
    /// Those of the last table. The next worksheet may repeat them.
    std::vector<SheetLine> last_headings{};
    /// What is not about one table.
    SheetReport report{};
    /// Why it has no table, if it has none and is not hidden.
    std::optional<SheetNote> why_empty{};
    /// Whether it has just one score for each player, and the other worksheets show that it is for one round.
    bool is_a_list_for_a_round = false;
    /// Set if it has only statistics, settings or a tie-break, which may be those of a game on another
    /// worksheet.
    std::optional<SideTable> side_table{};
    /// Only if the options ask for it.
    std::optional<WorksheetView> view{};
};

/// Reads the grid with the user's layout, if the options have one, or else with whichever is recognised.
/// `before` is the worksheet before it, or null.
[[nodiscard]] Worksheet read_worksheet(const std::string& name, const GridBuilder& cells, CellPool& pool,
                                       const SheetOptions& options, const Worksheet* before);

/// Changes the layout of one of the worksheet's tables, and its view, to say that its scores are of this
/// kind. Column::score leaves it open whether they are points or running totals.
void change_kind_of_score(Worksheet& sheet, TableLayout& layout, Column kind);

}  // namespace ohhell
