#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "db/store/database.hpp"
#include "db/store/players.hpp"
#include "model/game/game_log.hpp"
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
    /// By participant.
    std::vector<PlayerColour> colours{};
    std::string uuid{};
    std::string note{};
    std::optional<SeriesId> series{};
    bool binned = false;
    std::optional<std::string> fingerprint{};

    [[nodiscard]] const Game& game() const { return log.game(); }
};

/// Stores a game that `opening` begins. Its players take the spelling that the history knows them by.
[[nodiscard]] SavedGame start_game(Database& history, const Rules& rules, const Step& opening, Instant at,
                                   std::optional<SeriesId> series = {});

/// Commits the entry and only then changes `saved`. Throws StoreError, with the cause `stale` if the game
/// has been written since it was loaded. An empty step, the referee's answer to a move that changes
/// nothing, is not stored.
void append_entry(Database& history, SavedGame& saved, const Entry& entry, Instant at);

[[nodiscard]] SavedGame load_game(Database& history, GameId id);

struct TimedEntry {
    Instant at{};
    Entry entry;

    bool operator==(const TimedEntry&) const = default;
};

/// A game that comes whole, from paper or from a file.
struct WholeGame {
    Rules rules;
    std::vector<TimedEntry> log;
    std::optional<When> started{};
    /// Empty for one that has none yet.
    std::string uuid{};
    /// What scripts call its rules, if not what label_of() gives now.
    std::string rules_label{};
    std::string note{};
    /// When it ended, if that is known.
    std::optional<Instant> finished{};
    bool binned = false;
    /// Of an imported game, as it first came.
    std::optional<std::string> fingerprint{};

    /// Throws DamagedLog.
    [[nodiscard]] GameLog replayed() const;
};

GameId add_game(Database& history, WholeGame game, std::optional<SeriesId> series = {});

/// A game whose start was known to the second keeps its time of day and its duration.
void set_date_and_note(Database& history, GameId id, const std::optional<When>& started,
                       const std::string& note);
/// In the bin a game is in no list and no statistic, and nothing of it is lost.
void set_binned(Database& history, GameId id, bool binned);

/// The whole log, with what was undone. Throws StoreError.
[[nodiscard]] std::vector<TimedEntry> load_entries(Database& history, GameId id);

}  // namespace ohhell
