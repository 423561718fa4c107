#pragma once

#include <variant>

#include "model/game/round.hpp"

namespace ohhell {

/// A bid, or a number of tricks taken, entered or typed over.
struct Enter {
    RoundNumber round{};
    Participant who{};
    Call call{};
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

/// Closes a round whose tricks are all in but do not add up: a miscount, or as short as the rules allow.
struct LetStand {
    RoundNumber round{};
};

/// A whole round at once, from a correction or a score sheet.
struct WriteRound {
    RoundNumber round{};
    Round contents;
    bool let_fouls_stand = false;
};

/// Stops here and counts the game. A half-played round scores nothing.
struct EndGame {
    bool operator==(const EndGame&) const = default;
};

/// What the table can ask of the referee.
using Move = std::variant<Enter, RestTookNone, TookAll, CallTrump, GiveBonus, LetStand, WriteRound, EndGame>;

}  // namespace ohhell
