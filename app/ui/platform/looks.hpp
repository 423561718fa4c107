#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "app/present/colours.hpp"

class wxButton;

namespace ohhell::ui {

/// The kinds of button.
enum class Look : std::uint8_t {
    ordinary,
    /// Filled green: the usual next step.
    primary,
    /// With no border or fill until the pointer is over it.
    quiet,
    /// Small, with round ends.
    chip,
    /// A number on the keypad, while bids are entered.
    bid_key,
    /// A number on the keypad, while tricks are entered.
    tricks_key,
    /// White like a playing card, in both themes.
    suit,
};

}  // namespace ohhell::ui

/// Giving the system's controls our colours and shapes.
namespace ohhell::ui::platform {

/// Colours all controls, present and future, for the light or the dark theme. Text that is already set keeps
/// its colours until it is set again.
void set_shade(Shade shade);
[[nodiscard]] Shade shade();

/// Whether the system's own controls are light or dark just now.
[[nodiscard]] Shade system_shade();
/// Has the system draw its own controls light or dark. With nothing `wanted`, its theme decides.
void ask_system_for(std::optional<Shade> wanted);
/// Calls `told` with whether the user has asked the desktop for dark windows: once the desktop has answered,
/// and again at each change. It is never called on a desktop that has no such setting.
void watch_dark_preference(std::function<void(bool)> told);

void set_look(wxButton& button, Look look);
/// Lets a button's text reach its border, and lets the button be as small as it is told to be.
void remove_padding(wxButton& button);
/// Neither Tab nor a click gives the button the focus.
void never_focus(wxButton& button);
/// Tints a button to show that what it stands for, such as a filter, is switched on.
void set_highlighted(wxButton& button, bool highlighted);
/// Fills a quiet button with a player's colour, under white text. Call it once for a button.
void fill_with(wxButton& button, PlayerColour colour);

}  // namespace ohhell::ui::platform
