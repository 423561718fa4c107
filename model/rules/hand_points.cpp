#include "model/rules/hand_points.hpp"

namespace ohhell {

OutcomeFormula formula_for(const ScoringRules& scoring, const Situation& hand) {
    if (hand.tricks == hand.bid) {
        if (hand.bid == 0 && scoring.made_zero) return {"scoring.made_zero", &*scoring.made_zero};
        return {"scoring.made", &scoring.made};
    }
    if (hand.bid == 0 && scoring.missed_zero) return {"scoring.missed_zero", &*scoring.missed_zero};
    if (hand.tricks > hand.bid && scoring.too_many) return {"scoring.too_many", &*scoring.too_many};
    if (hand.tricks < hand.bid && scoring.too_few) return {"scoring.too_few", &*scoring.too_few};
    return {"scoring.missed", &scoring.missed};
}

tl::expected<Points, Miscalculation> hand_points(const ScoringRules& scoring, const Situation& hand) {
    return formula_for(scoring, hand).formula->evaluate(hand);
}

bool adds_bonus(const ScoringRules& scoring, bool made) {
    return scoring.bonus != BonusRule::in_formula && (made || scoring.bonus != BonusRule::when_made);
}

ScoreSteps score_by_formulas(const ScoringRules& scoring, Situation hand) {
    ScoreSteps steps;
    const auto add_result = [&](ScoreStep step, const tl::expected<Points, Miscalculation>& result) {
        step.points = result.value_or(steps.empty() ? 0 : steps.back().points);
        if (!result) step.failure = result.error();
        steps.push_back(std::move(step));
    };
    if (hand.has_no_bid) {
        steps.push_back({ScoreStep::Kind::no_bid});
    } else {
        const Formula& formula = *formula_for(scoring, hand).formula;
        add_result({.kind = ScoreStep::Kind::outcome, .formula = formula}, formula.evaluate(hand));
    }
    if (const Points bonus = hand.bonus.value_or(0); bonus != 0 && scoring.bonus != BonusRule::in_formula) {
        const bool counts = adds_bonus(scoring, hand.made() == 1);
        steps.push_back({counts ? ScoreStep::Kind::bonus : ScoreStep::Kind::forfeit_bonus,
                         steps.back().points + (counts ? bonus : 0)});
    }
    for (const ThenLine& line : scoring.then) {
        hand.points = steps.back().points;
        const auto applies = line.when ? line.when->holds(hand) : true;
        if (applies && !*applies) continue;
        add_result(
            {.kind = ScoreStep::Kind::then, .formula = applies ? line.points : line.when, .name = line.name},
            applies.and_then([&](bool /*applies*/) { return line.points.evaluate(hand); }));
    }
    return steps;
}

}  // namespace ohhell
