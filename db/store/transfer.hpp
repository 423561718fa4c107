#pragma once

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

struct FoundGame {
    GameId id{};
    bool binned = false;
};
[[nodiscard]] std::optional<FoundGame> find_game_by_uuid(Database& history, const std::string& uuid);
[[nodiscard]] std::optional<FoundGame> find_game_by_fingerprint(Database& history,
                                                                const std::string& fingerprint);

}  // namespace ohhell
