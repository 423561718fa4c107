#include "db/formats/layouts/round_numbering.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>

namespace ohhell {

void number_rounds(SheetTable& table, CellPool& pool, SheetReport& report) {
    struct PlayerSoFar {
        int rounds = 0;
        std::int64_t total = 0;
    };
    struct RoundSoFar {
        int line = 0;
        std::int64_t size = 0;
        std::int64_t totals = 0;
        std::int64_t change = 0;
    };
    std::map<std::string_view, PlayerSoFar> players;
    std::vector<RoundSoFar> rounds;
    const auto end_game = [&] {
        for (std::size_t i = 3; i + 1 < rounds.size(); ++i) {
            const bool sizes_start_again =
                rounds[i].size == rounds[0].size && rounds[i + 1].size == rounds[1].size &&
                rounds[0].size != rounds[1].size && std::abs(rounds[i].size - rounds[i - 1].size) != 1;
            if (sizes_start_again || (i > 3 && 2 * rounds[i].change > 3 * rounds[i].totals))
                report.problem({rounds[i].line, sheet_note::UnclearGameBreak{}});
        }
        players.clear();
        rounds.clear();
    };
    const bool is_sorted_by_player =
        table.rows.size() > 1 && table.rows[0][Column::player].key == table.rows[1][Column::player].key;
    const SheetRow* above = nullptr;
    for (SheetRow& row : table.rows) {
        if (above != nullptr &&
            (above->part != row.part || (*above)[Column::game].key != row[Column::game].key))
            end_game();
        PlayerSoFar& player = players[row[Column::player].key];
        player.rounds = std::max(player.rounds + 1, is_sorted_by_player ? 0 : count_of(rounds));
        row.set(Column::round, pool(std::to_string(player.rounds)));
        if (player.rounds > count_of(rounds)) rounds.push_back({row.line});
        RoundSoFar& round = rounds.at(static_cast<std::size_t>(player.rounds) - 1);
        round.size += row[Column::cards].number ? 0 : row[Column::tricks].number.value_or(0);
        if (const auto cards = row[Column::cards].number) round.size = *cards;
        if (const auto total = row[Column::total].number) {
            round.totals += std::abs(std::int64_t{*total});
            round.change += std::abs(*total - std::exchange(player.total, *total));
        }
        above = &row;
    }
    end_game();
}

}  // namespace ohhell
