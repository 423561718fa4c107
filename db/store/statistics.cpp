#include "db/store/statistics.hpp"

#include "db/store/game_condition.hpp"
#include "db/store/game_rows.hpp"

namespace ohhell {

GameResults load_results(Database& history, GameFilter filter, const Progress& progress) {
    filter.only_finished = true;
    return history.reading([&] {
        const GameCondition condition(history, filter);
        Query row(history, "SELECT id, started_at, started_precision, rules_name, scoring FROM games WHERE " +
                               condition.sql() + " ORDER BY started_at, id");
        condition.bind(row);
        GameResults games;
        while (row.next()) {
            progress(0, 1);  // How many there are is not known, but this lets the reading be cancelled.
            GameResult game{GameId{row[0].getInt64()}, rows::started_in(row), row[3].getString(),
                            ScoringKey::from_stored(row[4].getString())};
            Query finish(
                history,
                "SELECT player, total, rank, made, rounds, longest_run FROM game_results WHERE game = ?",
                game.id);
            while (finish.next()) {
                game.finishes.push_back({PlayerId{finish[0].getInt64()},
                                         finish[1].getInt(),
                                         finish[2].getInt(),
                                         {finish[3].getInt(), finish[4].getInt()},
                                         finish[5].getInt()});
            }
            if (!game.finishes.empty()) games.push_back(std::move(game));
        }
        return games;
    });
}

std::vector<HandCount> load_hands(Database& history, PlayerId player, GameFilter filter) {
    filter.only_finished = true;
    return history.reading([&] {
        const GameCondition condition(history, filter);
        // CROSS fixes the order of the joins. Counting here is quicker than SQLite's sort for a GROUP BY.
        Query row(history,
                  R"sql(
            SELECT cards, bid, tricks, hooked FROM game_results AS own
            CROSS JOIN games ON games.id = own.game
            CROSS JOIN round_results AS hand ON hand.game = own.game AND hand.participant = own.participant
            WHERE own.player = ? AND )sql" +
                      condition.sql(),
                  player);
        condition.bind(row);
        std::map<std::array<int, 4>, int> times;
        while (row.next()) ++times[{row[0].getInt(), row[1].getInt(), row[2].getInt(), row[3].getInt()}];
        std::vector<HandCount> hands;
        for (const auto& [hand, count] : times)
            hands.push_back({hand[0], hand[1], hand[2], hand[3] != 0, count});
        return hands;
    });
}

Roster::Roster(Database& history) {
    for (const KnownPlayer& player : known_players(history, Hidden::included))
        players_.emplace(player.id, player);
}

KnownPlayer Roster::operator[](PlayerId player) const {
    const auto found = players_.find(player);
    return found != players_.end() ? found->second : KnownPlayer{player, *Name::parse("?")};
}

}  // namespace ohhell
