#pragma once

#include <map>

#include "db/store/games.hpp"
#include "model/rules/presets.hpp"
#include "tests/system/temp_folder.hpp"

namespace ohhell::test {

/// A traditional game for four of a family of six, played key by key from this seed.
[[nodiscard]] std::vector<TimedEntry> traditional_log(unsigned seed);
/// The same under any rules that need no entry but bids and tricks.
[[nodiscard]] std::vector<TimedEntry> played_log(const Rules& rules, unsigned seed);
/// The keys that enter those steps.
[[nodiscard]] std::vector<std::string> keys_for(const std::vector<TimedEntry>& log);

/// Histories of so many finished games over twenty years, each made when first asked for.
class Histories {
public:
    [[nodiscard]] std::filesystem::path of(int games);
    [[nodiscard]] const TempFolder& folder() const { return folder_; }

private:
    TempFolder folder_;
};

/// Starts a game now, and plays its first `entries`.
SavedGame start_playing(Database& history, const std::vector<TimedEntry>& log, std::size_t entries,
                        const Rules& rules = default_preset().rules);

}  // namespace ohhell::test
