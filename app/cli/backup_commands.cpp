#include <fstream>
#include <iomanip>
#include <iostream>
#include <nlohmann/json.hpp>

#include "app/cli/open_history.hpp"
#include "app/cli/reading.hpp"
#include "app/present/words/file_words.hpp"
#include "app/present/words/tr.hpp"
#include "db/store/backup/restore.hpp"
#include "db/store/game_list.hpp"
#include "db/system/paths.hpp"

namespace ohhell::cli {
namespace {

void print_result(const Context& context, const nlohmann::ordered_json& json, const std::string& words) {
    std::cout << (context.json ? json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) : words)
              << '\n';
}

/// Whether the file has content and does not begin as an SQLite database does.
bool is_other_than_a_database(const std::filesystem::path& file) {
    std::error_code ignored;
    if (!is_regular_file(file, ignored)) return false;
    std::ifstream stream(file);
    std::string start;
    stream >> std::setw(6) >> start;
    return !start.empty() && start != "SQLite";
}

}  // namespace

void run(const MakeBackup& command, const Context& context) {
    Database database = existing_history(context);
    database.refuse_as_target(command.file);
    if (is_other_than_a_database(command.file))
        throw Refused(
            tr("{} exists and is no backup, so it is not replaced.", in_quotes(utf8_of(command.file))));
    back_up(database, command.file, TerminalProgress().progress());
    const int games = count_games(database);
    print_result(context, {{"games", games}},
                 trn("{} game written to {}.", "{} games written to {}.", games, utf8_of(command.file)));
}

void run(const RestoreBackup& command, const Context& context) {
    std::optional<std::filesystem::path> kept;
    try {
        kept = restore(context.history, command.file,
                       command.force ? DamagedGames::accepted : DamagedGames::refused);
    } catch (const DamagedGamesError& error) {
        throw Refused(damaged_copy_message(error).text() + '\n' +
                      tr("Nothing has been changed. With --force it is restored all the same."));
    } catch (const StoreError& error) {
        throw Refused(restore_failure_message(error, command.file).text());
    }
    Database database(context.history);
    const int games = count_games(database);
    print_result(context,
                 {{"games", games}, {"kept", kept ? nlohmann::json(utf8_of(*kept)) : nlohmann::json()}},
                 joined({trn("{} game restored.", "{} games restored.", games),
                         kept ? tr("The history as it was is kept in {}.", utf8_of(*kept)) : ""},
                        " "));
}

void run(const VerifyHistory& /*command*/, const Context& context) {
    Database database = existing_history(context);
    const Verdict verdict = verify(database, TerminalProgress().progress());
    nlohmann::ordered_json json{
        {"sound", verdict.sound()}, {"games", verdict.games}, {"damaged_games", nlohmann::json::array()}};
    for (const Verdict::BadGame& game : verdict.bad_games) json["damaged_games"].push_back(game.id);
    if (context.json || verdict.sound()) print_result(context, json, verdict_words(verdict).text());
    if (!verdict.sound()) throw Refused(verdict_words(verdict).text());
}

}  // namespace ohhell::cli
