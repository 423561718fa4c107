#include "db/formats/sheets/open_round_size.hpp"

#include <algorithm>
#include <vector>

#include "model/game/dealing.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

/// The sizes go on as they went, or else turn, or stay.
std::vector<int> sizes_after(std::span<const int> before) {
    if (before.empty()) return {};
    const int last = before.back();
    const int step =
        before.size() > 1 && before[before.size() - 2] != last ? last - before[before.size() - 2] : -1;
    return {last + step, last - step, last};
}

bool fits(const Rules& rules, Round round, int cards) {
    round.cards = cards;
    const auto bids_too_many = [cards](const Hand& hand) { return hand.bid > cards; };
    return Range{1, limits::max_cards}.holds(cards) && round.total(Phase::tricks) <= cards &&
           std::ranges::none_of(round.hands, bids_too_many) && !breaks_hook(rules, round);
}

}  // namespace

std::optional<int> size_of_open_round(const Rules& rules, const Round& round, std::size_t index,
                                      std::span<const int> before) {
    const HandPlan plan = plan_hands(rules, count_of(round.hands)).value_or(HandPlan{});
    if (index >= plan.size()) return std::nullopt;
    const int planned = plan[index].cards;
    if (fits(rules, round, planned)) return planned;
    for (const int cards : sizes_after(before)) {
        if (fits(rules, round, cards)) return cards;
    }
    return planned;
}

}  // namespace ohhell
