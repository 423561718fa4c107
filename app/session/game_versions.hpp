#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "model/game/game_record.hpp"

/// Compares two versions of one game: the history's, and one that another computer has exported.
namespace ohhell {

/// Whether a file is scored as it says, or by rules that the user has asked for. Its points then show
/// nothing.
enum class ScoredBy : std::uint8_t { its_own_rules, rules_asked_for };

/// Whether the file's version has nothing that ours lacks: it is the same, or ours as it once stood.
[[nodiscard]] bool includes_version(const GameRecord& ours, const GameRecord& theirs,
                                    ScoredBy scored_by = ScoredBy::its_own_rules);

/// Our version brought up to date, if the file's continues or corrects it and so no entry of ours is lost.
[[nodiscard]] std::optional<GameRecord> brought_up_to_date(const GameRecord& ours, const GameRecord& theirs);

/// Whether the file's version has all that is left of a log of ours that cannot be loaded.
[[nodiscard]] bool has_all_of(const std::vector<std::optional<Entry>>& remains, const GameRecord& theirs);

}  // namespace ohhell
