#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/present/call_faces.hpp"
#include "app/present/scorer.hpp"
#include "app/present/standings.hpp"
#include "app/present/text.hpp"

namespace ohhell {

/// All that one player's seat shows, from top to bottom.
struct SeatFace {
    Participant who{};
    PlayerNames name;
    ColourRole fill = ColourRole::felt;
    /// The name as it is shown. It is whole, unless the window finds that it does not fit.
    std::string heading = name.whole;
    /// "Dealer" or "Leads"
    std::string role{};
    bool deals = false;
    /// Says what the figure is. While tricks are counted, it is the bid.
    Text caption{};
    /// The bid, the tricks taken, or the points of the round that has just closed.
    Text figure{};
    /// How the hand went, or what the player needs of it.
    Text outcome{};
    /// The outcome is what the player needs.
    bool says_need = false;
    /// The player's tricks are still to be entered, and the bid is a likely answer.
    bool offers_made_it = false;
    /// The same, in a hand of one card.
    bool offers_took_it = false;
    /// Buttons for the calls that go with the bid.
    std::vector<CallFace> calls{};
    /// The calls made, for a seat without those buttons.
    Text calls_made{};
    /// "54 points"
    Text total{};
    /// "5th, 23 behind"
    Text position{};
    /// The total and the place, for a seat with only one line for both.
    Text total_and_place{};
    /// A button that takes the place of the position while a bonus is likely.
    Text bonus{};
    /// If the rules have nothing else to enter with the tricks, that button makes this call.
    std::optional<std::string> only_call{};
    /// What is typed next is about this player.
    bool is_chosen = false;

    bool operator==(const SeatFace&) const = default;
};

/// Whether, in the last round, a seat says what its player needs in order to win.
enum class Needs : bool { left_out, shown };

/// The seats of those at the table, clockwise. There must be a round in play.
[[nodiscard]] std::vector<SeatFace> seat_faces(const Scorer& scorer, const Standings& standings, Needs needs);

}  // namespace ohhell
