#include "model/rules/hand_plan.hpp"

#include <algorithm>

#include "model/limits.hpp"
#include "model/rules/consistency.hpp"
#include "model/rules/part_plan.hpp"
#include "model/rules/rule_formulas.hpp"

namespace ohhell {
namespace {

using Sizes = std::vector<int>;

int largest_deal(const Rules& rules, int deck, int players) {
    const bool keeps_card =
        rules.trump.method == TrumpMethod::turned && rules.trump.full_deal == FullDeal::keep_card;
    return (deck - (keeps_card ? 1 : 0)) / players;
}

/// Every size from the smallest to the largest, with an end repeated where each player deals it once.
Sizes rising_sizes(const HandRules& hands, int largest, int players) {
    Sizes sizes;
    for (int cards = hands.min; cards <= (hands.repeat_when_short ? hands.max : largest);
         cards += hands.step) {
        sizes.push_back(std::min(cards, largest));
    }
    const bool one_size = sizes.size() == 1;
    const auto more = static_cast<std::size_t>(players - 1);
    if (hands.repeat_smallest) sizes.insert(sizes.begin(), more, int{sizes.front()});
    if (hands.repeat_largest && !(one_size && hands.repeat_smallest))
        sizes.insert(sizes.end(), more, int{sizes.back()});
    return sizes;
}

Sizes patterned_sizes(const HandRules& hands, int largest, int players) {
    Sizes out = rising_sizes(hands, largest, players);
    if (hands.pattern == Pattern::down || hands.pattern == Pattern::down_up) std::ranges::reverse(out);
    if (!turns_round(hands.pattern)) return out;

    if (hands.turn_twice) {
        const Sizes mirrored(out.rbegin(), out.rend());
        out.insert(out.end(), mirrored.begin(), mirrored.end());
        return out;
    }
    // The hand at which the sizes turn round is not played again on the way back.
    const bool turn_repeats =
        hands.pattern == Pattern::up_down ? hands.repeat_largest : hands.repeat_smallest;
    const bool one_size = hands.min + hands.step > (hands.repeat_when_short ? hands.max : largest);
    if (one_size) return out;
    const Sizes back(out.rbegin() + (turn_repeats ? players : 1), out.rend());
    out.insert(out.end(), back.begin(), back.end());
    return out;
}

void mark_foreheads(HandPlan& plan, Forehead forehead) {
    const auto single_cards = std::ranges::count(plan, 1, &PlannedHand::cards);
    int seen = 0;
    for (PlannedHand& hand : plan) {
        if (hand.cards != 1) continue;
        ++seen;
        hand.forehead = hand.forehead || forehead == Forehead::all ||
                        (forehead == Forehead::first && seen == 1) ||
                        (forehead == Forehead::last && seen == single_cards);
    }
}

tl::expected<HandPlan, RulesProblem> hands_by_pattern_or_list(const HandRules& hands,
                                                              const DealingTable& table) {
    const auto refuse = [](const char* key, RulesProblemKind kind) {
        return tl::unexpected(RulesProblem{key, std::move(kind)});
    };
    Sizes sizes = hands.list;
    if (sizes.empty()) {
        if (hands.min > hands.max)
            return refuse("hands.min", rules_problem::SmallestAboveLargest{hands.min, hands.max});
        if (hands.min > table.most)
            return refuse("hands.min", rules_problem::CannotDeal{hands.min, table.players, table.deck});
        sizes = patterned_sizes(hands, table.most, table.players);
    } else if (const int largest = std::ranges::max(sizes); largest * table.players > table.deck) {
        return refuse("hands.list", rules_problem::CannotDeal{largest, table.players, table.deck});
    }
    HandPlan plan;
    for (const int cards : sizes) plan.push_back({cards});
    return plan;
}

}  // namespace

tl::expected<int, RulesProblem> deck_size(const Rules& rules, int players) {
    const auto cards = rules.table.deck.evaluate({.players = players});
    if (!cards || *cards < 1 || *cards > limits::max_deck) {
        return tl::unexpected(RulesProblem{"table.deck", rules_problem::BadDeck{players}});
    }
    return *cards * rules.table.decks;
}

tl::expected<int, RulesProblem> largest_hand(const Rules& rules, int players) {
    auto deck = deck_size(rules, players);
    if (!deck) return deck;
    // Exact sizes may use the whole deck.
    const bool is_exact = !rules.hands.list.empty() || is_planned_in_parts(rules);
    const int largest = is_exact ? *deck / players : largest_deal(rules, *deck, players);
    if (largest < 1)
        return tl::unexpected(RulesProblem{"table.deck", rules_problem::CannotDeal{1, players, *deck}});
    return std::min(largest, limits::max_cards);
}

tl::expected<HandPlan, RulesProblem> plan_hands(const Rules& rules, int players) {
    // The editor asks for a plan before its rules have been checked, and a step of 0 would loop for ever.
    if (const auto problems = numbers_out_of_range(rules); !problems.empty())
        return tl::unexpected(problems.front());
    if (constexpr Range tables{limits::min_players, limits::max_players}; !tables.holds(players)) {
        return tl::unexpected(RulesProblem{"", rules_problem::OutOfRange{players, tables}});
    }
    const HandRules& hands = rules.hands;
    const auto deck = deck_size(rules, players);
    if (!deck) return tl::unexpected(deck.error());

    const DealingTable table{players, *deck, std::min(hands.max, largest_deal(rules, *deck, players))};
    const bool has_parts = is_planned_in_parts(rules);
    auto plan = has_parts ? hands_of_parts(rules, table) : hands_by_pattern_or_list(hands, table);
    if (plan) plan = with_parts_at_top(std::move(*plan), rules, table);
    if (!plan) return plan;
    if (count_of(*plan) > limits::max_rounds) {
        return tl::unexpected(
            RulesProblem{has_parts ? "part" : "hands.list", rules_problem::TooManyRounds{count_of(*plan)}});
    }
    mark_foreheads(*plan, hands.forehead);
    plan->back().place.ends_part = marks_ends_of_parts(rules);
    return plan;
}

std::optional<PlannedHand> hand_in_round(const Rules& rules, const HandPlan& plan, RoundNumber round) {
    if (plan.empty() || (index_of(round) >= plan.size() && !repeats_its_hands(rules))) return std::nullopt;
    return plan[index_of(round) % plan.size()];
}

namespace {

/// A part that has a cycle of its own begins it in its first round.
std::size_t turns_of_cycle(const Rules& rules, RoundNumber round, const PlannedHand& hand, int players) {
    const Part* part = find_part(rules, hand.place.part);
    if (part == nullptr || !part->own_keys.contains("trump.cycle")) return index_of(round);
    const HandPlan plan = plan_hands(rules, players).value_or(HandPlan{});
    if (plan.empty()) return index_of(round);
    const auto first =
        std::ranges::find(plan, hand.place.part, [](const PlannedHand& each) { return each.place.part; });
    const auto rounds_before = static_cast<std::size_t>(first - plan.begin());
    return (index_of(round) + plan.size() - rounds_before) % plan.size();
}

}  // namespace

std::optional<Trump> ruled_trump(const Rules& rules, RoundNumber round, const PlannedHand& hand,
                                 int players) {
    const TrumpRules trump = rules_in_part(rules, hand.place.part).trump;
    switch (trump.method) {
        case TrumpMethod::none: return Trump{};
        case TrumpMethod::fixed: return trump.suit;
        case TrumpMethod::cycle:
            return trump.cycle.at(turns_of_cycle(rules, round, hand, players) % trump.cycle.size());
        case TrumpMethod::named: return std::nullopt;
        case TrumpMethod::turned: break;
    }
    const bool full_deal = deck_size(rules, players) == hand.cards * players;
    if (full_deal && trump.full_deal != FullDeal::last_card) return Trump{};
    return std::nullopt;
}

}  // namespace ohhell
