#include "db/store/game_rows.hpp"

#include <algorithm>
#include <array>

#include "db/formats/json/entry_json.hpp"
#include "db/system/clock.hpp"

namespace ohhell::rows {
namespace {

constexpr std::array<std::pair<When::Precision, std::string_view>, 3> precision_names{
    {{When::Precision::second, "second"}, {When::Precision::day, "day"}, {When::Precision::year, "year"}}};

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

void write_rounds(Database& history, GameId id, const Scored& before, const Scored& after) {
    std::size_t first = 0;
    // Other rules may put the hook on other hands.
    const bool has_same_rules = before.game.rules == after.game.rules;
    while (has_same_rules && first < after.game.rounds.size() && same_result(before, after, round_at(first)))
        ++first;
    if (first < before.game.rounds.size())
        execute(history, "DELETE FROM round_results WHERE game = ? AND round >= ?", id, round_at(first));

    for (std::size_t i = first; i < after.game.rounds.size(); ++i) {
        const Round& round = after.game.rounds[i];
        if (!round.closed) continue;
        const auto hooked_player = under_hook(after.game.rules, round);
        for (const Participant who : after.game.participants()) {
            const auto& score = after.board.score(round_at(i), who);
            if (!score) continue;
            const Hand& hand = *round.hand_of(who);
            const bool hooked = hooked_player == who;
            execute(history, "INSERT INTO round_results VALUES (?, ?, ?, ?, ?, ?, ?, ?)", id, round_at(i),
                    who, round.cards, hand.bid.value_or(no_bid), hand.tricks, score->points, hooked);
        }
    }
}

void write_standings(Database& history, GameId id, const Scored& before, const Scored& after) {
    if (before.game.players == after.game.players && before.board.ranking() == after.board.ranking()) return;
    execute(history, "DELETE FROM game_results WHERE game = ? AND participant >= ?", id,
            after.game.players.size());
    for (const Participant who : after.game.participants()) {
        const Standing& standing = after.board.standing(who);
        // Unlike a replacement, an update does not touch the index by player, and so writes fewer pages.
        if (before.game.has(who)) {
            execute(history,
                    "UPDATE game_results SET total = ?, rank = ?, rounds = ?, made = ?, longest_run = ? "
                    "WHERE game = ? AND participant = ?",
                    standing.total, standing.rank, standing.rounds_played, standing.bids_made,
                    standing.longest_run, id, who);
        } else {
            execute(history,
                    "INSERT INTO game_results VALUES (?, ?, (SELECT id FROM players WHERE name_key = ?), ?, "
                    "?, ?, ?, ?)",
                    id, who, after.game.player(who).name.key(), standing.total, standing.rank,
                    standing.rounds_played, standing.bids_made, standing.longest_run);
        }
    }
}

void write_joins(Database& history, GameId id, std::int64_t number, const Game& before, Step& step) {
    std::vector<Name> table;
    for (const Player& player : before.players) table.push_back(player.name);
    for (const Fact& fact : step.facts) {
        if (const auto* joined = std::get_if<Joined>(&fact)) table.push_back(joined->player.name);
    }
    for (std::size_t i = 0; i < step.facts.size(); ++i) {
        auto* joined = std::get_if<Joined>(&step.facts[i]);
        if (joined == nullptr) continue;
        const KnownPlayer known = remember_player(history, joined->player.name, table);
        joined->player.name = known.name;
        execute(history, "INSERT INTO joins VALUES (?, ?, ?, ?)", id, number, i, known.id);
    }
}

}  // namespace

std::optional<Name> name_in(const SQLite::Column& column) {
    const auto name = Name::parse(column.getString());
    if (!name) return std::nullopt;
    return *name;
}

std::optional<Instant> instant_in(const SQLite::Column& column) {
    if (column.isNull() || !is_on_calendar(Instant{column.getInt64()})) return std::nullopt;
    return Instant{column.getInt64()};
}

std::optional<When> started_in(const Query& row) {
    const auto instant = instant_in(row["started_at"]);
    if (!instant) return std::nullopt;
    for (const auto& [precision, name] : precision_names) {
        if (name == row["started_precision"].getText()) return When{*instant, precision};
    }
    return When{*instant};
}

std::pair<std::optional<Instant>, std::optional<std::string>> started_columns(
    const std::optional<When>& started) {
    for (const auto& [precision, name] : precision_names) {
        if (started && started->precision == precision) return {started->instant, std::string(name)};
    }
    return {};
}

void write_entry(Database& history, GameId id, std::int64_t number, const Game& before, TimedEntry& entry) {
    if (auto* step = std::get_if<Step>(&entry.entry)) write_joins(history, id, number, before, *step);
    execute(history, "INSERT INTO entries VALUES (?, ?, ?, ?)", id, number, entry.at,
            entry_to_json(entry.entry));
}

void write_results(Database& history, GameId id, const Game& before, const Game& after) {
    const Scored old_results{before};
    const Scored new_results{after};
    write_rounds(history, id, old_results, new_results);
    write_standings(history, id, old_results, new_results);
}

}  // namespace ohhell::rows
