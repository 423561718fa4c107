#include "model/rules/likely_points.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <numbers>
#include <numeric>
#include <set>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "model/limits.hpp"
#include "model/rules/common_formulas.hpp"

namespace ohhell {
namespace {

constexpr int highest_usual_bid = 13;
constexpr int furthest_usual_miss = 6;
constexpr int usual_most_cards = 10;
constexpr double usual_bid = 1.7;
/// There are more rare formulas than usual ones, so one of those must fit better by this much.
constexpr double luck_of_a_rare_formula = 4;

double chance_of_count(int count, double usual) {
    return std::pow(usual / (usual + 1), count) / (usual + 1);
}

/// Half of all bids are made. Each further trick off is a third as likely.
double chance_of_tricks(int bid, int tricks) {
    const int off = std::abs(bid - tricks);
    return off == 0 ? 0.5 : std::pow(1.0 / 3, off) / (off > bid ? 1 : 2);
}

/// One way in which a formula gives some number of points.
struct WayToScore {
    std::size_t formula = 0;
    int bid = 0;
    int tricks = 0;
    /// Nothing if it makes no difference.
    std::optional<int> cards{};

    /// The chance of this, given what is known of the hand.
    [[nodiscard]] double chance_for(const PossiblePoints& hand) const {
        if (hand.bid.value_or(bid) != bid || hand.tricks.value_or(tricks) != tricks) return 0;
        if (hand.cards && (std::max(bid, tricks) > *hand.cards || cards.value_or(*hand.cards) != *hand.cards))
            return 0;
        return (hand.bid ? 1 : chance_of_count(bid, usual_bid)) *
               (hand.tricks ? 1 : chance_of_tricks(bid, tricks)) *
               (cards && !hand.cards ? 1.0 / usual_most_cards : 1);
    }
};

/// The formulas that houses use, and every way in which each gives any number of points.
class UsualScorings {
public:
    UsualScorings() {
        std::vector<Formula> made = common_formulas(Outcome::made);
        for (const int base : {5, 10, 15, 20, 25, 50}) {
            for (const int each : {0, 1, 2, 3, 5, 10, 20, 50})
                made.emplace_back(std::to_string(base) + " + " + std::to_string(each) + "*bid");
        }
        for (const Formula& formula : made) add_made(formula, formula);
        for (const char* formula : {"10 + bid", "10*bid", "20*bid", "10 + 10*bid"}) {
            for (const Formula& zero : common_formulas(Outcome::made_zero)) add_made(Formula(formula), zero);
        }
        add_rare_formulas_for_made();
        for (const char* formula : {"1 + bid", "2 + bid", "3 + bid"})
            add_small_made(formula, PointsMayBe::usual);
        for (const char* formula : {"bid", "1", "0"}) add_small_made(formula, PointsMayBe::like_counts);
        made_count = count;
        for (const Formula& formula : common_formulas(Outcome::missed)) add_missed(formula, formula);
        add_missed(Formula("-10*off"), Formula("-10*cards"));
        for (const char* formula : {"-1", "-5", "-20*off", "10*tricks"})
            add_missed(Formula(formula), Formula(formula));
        for (const char* formula : {"-4*off", "-6*off", "-7*off", "-8*off"}) {
            rare.insert(count);
            add_missed(Formula(formula), Formula(formula));
        }
        // Where the lowest total wins.
        for (const char* formula : {"off", "off*(off + 1)/2", "10 + off"}) {
            rare.insert(count);
            small_.emplace(count, PointsMayBe::like_counts);
            add_missed(Formula(formula), Formula(formula));
        }
    }

    /// Small figures of any kind fit the formulas that give few points, unless the bids are there to check
    /// them.
    [[nodiscard]] bool applies(std::size_t formula, const PossiblePoints& hand, PointsMayBe points) const {
        const auto found = small_.find(formula);
        return found == small_.end() || (hand.bid && points >= found->second);
    }

    std::unordered_multimap<Points, WayToScore> ways;
    /// The formulas for a bid made come first.
    std::size_t made_count = 0;
    std::size_t count = 0;
    /// The formulas that few houses use. Without them, such a house's running totals may pass for the points
    /// of another.
    std::set<std::size_t> rare;

private:
    /// The formulas that give few points, and what the points must be allowed to be for each to apply.
    std::map<std::size_t, PointsMayBe> small_;

    void add_small_made(const char* formula, PointsMayBe needed) {
        rare.insert(count);
        small_.emplace(count, needed);
        add_made(Formula(formula), Formula(formula));
    }

    void add_rare_formulas_for_made() {
        constexpr int highest_base = 30;
        constexpr int most_for_a_trick = 6;
        for (int base = 6; base <= highest_base; ++base) {
            for (int each = 1; each <= most_for_a_trick; ++each) {
                const Formula formula(std::to_string(base) + " + " + std::to_string(each) + "*bid");
                rare.insert(count);
                add_made(formula, formula);
            }
        }
    }

    void add_made(const Formula& formula, const Formula& for_zero) {
        for (int bid = 0; bid <= highest_usual_bid; ++bid) add_ways(bid == 0 ? for_zero : formula, bid, bid);
        ++count;
    }

    void add_missed(const Formula& formula, const Formula& for_zero) {
        for (int bid = 0; bid <= usual_most_cards; ++bid) {
            for (int tricks = std::max(0, bid - furthest_usual_miss); tricks <= bid + furthest_usual_miss;
                 ++tricks) {
                if (tricks != bid) add_ways(bid == 0 ? for_zero : formula, bid, tricks);
            }
        }
        ++count;
    }

    void add_ways(const Formula& formula, int bid, int tricks) {
        const bool uses_cards = formula.uses("cards");
        for (int cards = 1; cards <= (uses_cards ? highest_usual_bid : 1); ++cards) {
            if (const auto points = formula.evaluate({bid, tricks, cards}))
                ways.emplace(*points, WayToScore{count, bid, tricks,
                                                 uses_cards ? std::optional(cards) : std::nullopt});
        }
    }
};

/// Hands that are alike, with the chance of their points under each formula.
struct AlikeHands {
    int count = 0;
    double by_chance = 0;
    std::vector<double> by_formula{};
};

/// Any one figure may be a slip, so none counts without limit against a scoring.
double evidence_of_ratio(double times_as_likely) {
    constexpr double slips = 0.05;
    return std::log(slips + (1 - slips) * times_as_likely);
}

double evidence_under(const std::vector<AlikeHands>& all, std::size_t made, std::size_t missed) {
    double evidence = 0;
    for (const AlikeHands& hands : all)
        evidence += hands.count *
                    evidence_of_ratio((hands.by_formula[made] + hands.by_formula[missed]) / hands.by_chance);
    return evidence;
}

/// Whatever the scoring, a game's hands have only a few different numbers of points.
double evidence_of_repeats(std::span<const PossiblePoints> hands) {
    constexpr double weight_of_a_new_figure = 4;
    std::map<Points, int> times;
    double evidence = 0;
    int seen = 0;
    for (const PossiblePoints& hand : hands) {
        const double by_chance = std::exp(log_chance_of_figure(hand.points));
        evidence += std::log((times[hand.points]++ / by_chance + weight_of_a_new_figure) /
                             (seen++ + weight_of_a_new_figure));
    }
    return evidence;
}

}  // namespace

double log_chance_of_figure(Points figure) {
    // The chances of all whole numbers add up to about 1.
    constexpr double spread = 5;
    return std::log(spread / 2) - 2 * std::log(std::abs(static_cast<double>(figure)) + spread);
}

double chance_of_hand(int bid, int tricks) {
    return chance_of_count(bid, usual_bid) * chance_of_tricks(bid, tricks);
}

double evidence_of_figure(Points figure, double chance) {
    return evidence_of_ratio(chance / std::exp(log_chance_of_figure(figure)));
}

double evidence_of_count(int count, double usual) {
    constexpr double impossible = -6;
    if (count < 0 || count > limits::max_cards) return impossible;
    return std::max(impossible, std::log(chance_of_count(count, usual)) - log_chance_of_figure(count));
}

double evidence_of_points(std::span<const PossiblePoints> hands, PointsMayBe points) {
    static const UsualScorings usual;
    std::vector<AlikeHands> all;
    std::map<std::tuple<Points, std::optional<int>, std::optional<int>, std::optional<int>>, std::size_t>
        places;
    for (const PossiblePoints& hand : hands) {
        const auto [place, is_new] =
            places.try_emplace({hand.points, hand.bid, hand.tricks, hand.cards}, all.size());
        if (is_new) {
            all.push_back({0, std::exp(log_chance_of_figure(hand.points)), std::vector<double>(usual.count)});
            for (auto [way, end] = usual.ways.equal_range(hand.points); way != end; ++way) {
                if (usual.applies(way->second.formula, hand, points))
                    all.back().by_formula[way->second.formula] += way->second.chance_for(hand);
            }
        }
        ++all[place->second].count;
    }

    // The best formula for a bid made hardly depends on the one for a miss, so they are chosen in turn.
    std::size_t made = 0;
    std::size_t missed = usual.made_count;
    const auto evidence_for = [&](std::size_t for_made, std::size_t for_missed) {
        return evidence_under(all, for_made, for_missed) -
               (usual.rare.contains(for_made) || usual.rare.contains(for_missed) ? luck_of_a_rare_formula
                                                                                 : 0);
    };
    double best = evidence_for(made, missed);
    for (std::size_t turn = 0; turn < usual.count + usual.made_count; ++turn) {
        const std::size_t formula = turn % usual.count;
        const bool is_for_made = formula < usual.made_count;
        const double evidence = is_for_made ? evidence_for(formula, missed) : evidence_for(made, formula);
        if (evidence <= best) continue;
        best = evidence;
        (is_for_made ? made : missed) = formula;
    }
    return std::max(0.0, std::max(best, evidence_of_repeats(hands)) - evidence_by_luck);
}

bool may_be_one_round(std::span<const Points> scores) {
    return !scores.empty() && std::ranges::min(scores) <= most_for_a_miss &&
           std::ranges::max(scores) <= most_for_a_round;
}

double evidence_of_whole_games(std::span<const Points> figures) {
    constexpr Points least_usual_total = 10;
    const auto count = static_cast<double>(figures.size());
    if (4 * std::ranges::count_if(figures, [](Points figure) { return figure < least_usual_total; }) >=
        std::ssize(figures))
        return 0;
    // Where a game's total can be below 0, the best totals are far above one round's points.
    constexpr Points most_for_a_usual_round = 30;
    if (std::ranges::min(figures) < 0 && std::ranges::max(figures) <= most_for_a_usual_round) return 0;
    double mean = 0;
    // Under some scorings every total is a multiple of 5 or 10.
    std::int64_t unit = 0;
    for (const Points figure : figures) {
        mean += figure / count;
        unit = std::gcd(unit, std::int64_t{figure});
    }
    double variance = 0;
    for (const Points figure : figures) variance += (figure - mean) * (figure - mean) / count;
    // A made bid is worth so much that totals are never closer together than this.
    const double deviation = std::max({std::sqrt(variance), mean / 4, static_cast<double>(unit)});
    const double at_mean =
        std::log(static_cast<double>(unit) / (deviation * std::sqrt(2 * std::numbers::pi)));
    double evidence = -evidence_by_luck;
    for (const Points figure : figures)
        evidence += at_mean - std::pow((figure - mean) / deviation, 2) / 2 - log_chance_of_figure(figure);
    return std::max(0.0, evidence);
}

}  // namespace ohhell
