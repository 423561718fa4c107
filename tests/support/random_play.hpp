#pragma once

#include <functional>

#include "tests/support/random_rules.hpp"
#include "tests/support/table.hpp"

// Random play, inside a property only. Moves are legal by the rules of the game, without asking the
// referee, so one that it refuses fails the property.
namespace ohhell::test {

/// The next bid or tricks, such that the round comes to close without a foul. The game must not be finished.
[[nodiscard]] Move next_entry(const Game& game);

/// Mostly the next entry, and now and then a move of any other kind. The game must not be finished.
[[nodiscard]] Move random_move(const Game& game);

/// A new game of 2 to 12 players under random rules.
[[nodiscard]] Table random_table(Variety variety = Variety::any);

/// Plays random moves, with a few undos and redos, until the game is finished. `watch` sees the table after
/// each.
void play_out(Table& table, const std::function<void(const Table&)>& watch = {});

/// A new game, played out.
[[nodiscard]] Table random_game(Variety variety = Variety::any);

}  // namespace ohhell::test
