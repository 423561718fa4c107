#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/present/prompt.hpp"
#include "app/present/scorer.hpp"
#include "app/present/standings.hpp"

namespace ohhell {

enum class ButtonLook : std::uint8_t { ordinary, prominent, struck, chosen, red };

/// Something that a phone can tap. A phone can do nothing but press the buttons that it is offered.
struct PhoneButton {
    /// Tells it from the phone's other buttons.
    std::string id;
    std::string label;
    /// Empty if the button is shown but cannot be pressed.
    ScorerAction action{};
    ButtonLook look = ButtonLook::ordinary;
    /// For a screen reader, if the label is only a sign.
    std::string spoken{};
    /// Small words under the label, such as what Undo would take back.
    std::string detail{};
    /// The bid or the tricks that it enters.
    std::optional<int> number{};
};

/// The banner of one phone, and its buttons.
struct PhoneControls {
    Prompt prompt;
    /// Whom the buttons are about.
    std::optional<Participant> chosen{};
    std::vector<PhoneButton> trumps{};
    std::vector<PhoneButton> calls{};
    std::vector<PhoneButton> keypad{};
    std::vector<PhoneButton> actions{};
    /// A tap on a player's row. Their ids are those of choice_id().
    std::vector<PhoneButton> choices{};

    /// Null if there is no such button.
    [[nodiscard]] const PhoneButton* find(const std::string& id) const;
};

inline constexpr const char* undo_id = "undo";
inline constexpr const char* redo_id = "redo";
[[nodiscard]] std::string choice_id(Participant who);

/// For a player's own phone, which enters their bid and their calls. A bid can be changed while it is secret.
/// `own_bids` are those that this phone has entered in this round. It is shown no other secret bid.
[[nodiscard]] PhoneControls controls_for_seat(const Scorer& scorer, Participant who,
                                              const std::set<int>& own_bids);
[[nodiscard]] PhoneControls controls_for_scorer(const Scorer& scorer, const Standings& standings);

}  // namespace ohhell
