#include "app/cli/rules_argument.hpp"

#include "app/present/words/message.hpp"
#include "app/present/words/rules_problem_words.hpp"
#include "app/present/words/tr.hpp"
#include "db/formats/files/rules_file.hpp"
#include "db/store/available_rules.hpp"
#include "db/store/rule_sets.hpp"
#include "db/system/paths.hpp"
#include "model/limits.hpp"
#include "model/rules/playable.hpp"
#include "model/text.hpp"

namespace ohhell::cli {
namespace {

bool file_exists(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::exists(file, ignored);
}

/// Tries the presets, then the saved rule sets, then a file. An existing .toml file comes before a saved set
/// of the same name.
WrittenRules look_up_rules(const std::string& typed, const Context& context) {
    const Preset* preset = find_preset(typed);
    if (preset != nullptr && !preset->yields_its_name) return {preset->rules};
    const bool names_file = text::fold(typed).ends_with(".toml");
    const std::filesystem::path file = path_from_utf8(typed);
    if (!names_file || !file_exists(file)) {
        if (const auto saved = saved_rules_named(typed, context)) return {*saved};
    }
    std::error_code ignored;
    if (preset != nullptr && !std::filesystem::is_regular_file(file, ignored)) return {preset->rules};
    if (names_file || file_exists(file)) {
        auto written = read_rules_file(file);
        if (!written) throw Refused(problems_text(typed, written.error()));
        return *written;
    }
    std::vector<std::string> ids;
    for (const Preset& each : rule_sets_on_offer(context)) ids.push_back(each.id);
    throw Refused(joined({tr("There are no rules called {}.", in_quotes(typed)),
                          suggestion_text(text::nearest(typed, ids)), tr("“ohhell rules” lists them all.")},
                         " "));
}

}  // namespace

std::vector<Preset> rule_sets_on_offer(const Context& context) {
    if (!file_exists(context.history)) return available_rules(nullptr);
    Database database(context.history);
    return available_rules(&database);
}

std::optional<Rules> saved_rules_named(const std::string& name, const Context& context) {
    if (!file_exists(context.history)) return std::nullopt;
    Database history(context.history);
    return saved_rule_set(history, name);
}

RulesArgument::RulesArgument(std::string typed, const Context& context)
    : typed_(std::move(typed)), written_(look_up_rules(typed_, context)) {}

HandPlan RulesArgument::plan_for(int players) const {
    if (players < limits::min_players || players > limits::max_players) {
        throw Refused(message_for(refusal::TableSize{players}, {}).text());
    }
    auto plan = playable_plan(rules(), players);
    if (!plan) throw Refused(problems_text(typed_, {written_.placed(plan.error())}));
    return *plan;
}

}  // namespace ohhell::cli
