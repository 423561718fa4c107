#include "model/game/game_record.hpp"

#include <algorithm>

namespace ohhell {

GameLog GameRecord::replayed() const {
    std::vector<Entry> entries;
    entries.reserve(log.size());
    for (const TimedEntry& timed : log) entries.push_back(timed.entry);
    return {rules, entries};
}

bool GameRecord::was_played_by(const Rules& other) const {
    const auto changes_to_them = [&](const TimedEntry& timed) {
        const auto* step = std::get_if<Step>(&timed.entry);
        const auto* change = step != nullptr ? step->find<ChangeRules>() : nullptr;
        return change != nullptr && change->rules.plays_like(other);
    };
    return rules.plays_like(other) || std::ranges::any_of(log, changes_to_them);
}

}  // namespace ohhell
