#include <iostream>
#include <nlohmann/json.hpp>

#include "app/cli/game_choice.hpp"
#include "app/cli/open_history.hpp"
#include "app/cli/reading.hpp"
#include "app/present/words/file_words.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/session/import.hpp"
#include "db/store/rule_sets.hpp"

namespace ohhell::cli {
namespace {

ImportPlan plan_of(const ImportFiles& command, const Context& context, Database& database) {
    ImportPlan plan{{}, options_of(command.reading, context)};
    plan.prefer_file = command.prefer_file;
    for (const std::filesystem::path& file : command.files)
        plan.files.push_back({.path = file, .layout_is_borrowed = command.files.size() > 1});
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

using OrderedJson = nlohmann::ordered_json;

/// An id of 0 means that the game is not in the history, as in a dry run. The JSON gives it as null.
OrderedJson id_or_null(GameId id) {
    return id == GameId{} ? OrderedJson() : OrderedJson(static_cast<std::int64_t>(id));
}

OrderedJson import_json(const ImportOutcome& outcome) {
    OrderedJson json{{"added", OrderedJson::array()},
                     {"updated", OrderedJson::array()},
                     {"skipped", OrderedJson::array()}};
    for (const ImportedGame& game : outcome.games) {
        const char* list = "skipped";
        if (game.fate == ImportedGame::Fate::added) list = "added";
        if (game.fate == ImportedGame::Fate::updated) list = "updated";
        json[list].push_back(id_or_null(game.summary.id));
        if (const auto& versions = game.other_version) {
            json["diverged"].push_back(
                OrderedJson{{"ours", id_or_null(versions->ours)}, {"theirs", id_or_null(versions->theirs)}});
        }
    }
    return json;
}

/// Says what became of each game that was not simply added.
void print_fates(const ImportOutcome& outcome, bool prefer_file) {
    bool any_differs = false;
    for (const ImportedGame& imported : outcome.games) {
        if (imported.fate == ImportedGame::Fate::added) continue;
        const GameSummary& game = imported.summary;
        const std::string description =
            joined({date_text(game.started), players_text(game), winner_text(game)}, " · ");
        if (const std::string difference = difference_text(imported); !difference.empty()) {
            std::cerr << difference << " (" << description << ")\n";
            if (imported.fate != ImportedGame::Fate::updated) any_differs = true;
        } else if (imported.fate == ImportedGame::Fate::updated) {
            std::cerr << tr("Brought up to date: {}", description) << '\n';
        } else if (imported.fate == ImportedGame::Fate::known) {
            std::cerr << tr("Skipped, since the history has it: {}", description) << '\n';
        } else {
            std::cerr << tr("Skipped, since it is in the bin: {}", description) << '\n';
        }
    }
    if (any_differs && !prefer_file)
        std::cerr << tr("To use the file’s version, import it again with --prefer-file.") << '\n';
}

std::string counts_text(const ImportOutcome& outcome, bool dry_run) {
    std::string added = dry_run ? trn("{} game would be added.", "{} games would be added.", outcome.added())
                                : trn("{} game added.", "{} games added.", outcome.added());
    if (outcome.updated() == 0) return added;
    return added + ' ' +
           (dry_run ? trn("{} game would be updated.", "{} games would be updated.", outcome.updated())
                    : trn("{} game updated.", "{} games updated.", outcome.updated()));
}

}  // namespace

void run(const ImportFiles& command, const Context& context) {
    OpenedHistory history(context, command.dry_run ? IfMissing::use_stand_in : IfMissing::create);
    Database& database = history.database();
    const ImportPlan plan = plan_of(command, context, database);
    // The layout is written first, so that a failure to write it leaves the history as it was.
    if (command.reading.save_layout) {
        const FileContents first =
            read_game_file(command.files.front(), plan.options, [](const IncomingGame& /*game*/) {});
        save_layout_if_asked(command.reading, command.files, first.layout, context);
    }
    const auto run_import = command.dry_run ? preview_import : import_games;
    const ImportOutcome outcome = run_import(database, plan, TerminalProgress().progress());
    print_sheet_report(command.files, outcome.reports, [](int problems) {
        return trn("Nothing imported: {} problem.", "Nothing imported: {} problems.", problems);
    });

    print_fates(outcome, command.prefer_file);
    std::cout << (context.json ? import_json(outcome).dump() : counts_text(outcome, command.dry_run)) << '\n';
}

}  // namespace ohhell::cli
