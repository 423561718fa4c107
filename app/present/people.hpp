#pragma once

#include <map>
#include <string>
#include <vector>
#include "app/present/player_names.hpp"
#include "db/store/statistics.hpp"

namespace ohhell {

/// A few letters on a coloured disc.
struct Badge {
    std::string text;
    ColourRole fill = ColourRole::felt;
    ColourRole ink = ColourRole::white;
};

/// How a player is shown.
struct Person {
    PlayerNames name;
    /// Their colour, as text and as a background.
    ColourRole colour = ColourRole::text;
    ColourRole fill = ColourRole::felt;

    [[nodiscard]] Badge badge() const { return {name.initials, fill}; }
};

/// Players of many games, with short names and badges that tell them all apart.
class People {
public:
    People(const Roster& roster, const std::vector<PlayerId>& players);
    /// Everybody who played in these games.
    People(const Roster& roster, const GameResults& games);

    [[nodiscard]] const Person& operator[](PlayerId player) const { return people_.at(player); }
    [[nodiscard]] std::vector<Badge> badges_of(const std::vector<PlayerId>& players) const;
    /// "Ann, Ben and Cy", or "5 players" if there are too many to name.
    [[nodiscard]] std::string names_of(const std::vector<PlayerId>& players) const;

private:
    std::map<PlayerId, Person> people_;
};

}  // namespace ohhell
