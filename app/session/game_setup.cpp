#include "app/session/game_setup.hpp"

#include "db/store/players.hpp"
#include "db/store/series.hpp"
#include "model/game/dealing.hpp"

namespace ohhell {

GameSetup with_known_names(Database& history, GameSetup setup) {
    for (Name& name : setup.seating.names) name = known_as(history, name);
    return setup;
}

tl::expected<Game, Refusal> unplayed_game(const GameSetup& setup) {
    const auto opening = open_game(setup.rules, setup.seating.names, setup.seating.first_dealer);
    if (!opening) return tl::unexpected(opening.error());
    return GameLog(setup.rules, {*opening}).game();
}

GameSetup rematch_setup(Database& history, const SavedGame& saved) {
    return {saved.game().rules, rematch_seating(saved.game()), series_to_continue(history, saved)};
}

}  // namespace ohhell
