#include "db/formats/spreadsheets/side_worksheets.hpp"

#include <algorithm>

namespace ohhell {
namespace {

/// The keys of all who played a game of several rounds.
std::set<std::string> players_of_rounds(const Worksheet& worksheet) {
    std::set<std::string> players;
    for (const ReadTable& table : worksheet.tables) {
        for (const SheetTable& hands : table.reading.tables) {
            for (const SheetRow& hand : hands.rows) {
                if (hand[Column::round].number > 2) players.insert(hand[Column::player].key);
            }
        }
    }
    return players;
}

/// With a number or a date in its name, a worksheet of scores may be a round or a game.
bool may_be_named_as_a_game(const Worksheet& worksheet, const SideTable& table) {
    const bool is_like_sheet2 =
        is_among("sheet tabelle feuil feuille hoja blad",
                 worksheet.name.substr(0, worksheet.name.find_first_of("0123456789")));
    return table.has_figures_of_a_game && !is_like_sheet2 &&
           worksheet.name.find_first_of("0123456789") != std::string::npos;
}

}  // namespace

void skip_side_worksheets(std::deque<Worksheet>& worksheets) {
    if (std::ranges::none_of(worksheets, [](const Worksheet& each) { return each.side_table.has_value(); }))
        return;
    std::set<std::string> players;
    for (const Worksheet& worksheet : worksheets) {
        if (!worksheet.side_table) players.merge(players_of_rounds(worksheet));
    }
    for (Worksheet& worksheet : worksheets) {
        const std::optional<SideTable>& table = worksheet.side_table;
        if (!table || players.empty() || !table->is_about(players) ||
            may_be_named_as_a_game(worksheet, *table))
            continue;
        worksheet.tables.clear();
        worksheet.why_empty.reset();
        worksheet.report = {};
        worksheet.report.note({0, sheet_note::SideTableSkipped{}});
    }
}

}  // namespace ohhell
