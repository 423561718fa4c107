#include "model/rules/short_games.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

#include "model/rules/common_formulas.hpp"
#include "model/rules/likely_points.hpp"
#include "model/rules/options.hpp"

namespace ohhell {
namespace {

constexpr int most_rounds = 6;
constexpr int cards_in_a_hand = 7;
constexpr Range likely_totals{-100, 250};

/// The chance of each of the likely totals.
class Chances {
public:
    [[nodiscard]] double of(Points total) const {
        return likely_totals.holds(total) ? chances_[place_of(total)] : 0;
    }

    void add(Points total, double chance) {
        if (likely_totals.holds(total)) chances_[place_of(total)] += chance;
    }

private:
    static std::size_t place_of(Points total) {
        return static_cast<std::size_t>(total - likely_totals.least);
    }

    std::vector<double> chances_ = std::vector<double>(place_of(likely_totals.most) + 1);
};

std::map<Points, double> chances_in_one_round(const Formula& made, const Formula& missed) {
    std::map<Points, double> chances;
    for (int bid = 0; bid <= cards_in_a_hand; ++bid) {
        for (int tricks = 0; tricks <= cards_in_a_hand; ++tricks) {
            if (const auto points = (bid == tricks ? made : missed).evaluate({bid, tricks, cards_in_a_hand}))
                chances[*points] += chance_of_hand(bid, tricks);
        }
    }
    return chances;
}

Chances after_another_round(const Chances& so_far, const std::map<Points, double>& round) {
    Chances next;
    for (Points total = likely_totals.least; total <= likely_totals.most; ++total) {
        if (so_far.of(total) == 0) continue;
        for (const auto& [points, chance] : round) next.add(total + points, so_far.of(total) * chance);
    }
    return next;
}

/// A family's games may all have the same number of rounds, or each any number up to `most_rounds`.
void add_kinds_of_game(std::vector<Chances>& kinds, const std::map<Points, double>& round) {
    Chances any_length;
    Chances so_far;
    so_far.add(0, 1);
    for (int rounds = 1; rounds <= most_rounds; ++rounds) {
        so_far = after_another_round(so_far, round);
        // Two rounds under one scoring are too much like one round under another, and nobody plays only two.
        if (rounds > 2) kinds.push_back(so_far);
        for (Points total = likely_totals.least; total <= likely_totals.most; ++total)
            any_length.add(total, so_far.of(total) / most_rounds);
    }
    kinds.push_back(std::move(any_length));
}

std::vector<Chances> kinds_of_short_game() {
    std::vector<Chances> kinds;
    std::vector<Formula> for_made = common_formulas(Outcome::made);
    // Under this one, even long games have low totals.
    for_made.emplace_back("1 + bid");
    for (const Formula& made : for_made) {
        for (const Formula& missed : common_formulas(Outcome::missed))
            add_kinds_of_game(kinds, chances_in_one_round(made, missed));
    }
    return kinds;
}

}  // namespace

double evidence_of_short_games(std::span<const Points> figures) {
    static const std::vector<Chances> kinds = kinds_of_short_game();
    std::map<Points, int> times;
    for (const Points figure : figures) ++times[figure];
    double best = 0;
    for (const Chances& chances : kinds) {
        double evidence = -evidence_by_luck;
        for (const auto& [figure, count] : times)
            evidence += count * evidence_of_figure(figure, chances.of(figure));
        best = std::max(best, evidence);
    }
    return best;
}

}  // namespace ohhell
