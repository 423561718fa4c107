#include <iostream>

#include "app/cli/commands.hpp"
#include "app/cli/open_history.hpp"
#include "app/cli/print_game.hpp"
#include "db/formats/json/games_json.hpp"
#include "db/store/transfer.hpp"

namespace ohhell::cli {

void run(const ShowGame& command, const Context& context) {
    Database database = existing_history(context);
    const OutgoingGame outgoing = load_outgoing_game(database, GameId{command.id});
    if (context.json) {
        GamesJson json(std::cout);
        json.add(outgoing);
        json.finish();
    } else {
        print_game(std::cout, outgoing.game, outgoing.record.started);
    }
}

}  // namespace ohhell::cli
