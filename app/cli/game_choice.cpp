#include "app/cli/game_choice.hpp"

#include "app/cli/rules_argument.hpp"
#include "app/present/words/message.hpp"
#include "app/present/words/printed_words.hpp"
#include "app/present/words/sheet_words.hpp"
#include "app/present/words/tr.hpp"
#include "db/store/series.hpp"

namespace ohhell::cli {
namespace {

std::optional<When> date_after(const char* option, const std::optional<std::string>& typed) {
    if (!typed) return std::nullopt;
    const auto date = parse_date(*typed);
    if (!date) throw Refused(fmt::format("{}: {}", option, date_problem_text(date.error(), *typed)));
    return *date;
}

}  // namespace

Name name_after(const char* option, const std::string& typed) {
    const auto name = Name::parse(typed);
    if (!name) throw Refused(fmt::format("{}: {}", option, message_for(name.error()).text()));
    return *name;
}

GameFilter filter_of(const GameChoice& choice, Database& database, const Context& context) {
    GameFilter filter{.since = date_after("--since", choice.since),
                      .until = date_after("--until", choice.until),
                      .rules = choice.rules,
                      .search = choice.search,
                      .bin = choice.bin};
    if (!choice.search.empty()) filter.printed = printed_words();
    // Only a file is looked up. A name is used as typed, because old games may have rules that are no longer
    // saved.
    if (choice.rules && choice.rules->ends_with(".toml"))
        filter.rules = RulesArgument(*choice.rules, context).rules().name;
    for (const std::string& player : choice.players) filter.players.push_back(name_after("--player", player));
    if (choice.winner) filter.winner = name_after("--winner", *choice.winner);
    if (choice.series) {
        const auto series = find_series(database, *choice.series);
        if (!series) throw Refused(tr("There is no series called {}.", in_quotes(*choice.series)));
        filter.series = series->id;
    }
    return filter;
}

}  // namespace ohhell::cli
