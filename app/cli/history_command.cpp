#include <iostream>

#include "app/cli/commands.hpp"
#include "app/cli/text_table.hpp"
#include "app/words/complaint.hpp"
#include "app/words/game_words.hpp"
#include "app/words/sheet_words.hpp"
#include "app/words/tr.hpp"
#include "db/files/games_json.hpp"

namespace ohhell::cli {
namespace {

GameFilter filter_of(const ListGames& command) {
    GameFilter filter;
    if (command.player) {
        const auto name = Name::parse(*command.player);
        if (!name) throw Refused("--player: " + complaint(name.error()).text());
        filter.players.push_back(*name);
    }
    if (command.since) {
        const auto since = parse_date(*command.since);
        if (!since) throw Refused("--since: " + date_problem_text(since.error(), *command.since));
        filter.since = *since;
    }
    return filter;
}

}  // namespace

void run(const ListGames& command, const Context& context) {
    const GameFilter filter = filter_of(command);
    History history(context.history);
    const std::vector<GameSummary> games = list_games(history, filter, {.most = command.limit});

    if (context.json) {
        GamesJson json(std::cout);
        for (const GameSummary& game : games) json.add(game);
        json.finish();
    } else if (games.empty()) {
        std::cerr << (count_games(history) == 0 ? tr("No games yet. “ohhell” opens the window to start one.")
                                                : tr("No games match."))
                  << '\n';
    } else {
        TextTable table({Align::right, Align::left, Align::left, Align::left, Align::left});
        table.add({tr("Id"), tr("When"), tr("Rules"), tr("Players"), tr("Winner")});
        for (const GameSummary& game : games) {
            table.add({std::to_string(static_cast<std::int64_t>(game.id)), date_text(game.started),
                       game.rules_name, players_text(game), winner_text(game)});
        }
        table.print(std::cout);
    }
}

}  // namespace ohhell::cli
