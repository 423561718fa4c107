#include <algorithm>
#include <iostream>

#include "app/cli/commands.hpp"
#include "app/cli/print_game.hpp"
#include "app/cli/rules_argument.hpp"
#include "app/words/sheet_words.hpp"
#include "app/words/tr.hpp"
#include "db/files/games_json.hpp"
#include "db/files/score_sheet.hpp"
#include "db/files/text_file.hpp"
#include "model/limits.hpp"

namespace ohhell::cli {
namespace {

[[noreturn]] void refuse(const std::string& file, const std::vector<SheetRemark>& problems) {
    for (const SheetRemark& problem : problems) std::cerr << remark_text(file, problem) << '\n';
    const bool has_fouls = std::ranges::any_of(problems, [](const SheetRemark& problem) {
        const auto* refused = std::get_if<remark::Refused>(&problem.what);
        return refused != nullptr && is_foul(refused->refusal);
    });
    throw Refused(joined({trn("Not scored: {} problem.", "Not scored: {} problems.", count_of(problems)),
                          has_fouls ? tr("To let fouls stand, marked, add --keep-fouls.") : ""},
                         " "));
}

}  // namespace

void run(const ScoreASheet& command, const Context& context) {
    SheetOptions options{.keep_fouls = command.keep_fouls, .find_saved_rules = [&](const std::string& name) {
                             return saved_rules_named(name, context);
                         }};
    if (command.rules) options.rules = RulesArgument(*command.rules, context).rules();

    const ScoreSheet sheet =
        read_score_sheet(read_text_file(command.sheet, limits::sheet_file_bytes), options);
    for (const SheetRemark& note : sheet.remarks.notes) std::cerr << remark_text(command.sheet, note) << '\n';
    if (!sheet.remarks.problems.empty()) refuse(command.sheet, sheet.remarks.problems);

    if (context.json) {
        GamesJson json(std::cout);
        for (const SheetGame& game : sheet.games) json.add(game.log.game(), game.started);
        json.finish();
        return;
    }
    for (const SheetGame& game : sheet.games) {
        if (&game != &sheet.games.front()) std::cout << '\n';
        print_game(std::cout, game.log.game(), game.started);
    }
}

}  // namespace ohhell::cli
