#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

class wxKeyEvent;
class wxTextCtrl;
class wxWindow;

/// Keys, the focus, and typing in fields.
namespace ohhell::ui::platform {

/// One key on the keyboard. It is the same for a press and its release, whatever other keys are held.
enum class PhysicalKey : std::uint32_t {};

[[nodiscard]] PhysicalKey physical_key_of(const wxKeyEvent& key);
/// When the key was pressed, on a steady clock. Call it only while the press is being handled.
[[nodiscard]] std::chrono::milliseconds time_of_press(const wxKeyEvent& key);

/// The character that a key types in the user's keyboard layout, or 0 if it types none.
[[nodiscard]] char32_t character_of(const wxKeyEvent& key);

/// The digit that a key types with Shift, as the top row of a French keyboard does. 0 if it types none.
[[nodiscard]] char32_t shifted_digit_of(const wxKeyEvent& key);
/// For a key that types a letter of another script, such as Russian or Greek: the Latin letter that is also
/// printed on it. 0 for any other key.
[[nodiscard]] char32_t latin_letter_of(const wxKeyEvent& key);

/// Call just before a window closes. If it has the keyboard, `next` gets that at once, and also the keys that
/// have been typed and not yet handled.
void hand_over_keyboard(wxWindow& closing, wxWindow& next);

/// Whether the focus is in this control or in any part of it.
[[nodiscard]] bool has_focus(const wxWindow& control);

/// Whether Enter on a drop-down list opens it. Elsewhere it presses the form's default button.
[[nodiscard]] bool enter_opens_lists();

/// Makes Tab move on from a field of several lines, instead of being typed into it.
void let_tab_leave(wxTextCtrl& field);
/// While the user types, lists the `names` that begin with what is typed, unless it is a whole name already.
/// Nothing is filled in until a name is picked, so Ann never becomes Anne.
void complete_from(wxTextCtrl& field, const std::vector<std::string>& names);
/// Calls `entered` when Enter is pressed in the field, or a name is picked from its list.
void on_enter(wxTextCtrl& field, std::function<void()> entered);

}  // namespace ohhell::ui::platform
