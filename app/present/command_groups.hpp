#pragma once

#include <vector>

#include "app/present/command_table.hpp"

namespace ohhell {

// The four groups of rows that make up command_table(). Each has a source file of its name.

/// Entering bids, tricks, trump and bonuses, and undoing them.
[[nodiscard]] std::vector<CommandRow> scoring_commands();
/// Corrections, and changes to the players, the dealer, the rounds or the rules.
[[nodiscard]] std::vector<CommandRow> table_commands();
/// Starting, sharing and deleting a game.
[[nodiscard]] std::vector<CommandRow> whole_game_commands();
/// Files, pages, settings and help.
[[nodiscard]] std::vector<CommandRow> program_commands();

// Conditions and actions that several groups use.

[[nodiscard]] inline bool has_game(const CommandContext& context) {
    return context.game != nullptr;
}

[[nodiscard]] inline bool is_playing(const CommandContext& context) {
    return context.scorer != nullptr && context.scorer->round() != nullptr;
}

[[nodiscard]] inline CommandAction opens(GameDialog dialog) {
    return [dialog](const CommandContext& context) { context.screen.open(dialog, *context.game); };
}

[[nodiscard]] inline CommandAction scores(const ScorerAction& action) {
    return [action](const CommandContext& context) { context.act(action); };
}

}  // namespace ohhell
