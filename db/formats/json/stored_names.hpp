#pragma once

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>
#include <vector>

#include "model/game/game_log.hpp"
#include "model/text.hpp"

/// The names under which a log stores its phases, events, moves and facts. Never change a released one.
namespace ohhell {

template <class Value>
struct StoredName {
    const char* name;
    Value value;
};

inline constexpr auto phase_names =
    std::to_array<StoredName<Phase>>({{"bid", Phase::bid}, {"tricks", Phase::tricks}});

inline constexpr auto event_names = std::to_array<StoredName<Event::Kind>>({
    {"joined", Event::Kind::joined},
    {"sat-out", Event::Kind::sat_out},
    {"left", Event::Kind::left},
    {"came-back", Event::Kind::came_back},
    {"swapped", Event::Kind::swapped},
    {"dealer-changed", Event::Kind::dealer_changed},
    {"redealt", Event::Kind::redealt},
    {"replanned", Event::Kind::replanned},
    {"adjusted", Event::Kind::adjusted},
    {"rules-changed", Event::Kind::rules_changed},
});

inline constexpr auto move_names = std::to_array<StoredName<MoveKind>>({
    {"open-game", MoveKind::open_game},
    {"enter", MoveKind::enter},
    {"rest-took-none", MoveKind::rest_took_none},
    {"took-all", MoveKind::took_all},
    {"call-trump", MoveKind::call_trump},
    {"give-bonus", MoveKind::give_bonus},
    {"let-stand", MoveKind::let_stand},
    {"write-round", MoveKind::write_round},
    {"end-game", MoveKind::end_game},
    {"let-bid-stand", MoveKind::let_bid_stand},
    {"adjust", MoveKind::adjust},
    {"set-starting-score", MoveKind::set_starting_score},
    {"join", MoveKind::join},
    {"sit-out", MoveKind::sit_out},
    {"leave", MoveKind::leave},
    {"come-back", MoveKind::come_back},
    {"swap-seats", MoveKind::swap_seats},
    {"plan-rounds", MoveKind::plan_rounds},
    {"change-dealer", MoveKind::change_dealer},
    {"redeal", MoveKind::redeal},
    {"change-rules", MoveKind::change_rules},
    {"make-call", MoveKind::make_call},
});

/// Each kind of fact, with a blank one to read into.
inline const auto& fact_names() {
    static const auto names = std::to_array<StoredName<Fact>>({
        {"joined", Joined{{*Name::parse("?")}}},
        {"seated", Seated{}},
        {"planned", Planned{}},
        {"entered", Enter{}},
        {"bid-withdrawn", BidWithdrawn{}},
        {"trump", CallTrump{}},
        {"bonus", GiveBonus{}},
        {"closed", RoundClosed{}},
        {"written", RoundWritten{}},
        {"ended", EndGame{}},
        {"event", Event{}},
        {"starting-score", SetStartingScore{}},
        {"rules", ChangeRules{}},
        {"called", MakeCall{}},
        {"first-bidder", FirstBidderChosen{}},
        {"asked", BiddersAsked{}},
    });
    static_assert(std::tuple_size_v<decltype(names)> == std::variant_size_v<Fact>);
    return names;
}

template <class Value, std::size_t size>
const char* stored_name_of(Value value, const std::array<StoredName<Value>, size>& names) {
    const auto found = std::ranges::find(names, value, &StoredName<Value>::value);
    if (found == names.end()) throw std::logic_error("a value with no stored name");
    return found->name;
}

inline const char* stored_name_of(const Fact& fact) {
    const auto same_kind = [&](const StoredName<Fact>& each) { return each.value.index() == fact.index(); };
    return std::ranges::find_if(fact_names(), same_kind)->name;
}

std::vector<std::string> all_names(const auto& names) {
    std::vector<std::string> all;
    for (const auto& each : names) all.emplace_back(each.name);
    return all;
}

template <class Value, std::size_t size>
Value value_named(const std::string& name, const std::array<StoredName<Value>, size>& names,
                  const char* if_unknown) {
    for (const StoredName<Value>& each : names) {
        if (name == each.name) return each.value;
    }
    if (text::is_new_keyword(name, all_names(names))) throw NewerLog(name);
    throw DamagedLog(if_unknown);
}

}  // namespace ohhell
