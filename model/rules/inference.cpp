#include "model/rules/inference.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <map>

#include "model/limits.hpp"
#include "model/rules/common_formulas.hpp"
#include "model/rules/hand_plan.hpp"
#include "model/rules/hand_points.hpp"
#include "model/rules/presets.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

/// "5 + 2*bid", "-off" or "7".
Formula line_formula(std::int64_t constant, std::int64_t factor, const std::string& term) {
    if (factor == 0) return Formula(std::to_string(constant));
    const std::string product = std::abs(factor) == 1 ? term : std::to_string(std::abs(factor)) + '*' + term;
    if (constant == 0) return Formula((factor < 0 ? "-" : "") + product);
    return Formula(std::to_string(constant) + (factor < 0 ? " - " : " + ") + product);
}

/// How many hands have each pair of a term's value and a score.
using HandsAtPoints = std::map<std::pair<std::int64_t, std::int64_t>, int>;

/// What lies on a line.
struct Support {
    int hands = 0;
    /// The points that have more than one hand.
    int repeats = 0;
    int points = 0;
};

Support support_for(const HandsAtPoints& counts, std::int64_t constant, std::int64_t factor) {
    Support support;
    for (const auto& [point, count] : counts) {
        if (point.second != constant + factor * point.first) continue;
        support.hands += count;
        support.repeats += count > 1 ? 1 : 0;
        ++support.points;
    }
    return support;
}

/// The straight line in `term` that goes through the most hands, if they are enough to bear it out.
std::optional<Formula> fitted_line(const std::string& term, const Observations& seen,
                                   bool are_all_made_bids) {
    const Formula formula(term);
    HandsAtPoints counts;
    for (const Observation& each : seen) {
        const auto value = formula.evaluate(each.hand);
        if (value && limits::within_limit(each.points)) ++counts[{*value, each.points}];
    }
    constexpr std::size_t most_tried = 8;
    std::vector<std::pair<std::int64_t, std::int64_t>> commonest;
    for (const auto& [point, count] : counts) commonest.push_back(point);
    std::ranges::stable_sort(commonest, std::greater{}, [&](const auto& point) { return counts.at(point); });
    commonest.resize(std::min(commonest.size(), most_tried));

    std::optional<std::pair<std::int64_t, std::int64_t>> best;
    int most = 0;
    const auto try_line = [&](std::int64_t constant, std::int64_t factor) {
        const auto [hands, repeats, points] = support_for(counts, constant, factor);
        // Some line goes through any two points, even if one of them is a slip.
        const int constants = constant != 0 && factor != 0 ? 2 : 1;
        const bool explains_all =
            are_all_made_bids && term == "bid" && hands == count_of(seen) && hands > constants;
        if (hands <= most || (points <= constants && repeats < constants && !explains_all)) return;
        most = hands;
        best = {constant, factor};
    };
    for (const auto& [x, y] : commonest) try_line(y, 0);
    for (const auto& [x, y] : commonest) {
        for (const auto& [other_x, other_y] : commonest) {
            if (other_x > x && (other_y - y) % (other_x - x) == 0)
                try_line(y - x * ((other_y - y) / (other_x - x)), (other_y - y) / (other_x - x));
        }
    }
    return best ? std::optional(line_formula(best->first, best->second, term)) : std::nullopt;
}

/// The common formulas, and then the usual shapes of formula with the constants that fit these hands.
std::vector<Formula> candidates_for(Outcome outcome, const Observations& seen, bool are_all_of_outcome) {
    std::vector<Formula> all = common_formulas(outcome);
    for (const Preset& preset : presets()) {
        const Formula& made = preset.rules.scoring.made;
        if (outcome == Outcome::made && std::ranges::count(all, made) == 0 && !made.uses("bonus") &&
            !made.names().empty())
            all.push_back(made);
    }
    if (outcome == Outcome::made) all.emplace_back("cards + bid");
    std::vector<std::string> terms{"cards"};
    if (outcome == Outcome::made) terms = {"bid", "bid^2", "cards"};
    if (outcome == Outcome::missed) terms = {"off", "tricks", "bid", "off^2", "cards"};
    for (const std::string& term : terms) {
        if (auto formula = fitted_line(term, seen, are_all_of_outcome && outcome == Outcome::made))
            all.push_back(std::move(*formula));
    }
    return all;
}

Observations only_those(Observations seen, bool (*wanted)(const Situation&)) {
    std::erase_if(seen, [&](const Observation& each) { return !wanted(each.hand); });
    return seen;
}

/// Sets the formula for one kind of hand to the candidate that explains the most, if it explains at least
/// `gain` more than now, or else every one of the hands `seen`.
template <class Slot>
void improve(ScoringRules& scoring, Slot ScoringRules::* slot, Outcome outcome, int gain,
             const Observations& seen, bool (*is_of_kind)(const Situation&)) {
    const Observations of_kind = only_those(seen, is_of_kind);
    const int explained_now = explained_by(scoring, of_kind);
    if (explained_now == count_of(of_kind)) return;
    const int unexplained = count_of(seen) - explained_by(scoring, seen);
    int to_beat = explained_now + std::min(gain, unexplained) - 1;
    ScoringRules trial = scoring;
    for (const Formula& candidate : candidates_for(outcome, of_kind, of_kind.size() == seen.size())) {
        trial.*slot = candidate;
        if (const int explained = explained_by(trial, of_kind); explained > to_beat) {
            to_beat = explained;
            scoring = trial;
        }
    }
}

bool any_hand(const Situation& /*hand*/) {
    return true;
}
bool bid_some(const Situation& hand) {
    return hand.bid > 0;
}
bool bid_none(const Situation& hand) {
    return hand.bid == 0;
}
bool took_too_many(const Situation& hand) {
    return hand.tricks > hand.bid;
}
bool took_too_few(const Situation& hand) {
    return hand.tricks < hand.bid;
}

ScoringRules best_for_made(const Observations& made) {
    ScoringRules plain;
    improve(plain, &ScoringRules::made, Outcome::made, 1, made, any_hand);
    ScoringRules split;
    improve(split, &ScoringRules::made, Outcome::made, 1, made, bid_some);
    improve(split, &ScoringRules::made_zero, Outcome::made_zero, 1, made, bid_none);
    return explained_by(split, made) > explained_by(plain, made) ? split : plain;
}

}  // namespace

int explained_by(const ScoringRules& scoring, const Observations& seen) {
    return static_cast<int>(std::ranges::count_if(
        seen, [&](const Observation& each) { return hand_points(scoring, each.hand) == each.points; }));
}

std::optional<ScoringRules> infer_scoring(const Observations& seen) {
    const Observations made = only_those(seen, [](const Situation& hand) { return hand.bid == hand.tricks; });
    const Observations missed =
        only_those(seen, [](const Situation& hand) { return hand.bid != hand.tricks; });
    ScoringRules scoring = best_for_made(made);
    improve(scoring, &ScoringRules::missed, Outcome::missed, 1, missed, any_hand);
    // A special case must explain two more hands, or leave none unexplained. Otherwise an odd hand is more
    // likely a mistake on the sheet.
    improve(scoring, &ScoringRules::too_many, Outcome::missed, 2, missed, took_too_many);
    improve(scoring, &ScoringRules::too_few, Outcome::missed, 2, missed, took_too_few);
    improve(scoring, &ScoringRules::missed_zero, Outcome::missed, 2, missed, bid_none);
    // Missing a bid of 0 is also taking too many. If `missed_zero` explains as much alone, drop `too_many`.
    ScoringRules simpler = scoring;
    simpler.too_many.reset();
    improve(simpler, &ScoringRules::missed_zero, Outcome::missed, 2, missed, bid_none);
    if (scoring.too_many && scoring.missed_zero &&
        explained_by(simpler, missed) >= explained_by(scoring, missed))
        scoring = simpler;

    const auto mostly = [&](const Observations& part) {
        return 3 * explained_by(scoring, part) >= 2 * count_of(part);
    };
    if (seen.empty() || !mostly(made) || !mostly(missed)) return std::nullopt;
    return scoring;
}

Rules rules_for_written_points(const std::vector<int>& hand_sizes, int players) {
    Rules rules = inferred_rules(
        {.made = Formula("0"), .made_zero = {}, .too_many = {}, .too_few = {}, .missed_zero = {}}, hand_sizes,
        players);
    rules.name = written_points_rules;
    return rules;
}

Rules inferred_rules(const ScoringRules& scoring, const std::vector<int>& hand_sizes, int players) {
    Rules rules{.name = text::shortened(scoring.made.typeset() + " / " + scoring.missed.typeset(),
                                        limits::name_length),
                .note = {},
                .table = {},
                .hands = {},
                .trump = {},
                .bidding = {.hook = false},
                .scoring = scoring};
    for (const Pattern pattern : {Pattern::down_up, Pattern::up_down, Pattern::up, Pattern::down}) {
        Rules trial = rules;
        trial.hands.pattern = pattern;
        trial.hands.max = hand_sizes.empty() ? 0 : std::ranges::max(hand_sizes);
        if (std::ranges::equal(plan_hands(trial, players).value_or(HandPlan{{}}), hand_sizes, {},
                               &PlannedHand::cards))
            return trial;
    }
    return rules;
}

}  // namespace ohhell
