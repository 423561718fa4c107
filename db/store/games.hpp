#pragma once

#include <cstddef>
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
    /// One for each participant: the short name that the family has given them, if any.
    std::vector<std::optional<Name>> short_names{};
    std::string uuid{};
    std::string note{};
    std::optional<SeriesId> series{};
    bool binned = false;
    std::optional<std::string> fingerprint{};
    /// A hash of its uuid, rules and log as they are stored. The id and the revision do not tell it from a
    /// game of another history, which may be put in this one's place at any moment.
    std::size_t stored_hash = 0;

    [[nodiscard]] const Game& game() const { return log.game(); }
};

[[nodiscard]] SavedGame load_game(Database& history, GameId id);

struct GameWithRecord {
    SavedGame saved;
    GameRecord record;
};
[[nodiscard]] GameWithRecord load_game_with_record(Database& history, GameId id);

/// Whether the history still has this game under its id, however far it has been played since.
[[nodiscard]] bool is_in_history(Database& history, const SavedGame& saved);

/// The whole log, with what was undone. Throws StoreError.
[[nodiscard]] std::vector<TimedEntry> load_entries(Database& history, GameId id);

}  // namespace ohhell
