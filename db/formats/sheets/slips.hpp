#pragma once

#include "db/formats/sheets/written_scores.hpp"

namespace ohhell {

/// Where the rules come from that a sheet's points are compared with.
enum class RulesAre : std::uint8_t { known, guessed };

/// Whether the hands that the game scores otherwise than its sheet are the scorer's mistakes, and no rule of
/// the house. `rows` are the game's.
[[nodiscard]] bool are_mistakes(const ScoreComparison& comparison, const Game& game, const Scoreboard& board,
                                const SheetRows& rows, RulesAre rules);

/// Whoever joins late may start level with the last player. And some houses let no total fall below 0.
[[nodiscard]] bool may_follow_a_rule_for_totals(const ScoreSlip& slip, const Game& game,
                                                const Scoreboard& board, ScoreReading reading);

/// Whether unread columns of penalties or bonuses have just these differences and no other figures. The
/// sheet's points then include them, and are no mistakes.
[[nodiscard]] bool follow_from_unread_figures(const std::vector<ScoreSlip>& slips, const SheetRows& rows);

/// Whether a scoring has more to it than one common formula for a bid made and one for a miss.
[[nodiscard]] bool is_unusual(const ScoringRules& scoring);

/// True for an unusual scoring that was fitted to only a few hands, whose figures may be points or running
/// totals. Some scoring would fit either way, so the fit proves nothing.
[[nodiscard]] bool may_fit_by_chance(const ScoringRules& scoring, const ScoreComparison& comparison);

/// Whether the table has figures under a heading such as "Penalty" that have no role, and are not just what a
/// miss costs.
[[nodiscard]] bool has_unread_penalties(const SheetTable& table);

}  // namespace ohhell
