#include <iostream>

#include "app/cli/print_game.hpp"
#include "app/cli/reading.hpp"
#include "app/present/words/tr.hpp"
#include "db/formats/game_file.hpp"
#include "db/formats/json/games_json.hpp"

namespace ohhell::cli {

void run(const ScoreASheet& command, const Context& context) {
    std::vector<std::pair<Game, std::optional<When>>> games;
    const auto collect = [&](IncomingGame incoming) {
        if (!incoming.record.binned) games.emplace_back(std::move(incoming.game), incoming.record.started);
    };
    const FileContents contents = read_game_file(command.sheet, options_of(command.reading, context), collect,
                                                 TerminalProgress().progress());
    save_layout_if_asked(command.reading, {command.sheet}, contents.layout, context);
    print_sheet_report({command.sheet}, {contents.report}, [](int problems) {
        return trn("Not scored: {} problem.", "Not scored: {} problems.", problems);
    });

    if (context.json) {
        GamesJson json(std::cout);
        for (const auto& [game, started] : games) json.add(game, started);
        json.finish();
        return;
    }
    bool first = true;
    for (const auto& [game, started] : games) {
        if (!first) std::cout << '\n';
        first = false;
        print_game(std::cout, game, started);
    }
}

}  // namespace ohhell::cli
