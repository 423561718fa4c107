#pragma once

#include <string>
#include <variant>
#include <vector>

#include "model/game/round.hpp"
#include "model/name.hpp"

namespace ohhell {

/// A bid, or a number of tricks taken, entered or typed over.
struct Enter {
    RoundNumber round{};
    Participant who{};
    Phase phase{};
    int number = 0;

    bool operator==(const Enter&) const = default;
};

/// The tricks entered use up the hand, so the others took none.
struct RestTookNone {
    RoundNumber round{};
};

/// One player took every trick.
struct TookAll {
    RoundNumber round{};
    Participant who{};
};

struct CallTrump {
    RoundNumber round{};
    Trump trump;

    bool operator==(const CallTrump&) const = default;
};

/// Sets a player's bonus points, in the round in play or one that is closed.
struct GiveBonus {
    RoundNumber round{};
    Participant who{};
    Points points = 0;

    bool operator==(const GiveBonus&) const = default;
};

/// Sets one of a player's calls, in the round in play or one that is closed.
struct MakeCall {
    RoundNumber round{};
    Participant who{};
    std::string name;
    int value = 0;

    bool operator==(const MakeCall&) const = default;
};

/// Closes a round whose tricks are all in but do not add up: a miscount, or a shortfall that the rules allow.
struct LetStand {
    RoundNumber round{};
};

/// A whole round at once, from a correction or a score sheet.
struct WriteRound {
    RoundNumber round{};
    Round contents;
    bool let_fouls_stand = false;
    /// For a score sheet: the rules say who has no bid, whatever the hands say.
    bool asks_bidders = false;
};

/// Stops here and counts the game. A half-played round scores nothing.
struct EndGame {
    bool operator==(const EndGame&) const = default;
};

/// Enters a forbidden bid after all, since the hand was played on it.
struct LetBidStand {
    RoundNumber round{};
    Participant who{};
    int bid = 0;
};

/// Adds a penalty or a credit to a hand in the round in play or one that is closed.
struct Adjust {
    RoundNumber round{};
    Participant who{};
    Points points = 0;
    std::string note{};
};

/// Corrects a newcomer's starting score, or a total in a game that has totals only.
struct SetStartingScore {
    Participant who{};
    Points points = 0;

    bool operator==(const SetStartingScore&) const = default;
};

// These change the table from Game::next_deal() on.

struct Join {
    Name name;
    /// The newcomer sits next after this player, clockwise.
    Participant after{};
    Points starting_score = 0;
};

/// For one round.
struct SitOut {
    Participant who{};
};

struct Leave {
    Participant who{};
    /// Their total still counts in the ranking, so they can still win.
    bool keeps_place = false;
};

/// Seats somebody who had left, next after `after`. For somebody who was to sit out, it cancels that, and
/// they keep their seat.
struct ComeBack {
    Participant who{};
    Participant after{};
};

struct SwapSeats {
    Participant one{};
    Participant other{};
};

/// These hand sizes replace the rounds to come. It reopens a game that was played out.
struct PlanRounds {
    std::vector<int> cards;
};

// These change the round in play, and with it the dealers of the later rounds.

/// Somebody else dealt. The bids that are in stand.
struct ChangeDealer {
    Participant dealer{};
};

/// The same dealer deals again, to whoever is at the table now. Bids, tricks, calls, bonuses and a turned
/// trump are cleared.
struct Redeal {};

/// The whole game is scored by these rules, the rounds already played too. Their hands and their trumps apply
/// from Game::next_deal() on, and new hands replace any plan that the table has made. Rules without bonuses
/// take away the bonuses given, and the same goes for calls. As a fact, it only replaces the rules.
struct ChangeRules {
    Rules rules;

    bool operator==(const ChangeRules&) const = default;
};

using TableChange =
    std::variant<Join, SitOut, Leave, ComeBack, SwapSeats, PlanRounds, ChangeDealer, Redeal, ChangeRules>;

/// What the table can ask of the referee.
using Move = std::variant<Enter, RestTookNone, TookAll, CallTrump, GiveBonus, LetStand, WriteRound, EndGame,
                          LetBidStand, Adjust, SetStartingScore, MakeCall, TableChange>;

}  // namespace ohhell
