#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "db/store/games.hpp"
#include "db/system/progress.hpp"

namespace ohhell {

struct Verdict {
    struct BadGame {
        GameId id{};
        /// Why its log cannot be replayed; empty if it can, but gives other results than those stored.
        std::string damage;
        bool binned = false;

        bool operator==(const BadGame&) const = default;
    };

    int games = 0;
    std::vector<std::string> file_problems{};
    std::vector<BadGame> bad_games{};
    /// These cannot be checked, because they are from a newer release.
    std::vector<GameId> newer_games{};
    std::vector<std::string> newer_rule_sets{};
    bool newer_outside_bin = false;

    [[nodiscard]] bool damaged() const { return !file_problems.empty() || !bad_games.empty(); }
    /// The same, but a game that has been put in the bin does not count.
    [[nodiscard]] bool damaged_outside_bin() const {
        return !file_problems.empty() || !std::ranges::all_of(bad_games, &BadGame::binned);
    }
    /// Whether a game that is in use would not open. Damage can look like a game from a newer release.
    [[nodiscard]] bool lacks_a_game() const { return damaged_outside_bin() || newer_outside_bin; }
    [[nodiscard]] bool sound() const { return !damaged() && newer_games.empty() && newer_rule_sets.empty(); }
};

/// Damage can change a number in a log and leave it readable. It then no longer gives the results that were
/// stored with it.
[[nodiscard]] bool agrees_with_stored_results(Database& history, GameId id, const Game& replayed);
/// Throws a StoreError for a damaged game unless it does. Call it before a game's figures leave the history.
void require_agreement(Database& history, GameId id, const Game& replayed);

/// What SQLite finds wrong with the pages, the indexes and the references between rows.
[[nodiscard]] std::vector<std::string> file_problems(Database& history);

/// Replays only these games, of those that the history has, and does not check the file.
[[nodiscard]] Verdict verify_games(Database& history, const std::vector<GameId>& ids,
                                   const Progress& progress = {});

/// Checks the file, and replays every game against its stored results. It writes nothing.
[[nodiscard]] Verdict verify(Database& history, const Progress& progress = {});

}  // namespace ohhell
