#include "db/formats/json/implied_move.hpp"

#include <algorithm>
#include <stdexcept>

#include "model/overloaded.hpp"

namespace ohhell {
namespace {

MoveKind move_noted_by(Event::Kind kind) {
    switch (kind) {
        case Event::Kind::joined: return MoveKind::join;
        case Event::Kind::sat_out: return MoveKind::sit_out;
        case Event::Kind::left: return MoveKind::leave;
        case Event::Kind::came_back: return MoveKind::come_back;
        case Event::Kind::swapped: return MoveKind::swap_seats;
        case Event::Kind::dealer_changed: return MoveKind::change_dealer;
        case Event::Kind::redealt: return MoveKind::redeal;
        case Event::Kind::replanned: return MoveKind::plan_rounds;
        case Event::Kind::adjusted: return MoveKind::adjust;
        case Event::Kind::rules_changed: return MoveKind::change_rules;
    }
    throw std::logic_error("not a kind of event");
}

}  // namespace

MoveKind implied_move(const Step& step) {
    if (step.empty()) return MoveKind::open_game;
    if (const auto* event = step.find<Event>()) return move_noted_by(event->kind);
    const auto is_entry = [](const Fact& fact) { return std::holds_alternative<Enter>(fact); };
    if (std::ranges::count_if(step.facts, is_entry) > 1) return MoveKind::rest_took_none;
    return std::visit(Overloaded{[](const Enter&) { return MoveKind::enter; },
                                 [](const FirstBidderChosen&) { return MoveKind::enter; },
                                 [](const MakeCall&) { return MoveKind::make_call; },
                                 [](const CallTrump&) { return MoveKind::call_trump; },
                                 [](const GiveBonus&) { return MoveKind::give_bonus; },
                                 [](const RoundClosed&) { return MoveKind::let_stand; },
                                 [](const RoundWritten&) { return MoveKind::write_round; },
                                 [](const EndGame&) { return MoveKind::end_game; },
                                 [](const SetStartingScore&) { return MoveKind::set_starting_score; },
                                 [](const auto&) { return MoveKind::open_game; }},
                      step.facts.front());
}

}  // namespace ohhell
