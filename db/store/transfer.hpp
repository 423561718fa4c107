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

/// Every set of rules that one game, or any game outside the bin, has had. Those that cannot be read are left
/// out.
[[nodiscard]] std::vector<Rules> rules_ever_played(Database& history, std::optional<GameId> only);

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

[[nodiscard]] bool is_binned(Database& history, GameId id);

/// What is left of a log that cannot be loaded: each entry in its place, with nothing for one that is missing
/// or cannot be read.
[[nodiscard]] std::vector<std::optional<Entry>> remains_of_log(Database& history, GameId id);

}  // namespace ohhell
