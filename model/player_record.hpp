#pragma once

#include <optional>
#include <vector>

#include "model/name.hpp"
#include "model/player_colour.hpp"

namespace ohhell {

/// Everything that is recorded about a player, apart from their games.
struct PlayerRecord {
    Name name;
    PlayerColour colour{};
    /// They no longer play, so they are neither offered nor listed.
    bool hidden = false;
    /// The names of players who were merged into this one.
    std::vector<Name> aliases{};
    /// What the family calls them where the whole name does not fit.
    std::optional<Name> short_name{};
};

}  // namespace ohhell
