#pragma once

#include <optional>
#include <vector>

#include "db/formats/sheets/extra_points.hpp"
#include "db/formats/sheets/sheet_cells.hpp"
#include "model/game/scoreboard.hpp"
#include "model/rules/inference.hpp"

namespace ohhell {

/// The rows of one round, by participant; null for one who sat out.
using RowsOfRound = std::vector<const SheetRow*>;

/// A column of scores, taken as each hand's points or as running totals.
struct ScoreReading {
    Column column{};
    bool running = false;
    /// The column's role says otherwise, so this counts only if it explains every hand.
    bool is_second_choice = false;
    /// Running totals leave out nothing.
    LeftOut left_out{};
};

/// A figure that is not what the rules give.
struct ScoreSlip {
    const SheetRow* row = nullptr;
    RoundNumber round{};
    Participant who{};
    Points computed = 0;
    /// By how much the hand scores more on the sheet. Nothing if its cell holds no number.
    std::optional<Points> excess{};
};

/// How a game's scores compare with one reading of its sheet's.
struct ScoreComparison {
    ScoreReading reading{};
    /// Of the hands that have a figure, those whose bid was missed and those whose bid was made.
    std::array<int, 2> hands{};
    /// A mistake in a running total counts once, although it is carried on.
    std::vector<ScoreSlip> slips{};
};

/// The scores that a sheet gives one game.
class WrittenScores {
public:
    /// `totals` are the rows of a line of sums, by participant. They count if no hand has a score.
    WrittenScores(const SheetCells& cells, const std::vector<RowsOfRound>& rows, const RowsOfRound& totals);

    /// Only the line of sums, whatever the hands have.
    [[nodiscard]] WrittenScores totals_alone() const;
    /// The same scores once for each answer to whether they include the bonuses and the adjustments.
    [[nodiscard]] std::vector<WrittenScores> by_what_is_left_out() const;

    [[nodiscard]] bool empty() const { return readings_.empty(); }
    [[nodiscard]] bool has_only_totals() const { return has_only_totals_; }
    /// What each hand scored, by each reading.
    [[nodiscard]] std::vector<Observations> observations(const std::vector<Round>& rounds) const;
    /// By the reading that the game agrees with best. There must be a reading.
    [[nodiscard]] ScoreComparison closest(const Game& game, const Scoreboard& board) const;
    /// The same for the figures that would be kept: the running totals, if there are any.
    [[nodiscard]] ScoreComparison closest_to_keep(const Game& game, const Scoreboard& board) const;
    /// The reading whose figures stand if they are kept. Nothing if they could be points or running totals.
    [[nodiscard]] std::optional<ScoreReading> reading_to_keep(const Game& game, bool rules_are_known) const;
    /// The columns of bonuses and adjustments that this reading's points may or may not include. None if a
    /// line of sums shows the totals.
    [[nodiscard]] std::vector<Column> extras_in_doubt(ScoreReading reading) const;
    /// The reading that adds to these points whatever they may leave out.
    [[nodiscard]] ScoreReading with_extras_on_top(ScoreReading reading) const;
    /// Gives the hands adjustments, so that they score as written. Returns false if one would be past the
    /// limit.
    [[nodiscard]] bool keep(const Rules& rules, Step& opening, ScoreReading reading) const;
    /// Notes each figure that differs from what the rules give.
    void note_slips(SheetCells& cells, const Game& game, const Scoreboard& board, bool are_kept) const;
    /// Reports each cell of the column that holds no number.
    void check_numbers(SheetCells& cells, Column column) const;
    /// Reports each player who makes a bid after their last running total, and whose points are thus unknown.
    void check_last_totals(SheetCells& cells, const Game& game, ScoreReading reading) const;

private:
    /// Null if the hand has not been scored.
    [[nodiscard]] const SheetRow* scored_row_of(const Game& game, const Scoreboard& board, std::size_t round,
                                                Participant who) const;
    [[nodiscard]] ScoreComparison compare(const Game& game, const Scoreboard& board,
                                          ScoreReading reading) const;
    [[nodiscard]] ScoreComparison closest_in(const Game& game, const Scoreboard& board,
                                             std::optional<Column> column) const;

    const std::vector<RowsOfRound>& rows_;
    const RowsOfRound& totals_;
    /// Running totals come before points.
    std::vector<ScoreReading> readings_;
    bool has_only_totals_ = false;
};

}  // namespace ohhell
