#include "model/rules/parts.hpp"

#include <algorithm>

#include "model/rules/options.hpp"

namespace ohhell {

const Part* find_part(const Rules& rules, std::optional<PartNumber> number) {
    return number && index_of(*number) < rules.parts.size() ? &rules.parts[index_of(*number)] : nullptr;
}

RoundRules rules_in_part(const Rules& rules, std::optional<PartNumber> number) {
    RoundRules merged{rules.trump, rules.bidding, rules.scoring};
    const Part* part = find_part(rules, number);
    if (part == nullptr) return merged;

    ScoringRules& scoring = merged.scoring;
    // As with a base preset, setting a general formula drops its special cases.
    if (part->own_keys.contains("scoring.made")) scoring.made_zero.reset();
    if (part->own_keys.contains("scoring.missed")) scoring.drop_kinds_of_miss();
    const auto take_if_own = [&](Option option, auto& value, const auto& own) {
        if (part->own_keys.contains(option.key)) value = own;
    };
    for_each_round_option(take_if_own, merged, part->own);

    const std::vector<ThenLine>& own_then = part->own.scoring.then;
    scoring.then.insert(scoring.then.begin(), own_then.begin(), own_then.end());
    std::ranges::copy(part->own.bidding.forbid, std::back_inserter(merged.bidding.forbid));
    return merged;
}

std::vector<RoundRules> every_kind_of_round(const Rules& rules) {
    std::vector<RoundRules> kinds{rules_in_part(rules, std::nullopt)};
    for (std::size_t i = 0; i < rules.parts.size(); ++i) kinds.push_back(rules_in_part(rules, part_at(i)));
    return kinds;
}

bool is_planned_in_parts(const Rules& rules) {
    return !std::ranges::all_of(rules.parts, &Part::at_top);
}

bool is_special(const Part& part) {
    return !part.name.empty() || !part.note.empty() || !part.own_keys.empty() || part.own != RoundRules{};
}

}  // namespace ohhell
