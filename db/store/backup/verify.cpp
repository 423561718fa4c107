#include "db/store/backup/verify.hpp"

#include "db/store/game_list.hpp"
#include "db/store/game_rows.hpp"
#include "db/store/rule_sets.hpp"
#include "db/store/sql.hpp"
#include "model/game/scoreboard.hpp"

namespace ohhell {
namespace {

/// A game's results as one list of numbers, for comparing the stored ones with the replayed ones.
using Figures = std::vector<std::int64_t>;

Figures stored_results(Database& history, GameId id) {
    Figures figures;
    const auto add_rows = [&](const char* sql, int columns) {
        for (Query row(history, sql, id); row.next();) {
            for (int i = 0; i < columns; ++i) figures.push_back(row[i].getInt64());
        }
    };
    add_rows("SELECT rounds_played, rounds_planned, finished_at IS NOT NULL FROM games WHERE id = ?", 3);
    add_rows(R"sql(
        SELECT participant, player, total, rank, rounds, made, longest_run FROM game_results
        WHERE game = ? ORDER BY participant)sql",
             7);
    add_rows(R"sql(
        SELECT round, participant, cards, bid, tricks, points, hooked FROM round_results
        WHERE game = ? ORDER BY round, participant)sql",
             7);
    return figures;
}

Figures replayed_results(Database& history, const Game& game) {
    const Scoreboard board(game);
    Figures figures{game.rounds_played(), count_of(game.rounds), game.finished() ? 1 : 0};
    for (const Participant who : game.participants()) {
        const Standing& own = board.standing(who);
        const auto player = find_player(history, game.player(who).name);
        figures.insert(figures.end(),
                       {static_cast<int>(who), player ? static_cast<std::int64_t>(player->id) : 0, own.total,
                        own.rank, own.rounds_played, own.bids_made, own.longest_run});
    }
    for (std::size_t i = 0; i < game.rounds.size(); ++i) {
        const Round& round = game.rounds[i];
        const auto hooked_player = under_hook(game.rules, round);
        for (const Participant who : game.participants()) {
            const auto& score = board.score(round_at(i), who);
            if (!score) continue;
            const Hand& hand = *round.hand_of(who);
            const bool hooked = hooked_player == who;
            figures.insert(figures.end(), {number_of(round_at(i)), static_cast<int>(who), round.cards,
                                           hand.bid.value_or(rows::no_bid), hand.tricks.value_or(0),
                                           score->points, hooked ? 1 : 0});
        }
    }
    return figures;
}

void add_verdict_on_game(Database& history, GameId id, Verdict& verdict) {
    const auto binned = ask<bool>(history, "SELECT binned_at IS NOT NULL FROM games WHERE id = ?", id);
    if (!binned) return;
    try {
        if (!agrees_with_stored_results(history, id, load_game(history, id).game()))
            verdict.bad_games.push_back({id, "", *binned});
    } catch (const StoreError& error) {
        if (!error.is_about_one_game()) throw;
        if (error.cause() == StoreError::Cause::newer_game) {
            verdict.newer_games.push_back(id);
            verdict.newer_outside_bin = verdict.newer_outside_bin || !*binned;
        } else {
            verdict.bad_games.push_back({id, error.what(), *binned});
        }
    }
}

}  // namespace

bool agrees_with_stored_results(Database& history, GameId id, const Game& replayed) {
    return history.reading(
        [&] { return replayed_results(history, replayed) == stored_results(history, id); });
}

void require_agreement(Database& history, GameId id, const Game& replayed) {
    if (!agrees_with_stored_results(history, id, replayed))
        throw StoreError(StoreError::Cause::damaged_game, history.file(),
                         "figures that are not its stored results");
}

std::vector<std::string> file_problems(Database& history) {
    return history.reading([&] {
        std::vector<std::string> problems;
        for (Query row(history, "PRAGMA integrity_check(10)"); row.next();) {
            if (row[0].getString() != "ok") problems.push_back(row[0].getString());
        }
        // The integrity check does not find rows that refer to a missing row.
        if (Query orphan(history, "PRAGMA foreign_key_check"); problems.empty() && orphan.next())
            problems.push_back("rows of " + orphan[0].getString() + " that refer to nothing");
        return problems;
    });
}

Verdict verify_games(Database& history, const std::vector<GameId>& ids, const Progress& progress) {
    Verdict verdict;
    for (const GameId id : ids) {
        progress(static_cast<std::size_t>(verdict.games++), ids.size());
        history.reading([&] { add_verdict_on_game(history, id, verdict); });
    }
    return verdict;
}

Verdict verify(Database& history, const Progress& progress) {
    if (auto problems = file_problems(history); !problems.empty())
        return {.file_problems = std::move(problems)};
    std::vector<GameId> ids = game_ids(history);
    std::ranges::copy(game_ids(history, {.bin = true}), std::back_inserter(ids));
    Verdict verdict = verify_games(history, ids, progress);
    verdict.newer_rule_sets = newer_rule_set_names(history);
    return verdict;
}

}  // namespace ohhell
