#include "db/store/game_writes.hpp"
#include "db/system/clock.hpp"
#include "tests/bench/baseline/bare_history.hpp"
#include "tests/bench/measure.hpp"
#include "tests/bench/parts.hpp"

namespace ohhell::bench {

void saving(Histories& histories) {
    for (const int games : {100, 1'000, 10'000}) {
        Database history(histories.of(games));
        BareHistory bare(histories.folder() / "bare.db");
        Samples ours;
        Samples baseline;
        for (unsigned seed = 0; seed < 3; ++seed) {
            const std::vector<TimedEntry> log = test::traditional_log(seed);
            SavedGame saved = test::start_playing(history, log, 0);
            for (std::size_t i = 1; i < log.size(); ++i) {
                ours.push_back(milliseconds_for([&] { append_entry(history, saved, log[i].entry, now()); }));
                baseline.push_back(milliseconds_for([&] { bare.commit_one_row(); }));
            }
        }
        report(fmt::format("Saving an entry, {} games", games), median(ours), median(baseline), "ms", 2);
    }
}

}  // namespace ohhell::bench
