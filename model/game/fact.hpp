#pragma once

#include <stdexcept>
#include <variant>
#include <vector>

#include "model/game/game.hpp"
#include "model/game/move.hpp"

namespace ohhell {

/// A new participant, who gets the next free number.
struct Joined {
    Player player;

    bool operator==(const Joined&) const = default;
};

struct Seated {
    std::vector<Participant> clockwise;
    /// Those who have left but keep their place in the ranking.
    std::vector<Participant> still_ranked{};

    bool operator==(const Seated&) const = default;
};

/// These rounds replace all from `first` on.
struct Planned {
    RoundNumber first{};
    std::vector<Round> rounds;

    bool operator==(const Planned&) const = default;
};

/// A changed bid or call has made this player's bid forbidden, so they must bid again.
struct BidWithdrawn {
    RoundNumber round{};
    Participant who{};

    bool operator==(const BidWithdrawn&) const = default;
};

struct FirstBidderChosen {
    RoundNumber round{};
    Participant who{};

    bool operator==(const FirstBidderChosen&) const = default;
};

/// Everybody in the round is asked to bid but these.
struct BiddersAsked {
    RoundNumber round{};
    std::vector<Participant> left_out;

    bool operator==(const BiddersAsked&) const = default;
};

struct RoundClosed {
    RoundNumber round{};

    bool operator==(const RoundClosed&) const = default;
};

struct RoundWritten {
    RoundNumber round{};
    Round contents;

    bool operator==(const RoundWritten&) const = default;
};

/// Something that happened. The log holds facts, not moves, so that loading a game never referees or
/// plans again. A later release with a different referee therefore cannot change an old game.
using Fact = std::variant<Joined, Seated, Planned, Enter, BidWithdrawn, CallTrump, GiveBonus, RoundClosed,
                          RoundWritten, EndGame, Event, SetStartingScore, ChangeRules, MakeCall,
                          FirstBidderChosen, BiddersAsked>;

/// A log that no referee could have written: it names a round that does not exist, say.
struct DamagedLog : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A log, or its rules, with a word that this release does not know. Code that only needs to know that the
/// log cannot be used catches DamagedLog.
struct NewerLog : DamagedLog {
    using DamagedLog::DamagedLog;
};

/// Throws DamagedLog if the fact does not fit the game.
void apply(Game& game, const Fact& fact);

}  // namespace ohhell
