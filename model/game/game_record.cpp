#include "model/game/game_record.hpp"

namespace ohhell {

GameLog GameRecord::replayed() const {
    std::vector<Entry> entries;
    entries.reserve(log.size());
    for (const TimedEntry& timed : log) entries.push_back(timed.entry);
    return {rules, entries};
}

}  // namespace ohhell
