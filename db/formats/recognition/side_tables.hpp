#pragma once

#include <optional>
#include <set>
#include <string>

#include "db/formats/recognition/blocks.hpp"

// People keep small tables around a game: its standings, statistics for each player, or what a bid scores.
// Their labels show that they are no part of it, so they are set aside before the sheet is read.

namespace ohhell {

struct SideTable {
    /// The keys of the players that it has figures for. Settings have none.
    std::set<std::string> names{};
    /// Whether it has scores, bids or tricks. With other players, it would then be another game.
    bool has_figures_of_a_game = false;

    /// Whether it belongs to a game that has these names or headings, by their keys.
    [[nodiscard]] bool is_about(const std::set<std::string>& players) const;
};

[[nodiscard]] std::optional<SideTable> as_side_table(const Block& block);
/// Nothing unless the whole worksheet is one such table.
[[nodiscard]] std::optional<SideTable> as_side_table(const SheetGrid& worksheet, const std::string& name);

/// Whether every word of the label is one of ours, so that it has nobody's name in it. "Day 1" may label a
/// game.
[[nodiscard]] bool is_known_label(const Cell* label);
/// Whether the cell numbers or dates a round or a game, or heads such numbers.
[[nodiscard]] bool names_a_round_or_game(const Cell* cell);
/// Whether it has a few extra rounds under a title such as "Tie-break". They settle who won, and change no
/// total.
[[nodiscard]] bool is_a_tie_break(const Block& block);

}  // namespace ohhell
