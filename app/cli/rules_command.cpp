#include <iostream>
#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/cli/rules_argument.hpp"
#include "app/cli/text_table.hpp"
#include "app/present/words/rules_words.hpp"
#include "app/present/words/tr.hpp"
#include "model/rules/playable.hpp"

namespace ohhell::cli {
namespace {

void print_rule_sets(const std::vector<Preset>& sets, std::optional<int> players) {
    TextTable table(std::vector(5, Align::left));
    table.add({tr("Id"), tr("Name"), tr("Hands"), tr("Made"), tr("Missed")});
    for (const Preset& set : sets) {
        const Rules& rules = set.rules;
        const auto plan = plan_hands(rules, players.value_or(usual_table(rules)));
        table.add({set.id, tr_preset(rules.name), plan ? plan_summary(rules, *plan) : tr("cannot be dealt"),
                   rules.scoring.made.typeset(), rules.scoring.missed.typeset()});
    }
    table.print(std::cout);
}

void print_rule_sets_as_json(const std::vector<Preset>& sets) {
    auto list = nlohmann::ordered_json::array();
    for (const Preset& set : sets) {
        list.push_back({{"id", set.id}, {"name", set.rules.name}, {"preset", set.group != PresetGroup::own}});
    }
    std::cout << nlohmann::ordered_json{{"rules", list}} << '\n';
}

void explain_rules(const RulesArgument& argument, int players, bool json) {
    const Rules& rules = argument.rules();
    std::vector<int> hands;
    for (const PlannedHand& hand : argument.plan_for(players)) hands.push_back(hand.cards);
    if (json) {
        std::cout << R"({"hands": [)" << number_list(hands) << "]}\n";
        return;
    }
    std::cout << joined({tr("{}, for {} players", tr_preset(rules.name), players), tr_preset(rules.note)},
                        "\n")
              << "\n\n";
    TextTable table({Align::left, Align::left});
    table.add({tr("Cards"), number_list(hands)});
    for (const RulesTopic& topic : describe(rules, players)) table.add({topic.title, topic.sentences});
    table.print(std::cout);
}

}  // namespace

void run(const ExplainRules& command, const Context& context) {
    if (command.rules) {
        const RulesArgument argument(*command.rules, context);
        explain_rules(argument, command.players.value_or(usual_table(argument.rules())), context.json);
        return;
    }
    // Refuse a number of players that no game can have.
    if (command.players) RulesArgument(default_preset().id, context).plan_for(*command.players);
    if (context.json) {
        print_rule_sets_as_json(rule_sets_on_offer(context));
    } else {
        print_rule_sets(rule_sets_on_offer(context), command.players);
    }
}

}  // namespace ohhell::cli
