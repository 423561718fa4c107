#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "model/game/fact.hpp"

namespace ohhell {

/// Opening a game, and then one for each kind of Move and of TableChange.
enum class MoveKind : std::uint8_t {
    open_game,
    enter,
    rest_took_none,
    took_all,
    call_trump,
    give_bonus,
    let_stand,
    write_round,
    end_game,
    let_bid_stand,
    adjust,
    set_starting_score,
    join,
    sit_out,
    leave,
    come_back,
    swap_seats,
    plan_rounds,
    change_dealer,
    redeal,
    change_rules,
    make_call,
};

/// One accepted move and all the facts that followed from it. Undo takes back a whole step.
struct Step {
    MoveKind move{};
    std::vector<Fact> facts{};

    /// Whether the move changed nothing.
    [[nodiscard]] bool empty() const { return facts.empty(); }

    /// The first fact of that kind; null if there is none.
    template <class Kind>
    [[nodiscard]] const Kind* find() const {
        for (const Fact& fact : facts) {
            if (const auto* found = std::get_if<Kind>(&fact)) return found;
        }
        return nullptr;
    }

    bool operator==(const Step&) const = default;
};

}  // namespace ohhell
