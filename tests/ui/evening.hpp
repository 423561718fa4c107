#pragma once

#include "db/store/game_list.hpp"
#include "db/system/clock.hpp"
#include "tests/db/sample_games.hpp"
#include "tests/ui/driver/desktop.hpp"
#include "tests/ui/driver/fingers.hpp"
#include "tests/ui/driver/gui_thread.hpp"
#include "tests/ui/driver/user.hpp"

namespace ohhell::test {

inline const Strings three{"Ann", "Ben", "Cy"};
inline const Strings four{"Ann", "Ben", "Cy", "Dee"};

/// The keys for the rounds of sample_game(): bids, then tricks, each in bidding order.
inline constexpr std::array sample_keys{"000010", "210200", "110111"};

inline Rules hands_of(const std::string& sizes, const std::string& more = "") {
    return house_rules("[hands]\nlist = [" + sizes + "]\n" + more);
}

/// The bids, or tricks, of a stored round in the order first seated: "1 - 0" where the second is not in.
inline std::string entered(const Game& game, int round, Phase phase) {
    std::string all;
    for (const Participant who : game.participants()) {
        const Hand* hand = game.round(static_cast<RoundNumber>(round)).hand_of(who);
        all += (all.empty() ? "" : " ") +
               (hand != nullptr && (*hand)[phase] ? std::to_string(*(*hand)[phase]) : "-");
    }
    return all;
}

}  // namespace ohhell::test
