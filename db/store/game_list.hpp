#pragma once

#include <optional>
#include <string>
#include <vector>

#include "db/store/game_filter.hpp"
#include "db/store/games.hpp"
#include "model/game/game_summary.hpp"

namespace ohhell {

struct GameOrder {
    enum class By : std::uint8_t { date, rules, players, winner };
    By by = By::date;
    /// The usual order is newest first for dates, and A to Z for the others.
    bool reversed = false;

    bool operator==(const GameOrder&) const = default;
};

/// A part of a list.
struct Slice {
    int skip = 0;
    std::optional<int> most{};
};

[[nodiscard]] std::vector<GameSummary> list_games(Database& history, const GameFilter& filter = {},
                                                  Slice slice = {}, GameOrder order = {});
/// The game's index in that list, or nothing if it is not in the list.
[[nodiscard]] std::optional<std::size_t> place_in_list(Database& history, const GameFilter& filter,
                                                       GameOrder order, GameId id);
/// In the order stored.
[[nodiscard]] std::vector<GameId> game_ids(Database& history, const GameFilter& filter = {});
[[nodiscard]] int count_games(Database& history, const GameFilter& filter = {});

/// The last game that had exactly these players, in any seats.
[[nodiscard]] std::optional<GameId> last_game_of(Database& history, const std::vector<Name>& table);

/// Of the games that are not finished, the one with the latest entry.
[[nodiscard]] std::optional<GameSummary> game_left_open(Database& history);

/// The names of the rules that games were played by, the most played first.
[[nodiscard]] std::vector<std::string> rules_played(Database& history);
/// The local years in which games were played, newest first.
[[nodiscard]] std::vector<int> years_played(Database& history);

}  // namespace ohhell
