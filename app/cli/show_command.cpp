#include <iostream>

#include "app/cli/commands.hpp"
#include "app/cli/print_game.hpp"
#include "db/formats/json/games_json.hpp"

namespace ohhell::cli {

void run(const ShowGame& command, const Context& context) {
    Database database(context.history);
    const SavedGame saved = load_game(database, GameId{command.id});
    if (context.json) {
        GamesJson json(std::cout);
        json.add(saved);
        json.finish();
    } else {
        print_game(std::cout, saved.game(), saved.started);
    }
}

}  // namespace ohhell::cli
