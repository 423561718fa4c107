#pragma once

#include <memory>

#include "app/session/session.hpp"
#include "db/system/clock.hpp"
#include "tests/app/test_loop.hpp"
#include "tests/db/history_file.hpp"
#include "tests/db/sample_games.hpp"

namespace ohhell::test {

/// A session on a real history.
struct Sitting : HistoryFile {
    TestLoop loop;
    Session session{file, Settings(), loop};

    /// The last named deals.
    std::shared_ptr<LiveGame> start(const Rules& rules = three_hands(),
                                    const Strings& players = {"Ann", "Ben", "Cy"}) {
        return must(session.start({rules, {named(players), participant_at(players.size() - 1)}}));
    }
    std::shared_ptr<LiveGame> open(const Table& table) {
        return session.open(store(session.history(), table, now()).id);
    }
    /// As another program would read it.
    [[nodiscard]] SavedGame on_disk(const LiveGame& live) const {
        Database other(file);
        return load_game(other, live.saved().id);
    }
};

inline Enter first_round_bid(Participant who, int number) {
    return {round_at(0), who, Phase::bid, number};
}

}  // namespace ohhell::test
