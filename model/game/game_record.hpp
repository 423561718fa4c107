#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/game/game_log.hpp"
#include "model/when.hpp"

namespace ohhell {

struct TimedEntry {
    Instant at{};
    Entry entry;

    bool operator==(const TimedEntry&) const = default;
};

/// Everything that is recorded about one game. Files are read into these, and the history stores them.
struct GameRecord {
    /// Those that the game began under.
    Rules rules;
    std::vector<TimedEntry> log;
    std::optional<When> started{};
    /// Empty until the game is first stored.
    std::string uuid{};
    /// The name that scripts know its rules by. If it is empty, label_of() gives the name.
    std::string rules_label{};
    std::string note{};
    /// When it ended, if that is known.
    std::optional<Instant> finished{};
    bool binned = false;
    /// Identifies an imported game as it was in its file, so that it is not imported again after a
    /// correction.
    std::optional<std::string> fingerprint{};

    /// Throws DamagedLog.
    [[nodiscard]] GameLog replayed() const;
    /// Whether rules that play like these were ever in force.
    [[nodiscard]] bool was_played_by(const Rules& other) const;
};

}  // namespace ohhell
