#include "model/game/bonus.hpp"

#include <algorithm>
#include <cstdint>

#include "model/limits.hpp"

namespace ohhell {

Points whole_bonus(const Rules& rules, const Hand& hand) {
    std::int64_t bonus = hand.bonus;
    for (const CallRule& call : rules.calls) bonus += std::int64_t{call.bonus} * hand.call(call.name);
    return limits::clamped(bonus);
}

bool bonus_is_forfeit(const Rules& rules, const Round& round, const Hand& hand) {
    return whole_bonus(rules, hand) != 0 && hand.tricks && !hand.made() &&
           rules_in_part(rules, round.place.part).scoring.bonus == BonusRule::when_made;
}

bool takes_bonuses(const Rules& rules, const Round& round) {
    return rules_in_part(rules, round.place.part).scoring.bonus != BonusRule::none;
}

bool has_entries_after_play(const Rules& rules) {
    const auto has_bonuses = [](const Part& part) { return part.own.scoring.bonus != BonusRule::none; };
    return rules.scoring.bonus != BonusRule::none || std::ranges::any_of(rules.parts, has_bonuses) ||
           std::ranges::any_of(rules.calls, &CallRule::after);
}

}  // namespace ohhell
