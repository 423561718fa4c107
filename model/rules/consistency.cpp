#include "model/rules/consistency.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "model/limits.hpp"
#include "model/overloaded.hpp"
#include "model/rules/own_names.hpp"
#include "model/rules/rules_writing.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

using Problems = std::vector<RulesProblem>;

bool tidy_suits(std::vector<std::string>& suits) {
    std::set<std::string> seen{Trump{}.name};
    for (std::string& suit : suits) {
        const auto name = Name::parse(suit);
        // The editor lists suits with commas between them.
        if (!name || suit.find(',') != std::string::npos || !seen.insert(name->key()).second) return false;
        suit = name->text();
    }
    return !suits.empty() && suits.size() <= limits::max_suits;
}

void respell(Trump& trump, const std::string& key, const std::vector<std::string>& suits,
             Problems& problems) {
    if (const auto found = find_trump(suits, trump.name)) {
        trump = *found;
        return;
    }
    rules_problem::NotAChoice kind{trump.name, suits};
    kind.choices.push_back(Trump{}.name);
    problems.push_back({key, kind});
}

void check_trump(TrumpRules& trump, const std::string& prefix, const std::vector<std::string>& suits,
                 Problems& problems) {
    if (trump.method != TrumpMethod::fixed) trump.suit.reset();
    if (trump.method != TrumpMethod::cycle) trump.cycle.clear();
    if (trump.method == TrumpMethod::fixed && !trump.suit)
        problems.push_back({prefix + "trump.suit", rules_problem::TrumpMissing{}});
    if (trump.method == TrumpMethod::cycle && trump.cycle.empty()) {
        problems.push_back({prefix + "trump.cycle", rules_problem::TrumpMissing{}});
    }
    if (count_of(trump.cycle) > limits::max_rounds) {
        problems.push_back({prefix + "trump.cycle", rules_problem::TooManyRounds{count_of(trump.cycle)}});
    }
    if (trump.suit) respell(*trump.suit, prefix + "trump.suit", suits, problems);
    for (Trump& turn : trump.cycle) respell(turn, prefix + "trump.cycle", suits, problems);
}

void tidy_sentence(std::string& sentence, const std::string& key, Problems& problems) {
    sentence = text::tidy(sentence);
    if (text::length(sentence) > limits::sentence_length || text::has_control_characters(sentence))
        problems.push_back({key, rules_problem::BadSentence{}});
}

void tidy_call(CallRule& call, const std::string& entry, Problems& problems) {
    std::set<int> values(call.values.begin(), call.values.end());
    values.insert(0);
    call.values.assign(values.begin(), values.end());
    if (values.size() < 2 || count_of(values) > limits::max_call_values)
        problems.push_back({entry + "values", rules_problem::Expected::call_values});
}

/// Tidies each entry of a list, and counts the entries of each kind.
struct EntryTidier {
    const std::vector<std::string>& suits;
    Problems& problems;
    std::map<std::string, int>& counts;
    std::string prefix{};

    template <class Entry>
    void operator()(const char* list, std::vector<Entry>& entries) const {
        for (std::size_t i = 0; i < entries.size(); ++i) {
            const std::string entry = prefix + entry_key(list, i);
            ++counts[list];
            for_each_field(entries[i], Overloaded{[&](Option option, std::string& sentence) {
                                                      tidy_sentence(sentence, entry + std::string(option.key),
                                                                    problems);
                                                  },
                                                  [](Option /*option*/, auto& /*no_text*/) {}});
            if constexpr (std::is_same_v<Entry, CallRule>) tidy_call(entries[i], entry, problems);
            if constexpr (std::is_same_v<Entry, Part>) tidy_part(entries[i], entry);
        }
    }

    void tidy_part(Part& part, const std::string& entry) const {
        check_trump(part.own.trump, entry, suits, problems);
        if (!part.own.trump.suit) part.own_keys.erase("trump.suit");
        if (part.own.trump.cycle.empty()) part.own_keys.erase("trump.cycle");
        for_each_round_list(part.own, EntryTidier{suits, problems, counts, entry});
    }
};

void check_lists(Rules& rules, Problems& problems) {
    std::map<std::string, int> counts{};
    for_each_list(rules, EntryTidier{rules.table.suits, problems, counts});
    if (!rules.end.rank.empty()) counts["end.rank"] = count_of(rules.end.rank);
    for (const auto& [list, count] : counts) {
        if (count > limits::max_rule_lines) problems.push_back({list, rules_problem::TooManyEntries{count}});
    }
    if (problems.empty() && !counts.empty() && write_rules(rules).size() > limits::written_rules_bytes)
        problems.push_back({"", rules_problem::TooLongWrittenOut{}});
}

}  // namespace

Problems numbers_out_of_range(const Rules& rules) {
    Problems problems;
    const auto check = [&](Option option, int number) {
        if (option.range.holds(number)) return;
        problems.push_back({std::string(option.key), rules_problem::OutOfRange{number, option.range}});
    };
    for_each_option(rules, Overloaded{check,
                                      [&](Option option, const std::optional<int>& number) {
                                          if (number) check(option, *number);
                                      },
                                      [&](Option option, const std::vector<int>& numbers) {
                                          for (const int number : numbers) check(option, number);
                                      },
                                      [](Option /*option*/, const auto& /*no_number*/) {}});
    return problems;
}

void drop_named_bonuses_if_switched_off(Rules& rules, const Rules& before) {
    if (rules.scoring.bonus == BonusRule::none && before.scoring.bonus != BonusRule::none)
        std::erase_if(rules.calls, [](const CallRule& call) { return call.bonus != 0; });
}

Problems make_consistent(Rules& rules) {
    Problems problems = numbers_out_of_range(rules);
    if (const auto name = Name::parse(rules.name)) {
        rules.name = name->text();
    } else {
        problems.push_back({"name", name.error()});
    }
    rules.note = text::tidy(rules.note);
    if (text::length(rules.note) > limits::note_length)
        problems.push_back({"note", rules_problem::NoteTooLong{}});

    TableRules& table = rules.table;
    if (table.fewest_players > table.most_players) {
        problems.push_back({"table.fewest_players",
                            rules_problem::SmallestAboveLargest{table.fewest_players, table.most_players}});
    }
    if (tidy_suits(table.suits)) {
        check_trump(rules.trump, "", table.suits, problems);
        check_lists(rules, problems);
        std::ranges::move(check_names(rules), std::back_inserter(problems));
    } else {
        problems.push_back({"table.suits", rules_problem::BadSuits{}});
    }
    return problems;
}

}  // namespace ohhell
