#include "db/store/game_rows.hpp"

#include <SQLiteCpp/VariadicBind.h>

#include <algorithm>

#include "db/clock.hpp"
#include "model/game/scoreboard.hpp"

namespace ohhell::rows {
namespace {

struct Scored {
    const Game& game;
    Scoreboard board{game};
};

bool same_result(const Scored& before, const Scored& after, RoundNumber number) {
    if (!before.game.has(number) || !before.game.round(number).closed)
        return !after.game.round(number).closed;
    const Round& round = after.game.round(number);
    return before.game.round(number) == round && std::ranges::all_of(round.hands, [&](const Hand& hand) {
               return before.board.score(number, hand.who) == after.board.score(number, hand.who);
           });
}

void write_rounds(SQLite::Database& database, GameId id, const Scored& before, const Scored& after) {
    std::size_t first = 0;
    while (first < after.game.rounds.size() && same_result(before, after, round_at(first))) ++first;
    if (first == after.game.rounds.size() && before.game.rounds.size() <= first) return;

    SQLite::Statement clear(database, "DELETE FROM round_results WHERE game = ? AND round >= ?");
    SQLite::bind(clear, static_cast<std::int64_t>(id), number_of(round_at(first)));
    clear.exec();
    SQLite::Statement insert(database, R"sql(
        INSERT INTO round_results (game, round, participant, cards, bid, tricks, points, hooked)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?))sql");
    for (std::size_t i = first; i < after.game.rounds.size(); ++i) {
        const Round& round = after.game.rounds[i];
        for (const Hand& hand : round.hands) {
            const auto& score = after.board.score(round_at(i), hand.who);
            if (!score) continue;
            const bool hooked = round.dealer == hand.who && after.game.rules.bidding.hooks(round.cards);
            SQLite::bind(insert, static_cast<std::int64_t>(id), number_of(round_at(i)),
                         static_cast<int>(hand.who), round.cards, hand.bid.value_or(0),
                         hand.tricks.value_or(0), score->points, hooked ? 1 : 0);
            insert.exec();
            insert.reset();
        }
    }
}

void write_standings(SQLite::Database& database, GameId id, const Scored& before, const Scored& after) {
    if (before.game.players == after.game.players && before.board.ranking() == after.board.ranking()) return;

    SQLite::Statement clear(database, "DELETE FROM game_results WHERE game = ?");
    clear.bind(1, static_cast<std::int64_t>(id));
    clear.exec();
    SQLite::Statement insert(database, R"sql(
        INSERT INTO game_results (game, participant, player, total, rank)
        VALUES (?, ?, (SELECT id FROM players WHERE name_key = ?), ?, ?))sql");
    for (const Standing& standing : after.board.ranking()) {
        SQLite::bind(insert, static_cast<std::int64_t>(id), static_cast<int>(standing.who),
                     after.game.player(standing.who).name.key(), standing.total, standing.rank);
        insert.exec();
        insert.reset();
    }
}

}  // namespace

std::optional<Instant> instant_in(const SQLite::Column& column) {
    if (column.isNull() || !is_on_calendar(Instant{column.getInt64()})) return std::nullopt;
    return Instant{column.getInt64()};
}

std::optional<When> started_in(SQLite::Statement& row) {
    const auto instant = instant_in(row.getColumn("started_at"));
    if (!instant) return std::nullopt;
    const std::string precision = row.getColumn("started_precision").getString();
    if (precision == "year") return When{*instant, When::Precision::year};
    return When{*instant, precision == "day" ? When::Precision::day : When::Precision::second};
}

void write_results(SQLite::Database& database, GameId id, const Game& before, const Game& after) {
    const Scored old_results{before};
    const Scored new_results{after};
    write_rounds(database, id, old_results, new_results);
    write_standings(database, id, old_results, new_results);
}

}  // namespace ohhell::rows
