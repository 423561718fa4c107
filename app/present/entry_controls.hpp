#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/present/call_faces.hpp"
#include "app/present/commands.hpp"
#include "app/present/scorer.hpp"
#include "app/present/standings.hpp"

namespace ohhell {

/// The buttons with which a number is entered: one for each number from 0 to the hand size.
struct KeypadFace {
    Phase phase = Phase::bid;
    int cards = 0;
    /// The bids that the chosen player may not make.
    std::vector<int> forbidden;
    /// The only number of tricks that the chosen player can have taken.
    std::optional<int> suggested;
    /// The chosen player's calls, where there are too many for the seats.
    std::vector<CallFace> calls{};
};

/// There must be a round in play.
[[nodiscard]] KeypadFace keypad_face(const Scorer& scorer);

/// What stands under the keypad.
struct FooterFace {
    /// "Undo Cy’s bid"
    std::string undo;
    /// "Cy’s bid"; empty if there is nothing to undo.
    std::string last_step;
    bool can_undo = false;
    /// Empty if there is nothing to redo.
    std::string redo;
    /// What the table most likely wants next, if that is not a number.
    std::optional<Command> next_step;
    /// The next step would break a rule, so its button must not stand out.
    bool next_step_is_foul = false;
    /// Shown when there is no next step.
    std::string hint;
    /// "Dad made the bid"; empty unless tricks are asked for.
    std::string made_it;
};

[[nodiscard]] FooterFace footer_face(const Scorer& scorer, const Standings& standings);

}  // namespace ohhell
