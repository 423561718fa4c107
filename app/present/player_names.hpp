#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/present/text.hpp"
#include "model/game/game.hpp"

namespace ohhell {

/// What one player is called at one table. Each of the three tells them from everybody else there.
struct PlayerNames {
    std::string whole;
    /// The short name that the family chose, or else as little of the name as will do: "Chris M".
    std::string brief;
    /// For the badge: "Mu" for Mum, or "CM".
    std::string initials;

    /// The whole name if it has no more letters than this, or else the short one.
    [[nodiscard]] const std::string& within(std::size_t letters) const;

    bool operator==(const PlayerNames&) const = default;
};

/// `short_names` are those that the family chose, in the same order as the players. It may be empty.
[[nodiscard]] std::vector<PlayerNames> table_names(const std::vector<Player>& players,
                                                   const std::vector<std::optional<Name>>& short_names = {});

/// The initials, in white on the player's colour.
[[nodiscard]] Run badge(const std::string& initials, ColourRole fill, double scale = 1);

}  // namespace ohhell
