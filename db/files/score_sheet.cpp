#include "db/files/score_sheet.hpp"

#include <algorithm>
#include <map>

#include "db/files/sheet_game.hpp"
#include "db/files/sheet_rows.hpp"

namespace ohhell {
namespace {

/// In the order in which the games first appear.
std::vector<SheetRows> rows_by_game(const std::vector<SheetRow>& rows) {
    std::vector<SheetRows> games;
    std::map<std::pair<std::string, std::string>, std::size_t> places;
    for (const SheetRow& row : rows) {
        const auto [place, is_new] =
            places.try_emplace({cell_key(row[Column::game]), cell_key(row[Column::uuid])}, games.size());
        if (is_new) games.emplace_back();
        games[place->second].push_back(&row);
    }
    return games;
}

}  // namespace

ScoreSheet read_score_sheet(std::string_view text, const SheetOptions& options) {
    ScoreSheet sheet;
    const std::vector<SheetRow> rows = read_sheet_rows(text, sheet.remarks);
    const std::vector<SheetRows> games = rows_by_game(rows);
    for (const SheetRows& game_rows : games) {
        if (const SheetRow& first = *game_rows.front(); game_rows.size() == 1 && games.size() > 1) {
            sheet.remarks.problems.push_back({first.line, remark::AloneInGame{first[Column::game]}});
        } else if (auto game = read_sheet_game(game_rows, options, sheet.remarks)) {
            sheet.games.push_back(std::move(*game));
        }
    }
    std::ranges::stable_sort(sheet.remarks.problems, {}, &SheetRemark::line);
    std::ranges::stable_sort(sheet.remarks.notes, {}, &SheetRemark::line);
    return sheet;
}

}  // namespace ohhell
