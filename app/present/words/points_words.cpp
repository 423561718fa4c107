#include "app/present/words/points_words.hpp"

#include "app/present/words/formula_words.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "model/game/bonus.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

std::string outcome_text(const Hand& hand, const Formula& formula) {
    const int bid = hand.bid.value_or(0);
    if (hand.made()) return tr("Bid {} and made it, which scores {}", bid, formula_words(formula));
    return tr("Bid {} and took {}, which scores {}", bid, hand.tricks.value_or(0), formula_words(formula));
}

/// `gain` is what the step added.
std::string score_step_text(const Rules& rules, const Hand& hand, const ScoreStep& step, Points gain) {
    switch (step.kind) {
        using enum ScoreStep::Kind;
        case outcome: return outcome_text(hand, step.formula.value());
        case no_bid: return tr("Had no bid, and took {}", hand.tricks.value_or(0));
        case bonus: return tr("With a bonus of {}", gain_text(gain));
        case forfeit_bonus:
            return tr("The bonus of {} is lost with the miss", gain_text(whole_bonus(rules, hand)));
        case streak: return tr("With {} for a streak", gain_text(gain));
        case adjustment:
            return gain < 0 ? tr("With a penalty of {}", -gain) : tr("With a credit of {}", gain);
        case then:
        case other_formula: break;
    }
    const std::string formula = step.formula.value().typeset();
    return step.name.empty() ? text::capitalised(formula) : tr_preset(step.name);
}

}  // namespace

std::string how_scored_text(const Game& game, RoundNumber number, Participant who) {
    const Hand& hand = *game.round(number).hand_of(who);
    std::vector<std::string> sentences;
    Points before = 0;
    for (const ScoreStep& step : steps_of_hand(game, number, who)) {
        if (step.failure) {
            sentences.push_back(
                joined({tr_preset(step.name), skipped_text({step.formula.value(), *step.failure})}, ": ") +
                '.');
        } else if (step.kind == ScoreStep::Kind::then) {
            // TRANSLATORS: a rule's name, what it adds to a hand's points, and the points after that
            sentences.push_back(tr("{}: {}, which makes {}.", score_step_text(game.rules, hand, step, 0),
                                   gain_text(step.points - before), points_text(step.points)));
        } else {
            // TRANSLATORS: a step in scoring a hand, and the points after it
            sentences.push_back(tr("{}: {}.", score_step_text(game.rules, hand, step, step.points - before),
                                   points_text(step.points)));
        }
        before = step.points;
    }
    return joined(sentences, " ");
}

std::string skipped_text(const SkippedFormula& skipped) {
    const std::string formula = in_quotes(skipped.formula.typeset());
    switch (skipped.cause) {
        case Miscalculation::divides_by_zero: return tr("{} is skipped, because it divides by zero", formula);
        case Miscalculation::fraction: return tr("{} is skipped, because it gives a fraction", formula);
        case Miscalculation::too_large: return tr("{} is skipped, because it goes past the limit", formula);
        case Miscalculation::not_known: break;
    }
    return tr("{} is skipped, because it needs something that was not entered", formula);
}

}  // namespace ohhell
