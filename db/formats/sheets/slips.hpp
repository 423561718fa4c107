#pragma once

#include "db/formats/sheets/written_scores.hpp"

namespace ohhell {

/// Where the rules come from that a sheet's points are compared with.
enum class RulesAre : std::uint8_t { known, guessed };

/// Whether the hands that the game scores otherwise than its sheet are the scorer's mistakes, and no rule of
/// the house. `rows` are the game's.
[[nodiscard]] bool are_mistakes(const ScoreComparison& comparison, const Game& game, const Scoreboard& board,
                                const SheetRows& rows, RulesAre rules);

/// Whether a guessed scoring would settle if the figures are points or running totals, though it is an
/// unusual one, and some such scoring fits a few hands either way.
[[nodiscard]] bool may_fit_by_chance(const ScoringRules& scoring, const ScoreComparison& comparison);

}  // namespace ohhell
