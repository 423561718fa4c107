#pragma once

#include <optional>
#include <vector>

#include "model/game/game_record.hpp"

/// Compares two versions of one game: the history's, and one that another computer has exported.
namespace ohhell {

/// Whether the file's version has nothing that ours lacks: it is the same, or ours as it once stood.
[[nodiscard]] bool includes_version(const GameRecord& ours, const GameRecord& theirs);

/// Our version brought up to date, if the file's continues or corrects it and so no entry of ours is lost.
[[nodiscard]] std::optional<GameRecord> brought_up_to_date(const GameRecord& ours, const GameRecord& theirs);

/// Whether the file's version has all that is left of a log of ours that cannot be loaded.
[[nodiscard]] bool has_all_of(const std::vector<std::optional<Entry>>& remains, const GameRecord& theirs);

}  // namespace ohhell
