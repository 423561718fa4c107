#pragma once

#include "db/store/games.hpp"

namespace ohhell {

struct GameFilter {
    /// All of these played.
    std::vector<Name> players{};
    /// From the start of this local day or year, or from this time.
    std::optional<When> since{};
    /// To the end of this local day or year, or to this time.
    std::optional<When> until{};
    bool only_unfinished = false;
    bool only_finished = false;
    std::optional<Name> winner{};
    /// A name or a label, as the games have it.
    std::optional<std::string> rules{};
    std::optional<SeriesId> series{};
    /// Each word is in a player's name or in the note.
    std::string search{};
    /// The bin in place of the other games.
    bool bin = false;

    bool operator==(const GameFilter&) const = default;
};

}  // namespace ohhell
