#include "db/formats/sheets/extra_points.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <utility>

namespace ohhell {
namespace {

/// Whether the points include the figures of a column of bonuses or adjustments.
enum class Included : std::uint8_t { yes, no, unknown };

struct ScoredHand {
    /// The bid and the tricks.
    std::pair<int, int> play;
    std::int64_t points = 0;
    int bonus = 0;
    int adjustment = 0;

    [[nodiscard]] bool is_made() const { return play.first == play.second; }
    [[nodiscard]] bool is_plain() const { return bonus == 0 && adjustment == 0; }
};
using Extra = int ScoredHand::*;

std::vector<ScoredHand> scored_hands(const SheetRows& game, Column points) {
    std::vector<ScoredHand> hands;
    for (const SheetRow* row : game) {
        const auto figure = (*row)[points].number;
        if (!figure || !row->has_play()) continue;
        const auto under = [row](Column column) { return (*row)[column].number.value_or(0); };
        hands.push_back({{under(Column::bid), under(Column::tricks)},
                         *figure,
                         under(Column::bonus),
                         under(Column::adjustment)});
    }
    return hands;
}

/// Compares each hand that has this extra with those that have the same bid and tricks, and no extra.
Included by_like_hands(const std::vector<ScoredHand>& hands, Extra extra) {
    constexpr std::size_t past_chance = 2;
    std::map<std::pair<int, int>, std::set<std::int64_t>> plain_points;
    for (const ScoredHand& hand : hands) {
        if (hand.is_plain()) plain_points[hand.play].insert(hand.points);
    }
    std::multiset<Included> shown;
    for (const ScoredHand& hand : hands) {
        const std::set<std::int64_t>& usual = plain_points[hand.play];
        if (hand.*extra == 0 || (hand.bonus != 0 && hand.adjustment != 0) || usual.empty()) continue;
        if (usual == std::set{hand.points}) {
            shown.insert(Included::no);
        } else {
            shown.insert(usual == std::set{hand.points - hand.*extra} ? Included::yes : Included::unknown);
        }
    }
    return shown.size() >= past_chance && *shown.begin() == *shown.rbegin() ? *shown.begin()
                                                                            : Included::unknown;
}

/// A bonus that every made bid has, and no other hand, is part of the scoring. Some scoring then
/// explains the points either way, and only their size can tell.
Included by_size_of_reward(const std::vector<ScoredHand>& hands) {
    const auto has_it_if_made = [](const ScoredHand& hand) { return hand.is_made() == (hand.bonus > 0); };
    if (!std::ranges::all_of(hands, has_it_if_made)) return Included::unknown;

    // If the points included the bonus, these hands would get less than nothing, or nothing for a trick.
    const auto pays_for_tricks = [](const ScoredHand& hand) {
        return hand.is_made() && hand.points > hand.bonus;
    };
    const bool tricks_pay = std::ranges::any_of(hands, pays_for_tricks);
    const auto too_small = std::ranges::count_if(hands, [&](const ScoredHand& hand) {
        const std::int64_t least = hand.bonus + std::int64_t{tricks_pay && hand.play.first > 0 ? 1 : 0};
        return hand.is_made() && hand.adjustment == 0 && hand.points < least;
    });
    // One such hand may be a slip.
    if (too_small == 1) return Included::unknown;
    return too_small == 0 ? Included::yes : Included::no;
}

/// Whether the points leave this extra out. It has both answers if the figures do not show which.
std::vector<bool> could_be_left_out(const std::vector<ScoredHand>& hands, Extra extra) {
    if (std::ranges::count(hands, 0, extra) == std::ssize(hands)) return {false};
    Included included = by_like_hands(hands, extra);
    if (included == Included::unknown && extra == &ScoredHand::bonus) included = by_size_of_reward(hands);
    if (included == Included::unknown) return {false, true};
    return {included == Included::no};
}

}  // namespace

std::vector<LeftOut> what_may_be_left_out(const SheetRows& game, Column points) {
    if (game.front()->is_exported) return {LeftOut{}};
    const std::vector<ScoredHand> hands = scored_hands(game, points);
    std::vector<LeftOut> ways;
    for (const bool bonuses : could_be_left_out(hands, &ScoredHand::bonus)) {
        for (const bool adjustments : could_be_left_out(hands, &ScoredHand::adjustment))
            ways.push_back({bonuses, adjustments});
    }
    return ways;
}

}  // namespace ohhell
