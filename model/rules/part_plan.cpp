#include "model/rules/part_plan.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>

#include "model/limits.hpp"

namespace ohhell {
namespace {

tl::expected<HandPlan, RulesProblem> hands_of_part(const Part& part, PartNumber number,
                                                   const DealingTable& table) {
    const auto refuse = [&](const char* field, RulesProblemKind kind) {
        return tl::unexpected(RulesProblem{entry_key("part", index_of(number)) + field, std::move(kind)});
    };
    const Situation seated{.players = table.players, .most = table.most};
    const auto is_played = part.when ? part.when->holds(seated) : true;
    if (!is_played) return refuse("when", rules_problem::BadPart{{0, 1}, table.players});
    if (!*is_played) return HandPlan{};

    constexpr Range repeats{1, limits::max_rounds};
    const int times = part.times.evaluate(seated).value_or(0);
    if (!repeats.holds(times)) return refuse("times", rules_problem::BadPart{repeats, table.players});
    const int from = part.cards.from.evaluate(seated).value_or(0);
    const int to = part.cards.to.value_or(part.cards.from).evaluate(seated).value_or(0);
    if (!ranges_of::cards.holds(from) || !ranges_of::cards.holds(to))
        return refuse("cards", rules_problem::BadPart{ranges_of::cards, table.players});
    if (std::max(from, to) * table.players > table.deck)
        return refuse("cards", rules_problem::CannotDeal{std::max(from, to), table.players, table.deck});

    HandPlan hands;
    for (int steps = 0; steps <= std::abs(to - from); ++steps) {
        const PlannedHand hand{from < to ? from + steps : from - steps, part.forehead, {number}};
        hands.insert(hands.end(), static_cast<std::size_t>(times), hand);
    }
    return hands;
}

/// Those of the parts that are played at the top, or else of the others.
tl::expected<HandPlan, RulesProblem> joined_parts(const Rules& rules, bool at_top,
                                                  const DealingTable& table) {
    HandPlan plan;
    for (std::size_t i = 0; i < rules.parts.size(); ++i) {
        if (rules.parts[i].at_top != at_top) continue;
        auto hands = hands_of_part(rules.parts[i], part_at(i), table);
        if (!hands) return hands;
        if (!hands->empty() && !at_top) hands->back().place.ends_part = true;
        plan.insert(plan.end(), hands->begin(), hands->end());
    }
    return plan;
}

}  // namespace

tl::expected<HandPlan, RulesProblem> hands_of_parts(const Rules& rules, const DealingTable& table) {
    auto plan = joined_parts(rules, false, table);
    if (plan && plan->empty())
        return tl::unexpected(RulesProblem{"part", rules_problem::NoRounds{table.players}});
    return plan;
}

tl::expected<HandPlan, RulesProblem> with_parts_at_top(HandPlan plan, const Rules& rules,
                                                       DealingTable table) {
    const auto last_largest = std::ranges::max_element(plan.rbegin(), plan.rend(), {}, &PlannedHand::cards);
    auto top = std::prev(last_largest.base());
    table.most = top->cards;
    auto added = joined_parts(rules, true, table);
    if (!added) return added;
    if (added->empty()) return plan;

    const bool is_peak = top != plan.begin() && std::next(top) != plan.end();
    if (!is_peak) {
        ++top;
    } else if (std::prev(top)->cards != top->cards) {
        added->insert(added->begin(), {top->cards, top->forehead, {top->place.part}});
    }
    if (top != plan.begin()) added->back().place.ends_part = std::prev(top)->place.ends_part;
    plan.insert(top, added->begin(), added->end());
    return plan;
}

}  // namespace ohhell
