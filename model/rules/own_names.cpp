#include "model/rules/own_names.hpp"

#include <algorithm>
#include <set>

#include "model/rules/formula_tokens.hpp"
#include "model/rules/parts.hpp"
#include "model/rules/rule_formulas.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

/// The word as a formula spells it; nothing if it is not one word.
std::optional<std::string> as_one_word(const std::string& typed) {
    const auto tokens = formula_tokens(typed);
    if (!tokens || tokens->size() != 1 || is_number_token(tokens->front())) return std::nullopt;
    const bool is_word = !text::skeleton(tokens->front()).empty();
    return is_word && text::length(typed) <= limits::name_length ? std::optional(tokens->front())
                                                                 : std::nullopt;
}

std::vector<std::string> suit_words_of(const Rules& rules) {
    std::vector<std::string> words;
    for (const Trump& trump : trump_choices(rules.table.suits)) words.push_back(suit_word(trump.name));
    return words;
}

/// These are compared as skeletons, because that is how a sheet's headings are compared.
std::set<std::string> reserved_words(const Rules& rules) {
    std::set<std::string> words{"and", "or", "not", "abs", "min", "max", "floor"};
    for (const BuiltInName& each : built_in_names()) words.insert(text::skeleton(each.name));
    for (const std::string& suit : suit_words_of(rules)) words.insert(suit);
    return words;
}

/// A call has a column of its own in a sheet, beside these.
bool is_heading_of_sheets(const std::string& skeleton) {
    static const std::set<std::string> headings{"game",       "date",  "rules",  "seat", "player",
                                                "adjustment", "uuid",  "status", "foul", "note",
                                                "rulestoml",  "score", "part",   "turn", "asked"};
    return headings.contains(skeleton);
}

void check_own_names(Rules& rules, std::vector<RulesProblem>& problems) {
    using Why = rules_problem::BadOwnName::Why;
    const std::set<std::string> reserved = reserved_words(rules);
    std::set<std::string> seen;
    const auto check = [&](std::string& name, const std::string& entry, bool heads_a_column) {
        const auto refuse = [&](Why why) {
            problems.push_back({entry + "name", rules_problem::BadOwnName{why, name}});
        };
        const auto word = as_one_word(name);
        if (!word) return refuse(Why::not_a_word);
        name = *word;
        const std::string skeleton = text::skeleton(name);
        if (reserved.contains(skeleton) || (heads_a_column && is_heading_of_sheets(skeleton)))
            return refuse(Why::built_in);
        if (!seen.insert(skeleton).second) refuse(Why::repeated);
    };
    for (std::size_t i = 0; i < rules.calls.size(); ++i)
        check(rules.calls[i].name, entry_key("call", i), true);
    for (std::size_t i = 0; i < rules.tallies.size(); ++i)
        check(rules.tallies[i].name, entry_key("tally", i), false);
}

/// Nothing if the rules have no such name at all.
std::optional<bool> is_known_at(const Rules& rules, const std::string& name, Moment moment) {
    if (const BuiltInName* built_in = find_built_in(name)) return built_in->is_known_at(moment);
    if (const CallRule* call = rules.find_call(name))
        return moment >= (call->after ? Moment::tricks : Moment::deal) && moment != Moment::ranking;
    if (std::ranges::count(rules.tallies, name, &TallyRule::name) > 0) return moment >= Moment::deal;
    return std::nullopt;
}

std::vector<std::string> names_known_at(const Rules& rules, Moment moment) {
    std::vector<std::string> names;
    for (const BuiltInName& each : built_in_names()) names.emplace_back(each.name);
    for (const CallRule& call : rules.calls) names.push_back(call.name);
    for (const TallyRule& tally : rules.tallies) names.push_back(tally.name);
    std::erase_if(names, [&](const std::string& name) { return is_known_at(rules, name, moment) != true; });
    return names;
}

std::optional<FormulaProblem> problem_with_names(const Rules& rules, const PlacedFormula& placed) {
    for (const std::string& name : placed.formula.names()) {
        const auto is_known = is_known_at(rules, name, placed.moment);
        if (is_known == false) return FormulaProblem{FormulaProblem::Kind::not_known_here, name};
        if (is_known) continue;
        if (std::ranges::count(suit_words_of(rules), suit_word(name)) > 0)
            return FormulaProblem{FormulaProblem::Kind::trump_not_compared};
        return FormulaProblem{FormulaProblem::Kind::unknown_word, name,
                              text::nearest(name, names_known_at(rules, placed.moment))};
    }
    for (const std::string& suit : placed.formula.suits()) {
        const std::vector<std::string> suits = suit_words_of(rules);
        if (std::ranges::count(suits, suit_word(suit)) == 0)
            return FormulaProblem{FormulaProblem::Kind::unknown_suit, suit, text::nearest(suit, suits)};
    }
    return std::nullopt;
}

/// Where the first bidder is chosen, it is chosen among those who are asked.
void check_who_is_asked(const BiddingRules& bidding, const std::string& key,
                        std::vector<RulesProblem>& problems) {
    if (bidding.first != FirstBidder::chosen || !bidding.asked) return;
    for (const std::string& name : bidding.asked->names()) {
        if (name == "first" || name == "last")
            return problems.push_back({key, FormulaProblem{FormulaProblem::Kind::not_known_here, name}});
    }
}

}  // namespace

std::vector<RulesProblem> check_names(Rules& rules) {
    std::vector<RulesProblem> problems;
    if (!rules.calls.empty() || !rules.tallies.empty()) check_own_names(rules, problems);
    // A formula that uses a bad name is not at fault itself.
    if (!problems.empty()) return problems;
    for_each_formula(rules, [&](const PlacedFormula& placed) {
        if (auto problem = problem_with_names(rules, placed)) problems.push_back({placed.key, *problem});
    });
    check_who_is_asked(rules.bidding, "bidding.asked", problems);
    for (std::size_t i = 0; i < rules.parts.size() && problems.empty(); ++i) {
        const std::string key = rules.parts[i].own.bidding.asked ? "bidding.asked" : "bidding.first";
        check_who_is_asked(rules_in_part(rules, part_at(i)).bidding, entry_key("part", i) + key, problems);
    }
    return problems;
}

bool can_be_named_in_formulas(const std::string& suit) {
    const std::string word = suit_word(suit);
    return is_name_token(word) && word != "trump" && as_one_word(word) == word;
}

}  // namespace ohhell
