#include "model/rules/consistency.hpp"

#include <set>

#include "model/limits.hpp"
#include "model/overloaded.hpp"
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

void respell(Trump& trump, const char* key, const std::vector<std::string>& suits, Problems& problems) {
    if (const auto found = find_trump(suits, trump.name)) {
        trump = *found;
        return;
    }
    rules_problem::NotAChoice kind{trump.name, suits};
    kind.choices.push_back(Trump{}.name);
    problems.push_back({key, kind});
}

void check_trump(TrumpRules& trump, const std::vector<std::string>& suits, Problems& problems) {
    if (trump.method != TrumpMethod::fixed) trump.suit.reset();
    if (trump.method != TrumpMethod::cycle) trump.cycle.clear();
    if (trump.method == TrumpMethod::fixed && !trump.suit)
        problems.push_back({"trump.suit", rules_problem::TrumpMissing{}});
    if (trump.method == TrumpMethod::cycle && trump.cycle.empty()) {
        problems.push_back({"trump.cycle", rules_problem::TrumpMissing{}});
    }
    if (count_of(trump.cycle) > limits::max_rounds) {
        problems.push_back({"trump.cycle", rules_problem::TooManyRounds{count_of(trump.cycle)}});
    }
    if (trump.suit) respell(*trump.suit, "trump.suit", suits, problems);
    for (Trump& turn : trump.cycle) respell(turn, "trump.cycle", suits, problems);
}

/// The deck is made up before any hand is dealt, so only `players` has a value.
void check_deck(const Formula& deck, Problems& problems) {
    for (const char* word : {"bid", "tricks", "off", "cards", "round"}) {
        if (!deck.uses(word)) continue;
        problems.push_back(
            {"table.deck", FormulaProblem{FormulaProblem::Kind::unknown_word, word, "players"}});
        return;
    }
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
    check_deck(table.deck, problems);
    if (table.fewest_players > table.most_players) {
        problems.push_back({"table.fewest_players",
                            rules_problem::SmallestAboveLargest{table.fewest_players, table.most_players}});
    }
    if (tidy_suits(table.suits)) {
        check_trump(rules.trump, table.suits, problems);
    } else {
        problems.push_back({"table.suits", rules_problem::BadSuits{}});
    }
    return problems;
}

}  // namespace ohhell
