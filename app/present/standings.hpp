#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/present/colours.hpp"
#include "app/present/player_names.hpp"
#include "db/store/games.hpp"
#include "model/game/scoreboard.hpp"

namespace ohhell {

/// How a player's hand went in the round that closed last.
struct LastHand {
    bool made = false;
    /// A tick or a cross, and a space.
    std::string tick;
    /// "+12"
    std::string points;
};

/// One player's line in the standings.
struct StandingLine {
    Participant who{};
    PlayerNames name;
    /// The player's colour, as text and as a background.
    ColourRole colour = ColourRole::text;
    ColourRole fill = ColourRole::felt;
    /// Equal results share a rank: 1, 1, 3.
    int rank = 1;
    /// "1st"
    std::string place;
    Points points = 0;
    /// The points, with a true minus sign.
    std::string total;
    /// "Leading", "5th, 23 behind" or "Left early".
    std::string position;
    /// "made 3 of 5 bids"
    std::string bids_made;
    bool has_played = false;
    bool left_early = false;
    /// The rules have put them out.
    bool is_out = false;
    /// Nothing if no round has closed, or they were not in the last one.
    std::optional<LastHand> last_hand;

    /// The badge, and then the whole name.
    [[nodiscard]] Text badge_and_name() const;
};

/// Who is ahead. Every page, printout and command that ranks a game's players shows these lines.
struct Standings {
    /// Best first.
    std::vector<StandingLine> lines;
    bool has_sole_leader = false;
    /// What the lines were made from. Scoring a long game takes a while, so the sheet and the chart use it
    /// too.
    std::shared_ptr<const Scoreboard> board{};

    [[nodiscard]] const StandingLine& of(Participant who) const;
};

/// For a game that is not stored. Every name has the colour of ordinary text.
[[nodiscard]] Standings standings_of(const Game& game);
[[nodiscard]] Standings standings_of(const SavedGame& saved);
/// For a game that has been scored already.
[[nodiscard]] Standings standings_of(const SavedGame& saved, Scoreboard board);

/// The standings in a few lines, for the family chat.
[[nodiscard]] std::string result_text(const SavedGame& saved, const std::string& game_name);

}  // namespace ohhell
