#include <iostream>
#include <nlohmann/json.hpp>

#include "app/cli/game_choice.hpp"
#include "app/cli/reading.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/session/import.hpp"
#include "db/store/rule_sets.hpp"

namespace ohhell::cli {
namespace {

ImportPlan plan_of(const ImportFiles& command, const Context& context, Database& database) {
    ImportPlan plan{{}, options_of(command.reading, context)};
    // Use the import's own connection. A second one would wait for the lock that the import holds.
    plan.options.find_saved_rules = [&database](const std::string& name) {
        return saved_rule_set(database, name);
    };
    for (const std::string& file : command.files) plan.files.push_back({file});
    for (const std::string& pair : command.who) {
        const std::size_t equals = pair.find('=');
        if (equals == std::string::npos)
            throw Refused(tr("--who takes NAME=PLAYER, not {}.", in_quotes(pair)));
        plan.who.insert_or_assign(name_after("--who", pair.substr(0, equals)).key(),
                                  name_after("--who", pair.substr(equals + 1)));
    }
    if (command.save_rules) {
        plan.save_rules_as = name_after("--save-rules", *command.save_rules);
        if (is_rules_name_taken(database, *command.save_rules))
            throw Refused(
                tr("There are already rules called “{}”. Give these another name.", *command.save_rules));
    }
    return plan;
}

}  // namespace

void run(const ImportFiles& command, const Context& context) {
    Database database(context.history);
    const ImportPlan plan = plan_of(command, context, database);
    const auto run_import = command.dry_run ? preview_import : import_games;
    const ImportOutcome outcome = run_import(database, plan, TerminalProgress().progress());
    print_sheet_report(command.files, outcome.reports, [](int problems) {
        return trn("Nothing imported: {} problem.", "Nothing imported: {} problems.", problems);
    });

    nlohmann::ordered_json json{{"added", nlohmann::json::array()}, {"skipped", nlohmann::json::array()}};
    for (const auto& [game, fate] : outcome.games) {
        const auto id = static_cast<std::int64_t>(game.id);
        // An id of 0 means that the game is not in the history, as in a dry run. The JSON gives it as null.
        json[fate == ImportedGame::Fate::added ? "added" : "skipped"].push_back(
            id == 0 ? nlohmann::ordered_json() : nlohmann::ordered_json(id));
        if (fate == ImportedGame::Fate::added) continue;
        const std::string description =
            joined({date_text(game.started), players_text(game), winner_text(game)}, " · ");
        std::cerr << (fate == ImportedGame::Fate::known
                          ? tr("Skipped, since the history has it: {}", description)
                          : tr("Skipped, since it is in the bin: {}", description))
                  << '\n';
    }
    if (context.json) {
        std::cout << json << '\n';
    } else {
        std::cout << (command.dry_run
                          ? trn("{} game would be added.", "{} games would be added.", outcome.added())
                          : trn("{} game added.", "{} games added.", outcome.added()))
                  << '\n';
    }
}

}  // namespace ohhell::cli
