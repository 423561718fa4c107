#include "model/rules/trial.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "model/rules/hand_points.hpp"
#include "model/rules/rule_formulas.hpp"

namespace ohhell {
namespace {

RulesProblem unscorable_at(std::string key, Miscalculation cause, const Situation& hand) {
    return {std::move(key),
            rules_problem::Unscorable{cause, hand.bid.value(), hand.tricks.value(), hand.cards.value(),
                                      hand.round.value(), hand.players.value()}};
}

/// The key under which the file has this option, for a round of that part.
std::string key_in_part(const Rules& rules, std::optional<PartNumber> number, const std::string& key) {
    const Part* part = find_part(rules, number);
    return part != nullptr && part->own_keys.contains(key) ? entry_key("part", index_of(*number)) + key : key;
}

/// Tries one kind of round after another, until it finds a problem or has done enough.
class FormulaTrial {
public:
    FormulaTrial(const Rules& rules, int players) : rules_(rules), players_(players) {
        for_each_formula(rules, [this](const PlacedFormula& placed) {
            keys_.emplace(&placed.formula.tokens(), placed.key);
        });
        for (const CallRule& call : rules.calls) calls_[call.name] = 0;
    }

    std::optional<RulesProblem> try_round(RoundNumber number, const PlannedHand& planned) {
        in_force_ = rules_in_part(rules_, planned.place.part);
        std::vector<Trump> trumps = trump_choices(rules_.table.suits);
        if (const auto ruled = ruled_trump(rules_, number, planned, players_)) trumps = {*ruled};
        if (!uses_trump_) trumps.resize(1);
        for (const Trump& trump : trumps) {
            const std::string suit = suit_word(trump.name);
            for (const int dealer : {0, 1}) {
                try_each_call({.cards = planned.cards,
                               .round = number_of(number),
                               .players = players_,
                               .bonus = 0,
                               .dealer = dealer,
                               .part_ends = planned.place.ends_part ? 1 : 0,
                               .trump = &suit,
                               .calls = &calls_});
            }
        }
        return problem_;
    }

private:
    [[nodiscard]] bool is_over() const { return problem_ || evaluations_left_ <= 0; }

    void try_each_call(const Situation& dealt) {
        try_each_hand(dealt, nullptr);
        for (const CallRule& call : rules_.calls) {
            // A fraction shows at two values running, and a limit at the ends.
            for (const int value : std::set{call.values.front(), call.values[1],
                                            call.values[call.values.size() - 2], call.values.back()}) {
                calls_[call.name] = value;
                if (value != 0) try_each_hand(dealt, &call);
            }
            calls_[call.name] = 0;
        }
    }

    void try_each_hand(Situation hand, const CallRule* call) {
        if (call != nullptr) hand.bonus = limits::clamped(std::int64_t{call->bonus} * calls_[call->name]);
        const std::optional<Formula>& asked = in_force_.bidding.asked;
        const std::optional<int> is_asked = asked ? value_of(*asked, with_no_entries(hand)) : 1;
        hand.has_no_bid = is_asked == 0;
        for (int bid = 0; bid <= (hand.has_no_bid ? 0 : hand.cards.value()); ++bid) {
            for (int tricks = 0; tricks <= hand.cards && !is_over(); ++tricks) {
                hand.bid = bid;
                hand.tricks = tricks;
                if (call == nullptr || !call->allowed || value_of(*call->allowed, hand) != 0) try_hand(hand);
            }
        }
    }

    static Situation with_no_entries(Situation hand) {
        hand.bid = hand.tricks = 0;
        return hand;
    }

    void try_hand(Situation hand) {
        const ScoringRules& scoring = in_force_.scoring;
        bool is_forbidden = false;
        for (const ForbidLine& line : in_force_.bidding.forbid)
            is_forbidden = value_of(line.when, hand).value_or(0) != 0 || is_forbidden;
        if (is_forbidden && !hand.has_no_bid) return;
        hand.points = hand.has_no_bid ? 0 : value_of(*formula_for(scoring, hand).formula, hand);
        if (hand.points && adds_bonus(scoring, hand.made() == 1)) *hand.points += hand.bonus.value();
        for (const ThenLine& line : scoring.then) {
            const std::optional<int> applies = line.when ? value_of(*line.when, hand) : 1;
            if (applies != 0) hand.points = applies ? value_of(line.points, hand) : std::nullopt;
        }
        if (scoring.streak > 0) hand.points.reset();
        for (const TallyRule& tally : rules_.tallies) value_of(tally.next, hand);
        if (rules_.end.out) value_of(*rules_.end.out, hand);
    }

    /// Nothing if it cannot be known, or if it fails.
    std::optional<int> value_of(const Formula& formula, const Situation& hand) {
        evaluations_left_ -= count_of(formula.tokens());
        const auto value = formula.evaluate(hand);
        if (value) return *value;
        if (value.error() != Miscalculation::not_known && !problem_)
            problem_ = unscorable_at(keys_.at(&formula.tokens()), value.error(), hand);
        return std::nullopt;
    }

    const Rules& rules_;
    int players_;
    bool uses_trump_ = uses_name(rules_, "trump");
    /// A copy of a formula shares its tokens with the original, so their address tells where it was written.
    std::map<const std::vector<std::string>*, std::string> keys_;
    NamedNumbers calls_;
    RoundRules in_force_;
    /// Counted in tokens. This many take some hundredths of a second.
    int evaluations_left_ = 3'000'000;
    std::optional<RulesProblem> problem_;
};

}  // namespace

std::optional<RulesProblem> unscorable_hand(const Rules& rules, RoundNumber round, const PlannedHand& hand,
                                            int players) {
    const ScoringRules scoring = rules_in_part(rules, hand.place.part).scoring;
    Situation tried{.cards = hand.cards, .round = number_of(round), .players = players};
    for (int bid = 0; bid <= hand.cards; ++bid) {
        for (int tricks = 0; tricks <= hand.cards; ++tricks) {
            tried.bid = bid;
            tried.tricks = tricks;
            const auto points = hand_points(scoring, tried);
            if (points || points.error() == Miscalculation::not_known) continue;
            return unscorable_at(key_in_part(rules, hand.place.part, formula_for(scoring, tried).key),
                                 points.error(), tried);
        }
    }
    return std::nullopt;
}

std::optional<RulesProblem> failing_formula(const Rules& rules, const HandPlan& plan, int players) {
    FormulaTrial trial(rules, players);
    const bool rounds_differ = uses_name(rules, "round") || uses_name(rules, "trump");
    for (auto hand = plan.begin(); hand != plan.end(); ++hand) {
        if (!rounds_differ && std::find(plan.begin(), hand, *hand) != hand) continue;
        if (auto problem = trial.try_round(round_at(static_cast<std::size_t>(hand - plan.begin())), *hand))
            return problem;
    }
    return std::nullopt;
}

}  // namespace ohhell
