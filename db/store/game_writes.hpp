#pragma once

#include <optional>
#include <string>

#include "db/store/games.hpp"
#include "db/store/players.hpp"

namespace ohhell {

// Every way in which a stored game changes. Above the store only app/session may include this, so that an
// open game always tells its screens.

/// Stores a game that `opening` begins. Known players get the spelling that the history has for them.
[[nodiscard]] SavedGame start_game(Database& history, const Rules& rules, const Step& opening, Instant at,
                                   std::optional<SeriesId> series = {});

/// Commits the entry and only then changes `saved`. Throws StoreError, with the cause `stale` if the game
/// has been written since it was loaded. An empty step, the referee's answer to a move that changes
/// nothing, is not stored.
void append_entry(Database& history, SavedGame& saved, const Entry& entry, Instant at);

/// Stores a game that was played elsewhere: on paper, or in another history.
GameId add_game(Database& history, GameRecord game, std::optional<SeriesId> series = {});

/// Gives a stored game the rules, the log and the end of `game`, a later state of it from another history.
void replace_log(Database& history, GameId id, GameRecord game);

/// If the game had a time of day and gets a new day, it keeps that time and its duration.
void set_date_and_note(Database& history, GameId id, const std::optional<When>& started,
                       const std::string& note);

/// A game in the bin is left out of lists and statistics, but nothing of it is deleted.
void set_binned(Database& history, GameId id, bool binned);

/// With no series, takes the game out of the one it is in.
/// A series that is left with no games is deleted.
void put_in_series(Database& history, GameId game, std::optional<SeriesId> series);

/// Stores the names, the colour and whether they are hidden. Returns false, and changes nothing, if the name
/// is somebody else's.
[[nodiscard]] bool change_player(Database& history, const KnownPlayer& player);
/// Gives the games of `gone` to `kept`, and makes the name of `gone` an alias. Returns false, and changes
/// nothing, if the two ever played in the same game, or if a redo would seat them in one.
[[nodiscard]] bool merge_players(Database& history, PlayerId gone, PlayerId kept);

/// Makes one game say that `right`, who may be a new player, played in the place of the participant `wrong`.
/// Returns false, and changes nothing, if `right` is in that game too. A player with no game left is
/// forgotten.
[[nodiscard]] bool replace_player(Database& history, GameId id, Participant wrong, const Name& right);

}  // namespace ohhell
