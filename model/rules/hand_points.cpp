#include "model/rules/hand_points.hpp"

#include <algorithm>
#include <array>

namespace ohhell {
namespace {

struct KeyedFormula {
    const char* key;
    const Formula* formula;
};

KeyedFormula formula_for(const ScoringRules& scoring, const Situation& hand) {
    if (hand.tricks == hand.bid) {
        if (hand.bid == 0 && scoring.made_zero) return {"scoring.made_zero", &*scoring.made_zero};
        return {"scoring.made", &scoring.made};
    }
    if (hand.bid == 0 && scoring.missed_zero) return {"scoring.missed_zero", &*scoring.missed_zero};
    if (hand.tricks > hand.bid && scoring.too_many) return {"scoring.too_many", &*scoring.too_many};
    if (hand.tricks < hand.bid && scoring.too_few) return {"scoring.too_few", &*scoring.too_few};
    return {"scoring.missed", &scoring.missed};
}

}  // namespace

tl::expected<Points, RulesProblem> hand_points(const ScoringRules& scoring, const Situation& hand) {
    const KeyedFormula chosen = formula_for(scoring, hand);
    const auto points = chosen.formula->evaluate(hand);
    if (!points)
        return tl::unexpected(RulesProblem{chosen.key, rules_problem::Unscorable{points.error(), hand}});
    return *points;
}

std::optional<RulesProblem> unscorable_hand(const ScoringRules& scoring, RoundNumber round, int cards,
                                            int players) {
    for (int bid = 0; bid <= cards; ++bid) {
        for (int tricks = 0; tricks <= cards; ++tricks) {
            const auto points = hand_points(scoring, {bid, tricks, cards, number_of(round), players});
            if (!points) return points.error();
        }
    }
    return std::nullopt;
}

bool depends_on_round(const ScoringRules& scoring) {
    const std::array<std::optional<Formula>, 6> formulas{scoring.made,    scoring.made_zero,
                                                         scoring.missed,  scoring.too_many,
                                                         scoring.too_few, scoring.missed_zero};
    return std::ranges::any_of(formulas,
                               [](const auto& formula) { return formula && formula->uses("round"); });
}

}  // namespace ohhell
