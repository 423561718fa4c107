#include "db/formats/sheets/sheet_row.hpp"

#include <tuple>

namespace ohhell {
namespace {

std::string_view without_time(std::string_view date) {
    const std::size_t colon = date.find(':');
    return colon == std::string_view::npos ? date : date.substr(0, date.find_last_of(" T", colon));
}

}  // namespace

std::vector<SheetRows> rows_by_game(const SheetTable& table) {
    std::vector<SheetRows> games;
    std::map<std::tuple<int, std::string_view, std::string_view, std::string_view>, std::size_t> places;
    // Each evening may number its games from 1, so the day is part of the key. A game's day is that of its
    // first round.
    std::map<std::string_view, std::string_view> days;
    const SheetRow* above = nullptr;
    std::size_t place = 0;
    for (const SheetRow& row : table.rows) {
        const auto differs = [&](Column column) { return &(*above)[column] != &row[column]; };
        if (above == nullptr || above->part != row.part || differs(Column::game) || differs(Column::uuid) ||
            differs(Column::date)) {
            std::string_view& day = days[row[Column::game].key];
            if (!row[Column::game].blank && row[Column::uuid].blank && !row[Column::date].blank &&
                row[Column::round].number <= 1 &&
                (above == nullptr || !day.empty() || differs(Column::game))) {
                day = without_time(row[Column::date].text);
            }
            place =
                places
                    .try_emplace({row.part, row[Column::game].key, row[Column::uuid].key, day}, games.size())
                    .first->second;
        }
        if (place == games.size()) games.emplace_back();
        games[place].push_back(&row);
        above = &row;
    }
    return games;
}

bool each_has_one_figure(const SheetRows& game, Column column) {
    std::map<std::string_view, int> figures;
    return std::ranges::all_of(game, [&](const SheetRow* row) {
        const auto figure = (*row)[column].number;
        return !figure || row->is_sum() ||
               figures.try_emplace((*row)[Column::player].key, *figure).first->second == *figure;
    });
}

bool has_repeated_totals(const SheetRows& game) {
    static constexpr int fewest_rounds = 3;
    const auto has_total = [](const SheetRow* row) {
        return (*row)[Column::total].number && row->has_play() && !row->is_exported;
    };
    const auto is_late = [](const SheetRow* row) {
        return (*row)[Column::round].number >= fewest_rounds && (*row)[Column::tricks].number;
    };
    return std::ranges::all_of(game, has_total) && std::ranges::any_of(game, is_late) &&
           each_has_one_figure(game, Column::total);
}

}  // namespace ohhell
