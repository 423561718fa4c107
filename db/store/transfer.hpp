#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "db/formats/outgoing_game.hpp"
#include "db/store/database.hpp"
#include "model/player_record.hpp"

/// What exports and imports need from the history. These throw StoreError.
namespace ohhell {

[[nodiscard]] OutgoingGame load_outgoing_game(Database& history, GameId id);

/// Every player, hidden ones too, in the order of known_players().
[[nodiscard]] std::vector<PlayerRecord> player_records(Database& history);

/// What an import recognises a stored game by.
struct GameIdentity {
    GameId id{};
    std::string uuid;
    /// Empty if the game was not imported.
    std::string fingerprint;
    std::optional<When> started;
};
/// Of every game, in the order stored. Those in the bin are included.
[[nodiscard]] std::vector<GameIdentity> game_identities(Database& history);

/// What can be known of a stored game even if its log cannot be read.
struct StoredGameState {
    bool binned = false;
    std::size_t entries = 0;
};
[[nodiscard]] StoredGameState stored_state_of(Database& history, GameId id);

}  // namespace ohhell
