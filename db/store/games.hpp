#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "db/store/history.hpp"
#include "db/store/players.hpp"
#include "model/game/game_log.hpp"
#include "model/when.hpp"

namespace ohhell {

enum class GameId : std::int64_t {};
enum class Revision : std::int64_t {};

/// A game as the history holds it.
struct SavedGame {
    GameId id{};
    Revision revision{};
    GameLog log;
    std::string rules_label{};
    std::optional<When> started{};
    Instant touched{};
    std::optional<Instant> finished{};
    /// By participant.
    std::vector<PlayerColour> colours{};

    [[nodiscard]] const Game& game() const { return log.game(); }
};

/// Stores a game that `opening` begins. Its players take the spelling that the history knows them by.
[[nodiscard]] SavedGame start_game(History& history, const Rules& rules, const Step& opening, Instant at);

/// Commits the entry and only then changes `saved`. Throws StoreError, with the cause `stale` if the game
/// has been written since it was loaded. An empty step, the referee's answer to a move that changes
/// nothing, is not stored.
void append_entry(History& history, SavedGame& saved, const Entry& entry, Instant at);

[[nodiscard]] SavedGame load_game(History& history, GameId id);

struct TimedEntry {
    Instant at{};
    Entry entry;

    bool operator==(const TimedEntry&) const = default;
};

/// The whole log, with what was undone. Throws StoreError.
[[nodiscard]] std::vector<TimedEntry> load_entries(History& history, GameId id);

}  // namespace ohhell
