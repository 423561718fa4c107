#include "db/formats/recognition/trick_counts.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>

#include "model/limits.hpp"
#include "model/numbers.hpp"

namespace ohhell {
namespace {

struct RoundTricks {
    std::int64_t tricks = 0;
    std::optional<int> cards;
    std::optional<int> highest_bid;
    bool is_complete = true;
    /// Whether every hand has its tricks or its points.
    bool is_scored = true;
};

std::vector<RoundTricks> tricks_by_round(const SheetRows& game) {
    std::map<std::optional<int>, RoundTricks> by_number;
    for (const SheetRow* row : game) {
        if (row->is_sum()) continue;
        RoundTricks& round = by_number[(*row)[Column::round].number];
        round.tricks += (*row)[Column::tricks].number.value_or(0);
        const Cell& tricks = (*row)[Column::tricks];
        const bool has_dash_for_zero =
            tricks.is_dash() || (tricks.blank && !tricks.empty() && row->has_points_or_dash());
        round.is_complete = round.is_complete && (tricks.number || has_dash_for_zero);
        round.is_scored = round.is_scored && (tricks.number || row->has_points());
        round.highest_bid = std::max(round.highest_bid, (*row)[Column::bid].number);
        if (!round.cards) round.cards = (*row)[Column::cards].number;
    }
    std::vector<RoundTricks> rounds;
    for (auto& [number, round] : by_number) {
        // Dashes may only hold the places of tricks that are yet to be counted.
        if (round.tricks == 0 && !round.is_scored) round.is_complete = false;
        // Then the empty cells stand for 0.
        if (round.is_scored && round.cards == round.tricks) round.is_complete = true;
        rounds.push_back(round);
    }
    return rounds;
}

/// Follows the tricks of a game's rounds. They should add up to the written hand size, or else rise and fall
/// as hand sizes do.
class HandSizes {
public:
    enum class Step : std::uint8_t { first, same, right, wrong };

    explicit HandSizes(const std::vector<RoundTricks>& rounds) {
        for (const RoundTricks& round : rounds) {
            if (!round.is_complete) continue;
            smallest_ = std::min(smallest_, round.tricks);
            largest_ = std::max(largest_, round.tricks);
        }
    }

    Step go_on_with(const RoundTricks& round) {
        const std::optional<std::int64_t> before = std::exchange(last_, round.tricks);
        if (round.cards) return round.tricks == *round.cards ? Step::right : Step::wrong;
        if (!before) return Step::first;
        const std::int64_t change = round.tricks - *before;
        if (round.tricks <= 0 || round.highest_bid > round.tricks || std::abs(change) > 1) return Step::wrong;
        // Only the smallest and the largest hand are played more than once in a row.
        if (change == 0)
            return round.tricks == smallest_ || round.tricks == largest_ ? Step::same : Step::wrong;
        // A game may turn at any size, but does not turn straight back.
        const bool turns = change == -direction_;
        const bool turns_again = turns && has_just_turned_;
        has_just_turned_ = turns;
        direction_ = change;
        return turns_again ? Step::wrong : Step::right;
    }

private:
    std::int64_t smallest_ = limits::max_cards;
    std::int64_t largest_ = 0;
    std::optional<std::int64_t> last_;
    std::int64_t direction_ = 0;
    bool has_just_turned_ = false;
};

}  // namespace

TrickCounts count_tricks(const SheetRows& game) {
    const std::vector<RoundTricks> rounds = tricks_by_round(game);
    const auto open = std::ranges::count_if(
        rounds, [](const RoundTricks& round) { return round.highest_bid && !round.is_complete; });
    TrickCounts counts{.has_many_open = open > 1 && 3 * open > count_of(rounds)};
    HandSizes sizes(rounds);
    for (const RoundTricks& round : rounds) {
        if (!round.is_complete) continue;
        switch (sizes.go_on_with(round)) {
            case HandSizes::Step::first: break;
            case HandSizes::Step::same: ++counts.alike; break;
            case HandSizes::Step::right: ++counts.right; break;
            case HandSizes::Step::wrong: ++counts.wrong; break;
        }
    }
    return counts;
}

}  // namespace ohhell
