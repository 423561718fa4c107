#include <iostream>

#include "app/cli/commands.hpp"
#include "app/cli/game_choice.hpp"
#include "app/cli/open_history.hpp"
#include "app/cli/text_table.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/message.hpp"
#include "app/present/words/sheet_words.hpp"
#include "app/present/words/stats_words.hpp"
#include "app/present/words/tr.hpp"
#include "db/formats/json/games_json.hpp"
#include "db/store/game_list.hpp"

namespace ohhell::cli {

void run(const ListGames& command, const Context& context) {
    OpenedHistory history(context, IfMissing::use_stand_in);
    Database& database = history.database();
    const GameFilter filter = filter_of(command.games, database, context);
    const std::vector<GameSummary> games = list_games(database, filter, {.most = command.limit});

    if (context.json) {
        GamesJson json(std::cout);
        for (const GameSummary& game : games) json.add(game);
        json.finish();
    } else if (games.empty()) {
        std::cerr << (count_games(database) == 0 ? tr("No games yet. “ohhell” opens the window to start one.")
                                                 : tr("No games match."))
                  << '\n';
    } else {
        TextTable table({Align::right, Align::left, Align::left, Align::left, Align::left});
        table.add({tr("Id"), tr("When"), tr("Rules"), tr("Players"), tr("Winner")});
        for (const GameSummary& game : games) {
            table.add({std::to_string(static_cast<std::int64_t>(game.id)), date_text(game.started),
                       tr_preset(game.rules_name), players_text(game), winner_text(game)});
        }
        table.print(std::cout);
        if (const auto saved = find_series(database, filter.series))
            std::cout << '\n'
                      << series_text(saved->series, standing_of(database, *saved), Roster(database)) << '\n';
    }
}

}  // namespace ohhell::cli
