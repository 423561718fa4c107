#pragma once

#include <string>
#include <vector>

#include "db/store/games.hpp"
#include "model/game/scoreboard.hpp"

namespace ohhell {

/// "Eli joins with 10"
[[nodiscard]] std::string event_text(const Game& game, const Event& event);

/// A note in a sheet's margin. The same mark stands on its round.
struct Footnote {
    /// Counted from 0. A note on a round that was dropped goes to the last.
    std::size_t row = 0;
    std::string mark;
    std::string text;
};

/// One for each of the sheet's first `rows` rounds in which the table did something, made a call or let a
/// foul stand, or a formula failed.
[[nodiscard]] std::vector<Footnote> footnotes(const Game& game, const Scoreboard& board, std::size_t rows);

struct LogLine {
    Instant at{};
    std::optional<RoundNumber> round;
    std::string text;
    /// An undo, a redo, or a change to what stood.
    bool is_correction = false;
};

/// A line for each entry, oldest first. Throws DamagedLog.
[[nodiscard]] std::vector<LogLine> log_lines(const Rules& rules, const std::vector<TimedEntry>& entries);

}  // namespace ohhell
