#pragma once

#include "db/store/games.hpp"

namespace ohhell {

struct GameFilter {
    /// Only games in which all of these played.
    std::vector<Name> players{};
    /// From the start of this local day or year, or from this time.
    std::optional<When> since{};
    /// To the end of this local day or year, or to this time.
    std::optional<When> until{};
    bool only_unfinished = false;
    bool only_finished = false;
    std::optional<Name> winner{};
    /// The name or the label of the rules, as stored with the games.
    std::optional<std::string> rules{};
    std::optional<SeriesId> series{};
    /// Every word must be in a player's name or in the note.
    std::string search{};
    /// Only the games in the bin, which are otherwise left out.
    bool bin = false;

    bool operator==(const GameFilter&) const = default;
};

}  // namespace ohhell
