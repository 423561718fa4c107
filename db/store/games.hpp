#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "db/store/database.hpp"
#include "db/store/players.hpp"
#include "model/game/game_log.hpp"
#include "model/game/game_record.hpp"
#include "model/when.hpp"

namespace ohhell {

enum class SeriesId : std::int64_t {};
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
    /// One for each participant.
    std::vector<PlayerColour> colours{};
    std::string uuid{};
    std::string note{};
    std::optional<SeriesId> series{};
    bool binned = false;
    std::optional<std::string> fingerprint{};

    [[nodiscard]] const Game& game() const { return log.game(); }
};

/// Stores a game that `opening` begins. Known players get the spelling that the history has for them.
[[nodiscard]] SavedGame start_game(Database& history, const Rules& rules, const Step& opening, Instant at,
                                   std::optional<SeriesId> series = {});

/// Commits the entry and only then changes `saved`. Throws StoreError, with the cause `stale` if the game
/// has been written since it was loaded. An empty step, the referee's answer to a move that changes
/// nothing, is not stored.
void append_entry(Database& history, SavedGame& saved, const Entry& entry, Instant at);

[[nodiscard]] SavedGame load_game(Database& history, GameId id);

struct GameWithRecord {
    SavedGame saved;
    GameRecord record;
};
[[nodiscard]] GameWithRecord load_game_with_record(Database& history, GameId id);

/// Stores a game that was played elsewhere: on paper, or in another history.
GameId add_game(Database& history, GameRecord game, std::optional<SeriesId> series = {});

/// If the game had a time of day and gets a new day, it keeps that time and its duration.
void set_date_and_note(Database& history, GameId id, const std::optional<When>& started,
                       const std::string& note);
/// A game in the bin is left out of lists and statistics, but nothing of it is deleted.
void set_binned(Database& history, GameId id, bool binned);

/// The whole log, with what was undone. Throws StoreError.
[[nodiscard]] std::vector<TimedEntry> load_entries(Database& history, GameId id);

}  // namespace ohhell
