#pragma once

#include <functional>

#include "db/formats/recognition/proposals.hpp"

// A table may look like a list of games and have the rounds of one: some call each round a game, and some
// write the date on every line.

namespace ohhell {

/// A table that looks like a list of games is taken for one, unless another reading does better by this much.
inline constexpr double head_start_of_a_list = clear_lead;

/// Has the reader try a layout. Nothing if the figures do not bear it out.
using TryLayout = std::function<std::optional<Proposal>(const TableLayout&)>;

/// Whether a caption such as "Round 1" stands above the headings of a list of hands.
[[nodiscard]] bool is_captioned_as_a_round(const SheetGrid& grid, const TableLayout& list);

/// The ways in which a list of games could be read as rounds.
[[nodiscard]] std::vector<Proposal> proposals_as_rounds(const TableLayout& list, const SheetGrid& grid,
                                                        ScoresAre said, const TryLayout& try_layout);

/// If every game has just one round, with its tricks or its hand size, this takes the games' numbers for
/// those of the rounds.
[[nodiscard]] std::optional<Proposal> with_games_as_rounds(const Proposal& games, ScoresAre said,
                                                           const TryLayout& try_layout);

}  // namespace ohhell
