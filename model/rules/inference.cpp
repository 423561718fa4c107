#include "model/rules/inference.hpp"

#include <algorithm>

#include "model/limits.hpp"
#include "model/rules/common_formulas.hpp"
#include "model/rules/hand_plan.hpp"
#include "model/rules/hand_points.hpp"
#include "model/rules/presets.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

std::vector<Formula> candidates_for(Outcome outcome) {
    std::vector<Formula> all = common_formulas(outcome);
    for (const Preset& preset : presets()) {
        if (outcome == Outcome::made && std::ranges::count(all, preset.rules.scoring.made) == 0)
            all.push_back(preset.rules.scoring.made);
    }
    return all;
}

/// Sets one formula to the candidate that explains the most hands, if it explains at least `gain` more than
/// now.
template <class Slot>
void improve(ScoringRules& scoring, Slot ScoringRules::* slot, Outcome outcome, int gain,
             const Observations& seen) {
    int to_beat = explained_by(scoring, seen) + gain - 1;
    ScoringRules trial = scoring;
    for (const Formula& candidate : candidates_for(outcome)) {
        trial.*slot = candidate;
        if (const int explained = explained_by(trial, seen); explained > to_beat) {
            to_beat = explained;
            scoring = trial;
        }
    }
}

Observations only_those(Observations seen, bool (*wanted)(const Situation&)) {
    std::erase_if(seen, [&](const Observation& each) { return !wanted(each.hand); });
    return seen;
}

ScoringRules best_for_made(const Observations& made) {
    ScoringRules plain;
    improve(plain, &ScoringRules::made, Outcome::made, 1, made);
    ScoringRules split;
    improve(split, &ScoringRules::made, Outcome::made, 1,
            only_those(made, [](const Situation& hand) { return hand.bid > 0; }));
    improve(split, &ScoringRules::made_zero, Outcome::made_zero, 1, made);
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
    improve(scoring, &ScoringRules::missed, Outcome::missed, 1, missed);
    // A special case must explain two more hands. A single odd hand is more likely a mistake on the sheet.
    for (const auto slot : {&ScoringRules::too_many, &ScoringRules::too_few, &ScoringRules::missed_zero}) {
        improve(scoring, slot, Outcome::missed, 2, missed);
    }
    // Missing a bid of 0 is also taking too many. If `missed_zero` explains as much alone, drop `too_many`.
    ScoringRules simpler = scoring;
    simpler.too_many.reset();
    improve(simpler, &ScoringRules::missed_zero, Outcome::missed, 2, missed);
    if (scoring.too_many && scoring.missed_zero &&
        explained_by(simpler, missed) >= explained_by(scoring, missed))
        scoring = simpler;

    const auto mostly = [&](const Observations& part) {
        return 3 * explained_by(scoring, part) >= 2 * count_of(part);
    };
    if (seen.empty() || !mostly(made) || !mostly(missed)) return std::nullopt;
    return scoring;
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
