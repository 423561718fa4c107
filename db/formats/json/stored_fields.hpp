#pragma once

#include <optional>
#include <vector>

#include "model/game/fact.hpp"

/// Each stored struct lists its fields once, for both reading and writing. `field(key, member)` must be
/// there; `field(key, member, absent)` is left out when it has the value `absent`.
namespace ohhell {

void fields(Hand& hand, auto& field) {
    field("who", hand.who);
    field("bid", hand.bid, std::nullopt);
    field("tricks", hand.tricks, std::nullopt);
    field("bonus", hand.bonus, 0);
    field("adjustment", hand.adjustment, 0);
    field("no_bid", hand.has_no_bid, false);
    field("calls", hand.calls, NamedNumbers());
}

void fields(Round& round, auto& field) {
    field("cards", round.cards);
    field("dealer", round.dealer, std::nullopt);
    field("hands", round.hands);
    field("trump", round.trump, std::nullopt);
    field("forehead", round.forehead, false);
    field("tie_break", round.tie_break, false);
    field("cut_from", round.cut_from, std::nullopt);
    field("closed", round.closed, false);
    field("first", round.first, std::nullopt);
    field("part", round.place.part, std::nullopt);
    field("ends_part", round.place.ends_part, false);
}

void fields(Joined& fact, auto& field) {
    field("name", fact.player.name);
    field("starting_score", fact.player.starting_score, 0);
}

void fields(Seated& fact, auto& field) {
    field("clockwise", fact.clockwise);
    field("still_ranked", fact.still_ranked, std::vector<Participant>());
}

void fields(Planned& fact, auto& field) {
    field("first", fact.first);
    field("rounds", fact.rounds);
}

void fields(Enter& fact, auto& field) {
    field("round", fact.round);
    field("who", fact.who);
    field("call", fact.phase);
    field("number", fact.number);
}

void fields(BidWithdrawn& fact, auto& field) {
    field("round", fact.round);
    field("who", fact.who);
}

void fields(CallTrump& fact, auto& field) {
    field("round", fact.round);
    field("trump", fact.trump);
}

void fields(GiveBonus& fact, auto& field) {
    field("round", fact.round);
    field("who", fact.who);
    field("points", fact.points);
}

void fields(RoundClosed& fact, auto& field) {
    field("round", fact.round);
}

void fields(RoundWritten& fact, auto& field) {
    field("round", fact.round);
    field("contents", fact.contents);
}

void fields(EndGame& /*fact*/, auto& /*field*/) {}

void fields(Event& fact, auto& field) {
    field("kind", fact.kind);
    field("round", fact.round);
    field("who", fact.who, Participant{});
    field("other", fact.other, Participant{});
    field("amount", fact.amount, 0);
    field("note", fact.note, "");
}

void fields(SetStartingScore& fact, auto& field) {
    field("who", fact.who);
    field("points", fact.points);
}

void fields(ChangeRules& fact, auto& field) {
    field("toml", fact.rules);
}

void fields(MakeCall& fact, auto& field) {
    field("round", fact.round);
    field("who", fact.who);
    field("name", fact.name);
    field("value", fact.value);
}

void fields(FirstBidderChosen& fact, auto& field) {
    field("round", fact.round);
    field("who", fact.who);
}

void fields(BiddersAsked& fact, auto& field) {
    field("round", fact.round);
    field("left_out", fact.left_out);
}

}  // namespace ohhell
