#include "model/game/new_plan.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>

#include "model/rules/rule_formulas.hpp"

namespace ohhell {
namespace {

/// For each planned round, the old one that it stands for: the longest common subsequence of their sizes.
std::vector<const Round*> matching_rounds(const std::vector<Round>& old, const std::vector<Round>& planned) {
    std::vector longest(old.size() + 1, std::vector(planned.size() + 1, 0));
    for (std::size_t from = old.size(); from-- > 0;) {
        for (std::size_t to = planned.size(); to-- > 0;) {
            longest[from][to] = old[from].cards == planned[to].cards
                                    ? longest[from + 1][to + 1] + 1
                                    : std::max(longest[from + 1][to], longest[from][to + 1]);
        }
    }
    std::vector<const Round*> matches(planned.size());
    for (std::size_t from = 0, to = 0; from < old.size() && to < planned.size();) {
        // If neither has a match further on, this round has only been given another size.
        if (old[from].cards == planned[to].cards || longest[from + 1][to + 1] == longest[from][to]) {
            matches[to++] = &old[from++];
        } else if (longest[from + 1][to] == longest[from][to]) {
            ++from;
        } else {
            ++to;
        }
    }
    return matches;
}

}  // namespace

void move_to_part(Round& round, PlaceInParts place) {
    if (place.part != round.place.part) round.trump.reset();
    round.place = place;
}

void keep_special_rounds(const Rules& rules, const std::vector<Round>& old, std::vector<Round>& planned) {
    const bool marks_ends = marks_ends_of_parts(rules);
    if (rules.parts.empty() && !marks_ends) return;
    const std::vector<const Round*> matches = matching_rounds(old, planned);
    for (std::size_t i = 0; i < planned.size(); ++i) {
        std::optional<PartNumber> part;
        const auto later = std::find_if(matches.begin() + static_cast<std::ptrdiff_t>(i), matches.end(),
                                        [](const Round* match) { return match != nullptr; });
        if (matches[i] != nullptr ||
            (i > 0 && later != matches.end() && (*later)->place.part == planned[i - 1].place.part))
            part = (*later)->place.part;
        move_to_part(planned[i], {part});
        const bool was_on_forehead = matches[i] != nullptr && matches[i]->forehead;
        const Part* rule = find_part(rules, part);
        planned[i].forehead =
            (rule != nullptr && rule->forehead) ||
            (planned[i].cards == 1 && (was_on_forehead || rules.hands.forehead == Forehead::all));
    }
    for (auto round = planned.begin(); marks_ends && round != planned.end(); ++round) {
        const auto shares_part = [&](const Round& other) { return other.place.part == round->place.part; };
        round->place.ends_part = std::none_of(round + 1, planned.end(), shares_part);
    }
}

}  // namespace ohhell
