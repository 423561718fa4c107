#pragma once

#include <utility>
#include "db/store/games.hpp"

namespace ohhell {

/// How a list prints what the history holds in another form, so that a search can find what it shows.
struct PrintedWords {
    /// The names of the months, short and in full, each with its number from 1.
    std::vector<std::pair<std::string, int>> months{};
    /// Each stored name of rules with its translation.
    std::vector<std::pair<std::string, std::string>> rules{};

    /// What stands in place of a date that is not known.
    std::string no_date{};

    bool operator==(const PrintedWords&) const = default;
};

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
    /// Every word must be in a player's name, the note, or the name of the rules or the series, or be part of
    /// the date.
    std::string search{};
    PrintedWords printed{};
    /// Only these games.
    std::optional<std::vector<GameId>> ids{};
    /// Only the games in the bin, which are otherwise left out.
    bool bin = false;

    bool operator==(const GameFilter&) const = default;
};

}  // namespace ohhell
