#include <iostream>
#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/cli/open_history.hpp"
#include "app/cli/reading.hpp"
#include "app/present/words/file_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/session/settings.hpp"
#include "db/system/paths.hpp"
#include "model/text.hpp"

namespace ohhell::cli {

void run(const ExportGames& command, const Context& context) {
    static const std::map<std::string, ExportFormat> formats{
        {".json", ExportFormat::json}, {".csv", ExportFormat::csv}, {".xlsx", ExportFormat::xlsx}};
    const std::string ending = text::fold(utf8_of(command.file.extension()));
    Database history = existing_history(context);
    history.refuse_as_target(command.file);
    if (ending != ".pdf" && !formats.contains(ending))
        throw Refused(tr("{} must end in .csv, .xlsx, .json or .pdf.", in_quotes(utf8_of(command.file))));

    const auto only = command.game ? std::optional(GameId{*command.game}) : std::nullopt;
    const Exported exported =
        ending == ".pdf"
            ? export_pdf(history, command.file, command.paper, load_settings().game_name, only,
                         TerminalProgress().progress())
            : export_games(history, command.file, formats.at(ending), only, TerminalProgress().progress());
    if (!exported.damaged.empty()) std::cerr << left_out_text(exported) << '\n';
    if (context.json) {
        std::cout << nlohmann::ordered_json{{"games", exported.games}, {"damaged", exported.damaged.size()}}
                  << '\n';
    } else {
        std::cout << trn("{} game written to {}.", "{} games written to {}.", exported.games,
                         utf8_of(command.file))
                  << '\n';
    }
}

void run(const WriteBlank& command, const Context& context) {
    if (text::fold(utf8_of(command.file.extension())) != ".pdf")
        throw Refused(tr("{} must end in .pdf.", in_quotes(utf8_of(command.file))));
    if (std::error_code unreachable; exists(context.history, unreachable))
        Database(context.history).refuse_as_target(command.file);
    const Game game = unplayed_game(setup_of(command.table, context)).value();
    write_pdf(command.file, command.paper, blank_printout(game, load_settings().game_name));
    if (context.json) std::cout << nlohmann::ordered_json{{"rounds", game.rounds.size()}} << '\n';
}

}  // namespace ohhell::cli
