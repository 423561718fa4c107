#pragma once

#include <optional>
#include <vector>

#include "model/game/game.hpp"
#include "model/game/round_in_game.hpp"
#include "model/rules/hand_points.hpp"

namespace ohhell {

struct SkippedFormula {
    Formula formula;
    Miscalculation cause{};

    bool operator==(const SkippedFormula&) const = default;
};

/// What one closed round did for one player.
struct HandScore {
    /// With bonus, streak and adjustment.
    Points points = 0;
    /// The part of `points` that a completed streak brought.
    Points streak_points = 0;
    Points total = 0;
    /// The points are not just those of the made or missed formula.
    bool has_extra_points = false;
    /// The first that failed, if any did.
    std::optional<SkippedFormula> skipped{};

    bool operator==(const HandScore&) const = default;
};

/// Scores a hand, and moves its player's standing on. Returns how the points came about; the last step has
/// them.
[[nodiscard]] ScoreSteps score_hand(const RoundInGame& round, const Hand& hand, Standing& standing);

[[nodiscard]] HandScore summary_of(const ScoreSteps& steps, const Standing& after);

/// Goes through a game's rounds in order, and keeps everybody's standing. It gives no ranks.
class RunningScore {
public:
    /// Starts before the game's first round. It refers to the game's rules.
    explicit RunningScore(const Game& game);
    /// Has added the game's closed rounds up to, but not with, this one.
    RunningScore(const Game& game, RoundNumber until);

    /// By participant.
    [[nodiscard]] const std::vector<Standing>& standings() const { return standings_; }
    /// The round that comes next, as its formulas see it.
    [[nodiscard]] RoundInGame next(RoundNumber number, const Round& round) const;
    /// Adds a round from next(), which must be complete. Returns the steps of each hand, in the round's
    /// order.
    std::vector<ScoreSteps> add(const RoundInGame& round);

private:
    const Rules& rules_;
    std::vector<Standing> standings_;
    bool part_has_ended_ = false;
};

/// One of the game's rounds, or a round that would take its place. The result refers to both arguments.
[[nodiscard]] RoundInGame round_in_game(const Game& game, RoundNumber number, const Round& round);
[[nodiscard]] RoundInGame round_in_game(const Game& game, RoundNumber number);

/// How the points of a hand in a closed round came about.
[[nodiscard]] ScoreSteps steps_of_hand(const Game& game, RoundNumber number, Participant who);

}  // namespace ohhell
