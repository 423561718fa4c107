#pragma once

#include "db/store/database.hpp"
#include "model/game/game_record.hpp"

namespace ohhell {

/// Puts a game that was open into a history that has just been restored from a backup, which may lack the
/// game or its last entries. Returns whether it did lack any. Throws StoreError.
bool rescue_game(Database& restored, const GameRecord& game);

}  // namespace ohhell
