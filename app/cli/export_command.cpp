#include <iostream>
#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/cli/open_history.hpp"
#include "app/cli/reading.hpp"
#include "app/draw/picture.hpp"
#include "app/present/record_news.hpp"
#include "app/present/words/file_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/session/settings.hpp"
#include "db/system/atomic_file.hpp"
#include "db/system/paths.hpp"
#include "model/text.hpp"

namespace ohhell::cli {

namespace {

Exported export_picture(Database& history, const std::filesystem::path& file, std::optional<GameId> only) {
    if (!only)
        throw Refused(tr("A picture shows one game. Say which with --game ID; “ohhell history” lists them."));
    std::optional<SavedGame> game;
    Exported exported = for_each_game(history, only, [&](const SavedGame& saved) { game = saved; });
    if (!game.value().game().finished())
        throw Refused(
            tr("Game {} is not finished, so it has no result to show.", static_cast<std::int64_t>(*only)));
    write_file(file, picture_of(whole_ending(history, *game), load_settings().game_name));
    return exported;
}

Exported export_by_ending(Database& history, const ExportGames& command) {
    static const std::map<std::string, ExportFormat> formats{
        {".json", ExportFormat::json}, {".csv", ExportFormat::csv}, {".xlsx", ExportFormat::xlsx}};
    const std::string ending = text::fold(utf8_of(command.file.extension()));

    const auto only = command.game ? std::optional(GameId{*command.game}) : std::nullopt;
    if (ending == ".png") return export_picture(history, command.file, only);
    if (ending == ".pdf")
        return export_pdf(history, command.file, command.paper, load_settings().game_name, only,
                          TerminalProgress().progress());
    if (!formats.contains(ending))
        throw Refused(
            tr("{} must end in .csv, .xlsx, .json, .pdf or .png.", in_quotes(utf8_of(command.file))));
    return export_games(history, command.file, formats.at(ending), only, TerminalProgress().progress());
}

}  // namespace

void run(const ExportGames& command, const Context& context) {
    Database history = existing_history(context);
    history.refuse_as_target(command.file);
    const Exported exported = export_by_ending(history, command);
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
