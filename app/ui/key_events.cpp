#include "app/ui/key_events.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "app/ui/parts/strings.hpp"
#include "app/ui/platform/platform.hpp"
#include "model/text.hpp"

namespace ohhell::ui {
namespace {

using KeyName = Key::Name;

struct NamedKey {
    wxKeyCode code;
    KeyName name;
    const char* accelerator;
};

constexpr std::array<NamedKey, 13> named_keys{{
    {WXK_RETURN, KeyName::enter, "Enter"},
    {WXK_NUMPAD_ENTER, KeyName::enter, "Enter"},
    {WXK_ESCAPE, KeyName::escape, "Esc"},
    {WXK_SPACE, KeyName::space, "Space"},
    {WXK_BACK, KeyName::backspace, "Back"},
    {WXK_DELETE, KeyName::del, "Del"},
    {WXK_LEFT, KeyName::left, "Left"},
    {WXK_RIGHT, KeyName::right, "Right"},
    {WXK_UP, KeyName::up, "Up"},
    {WXK_DOWN, KeyName::down, "Down"},
    {WXK_F1, KeyName::f1, "F1"},
    {WXK_F2, KeyName::f2, "F2"},
    {WXK_F11, KeyName::f11, "F11"},
}};

/// With Num Lock off, the number pad sends these, and a scorer who is looking at cards will not notice.
constexpr std::array<std::pair<wxKeyCode, const char*>, 11> number_pad_digits{{
    {WXK_NUMPAD_INSERT, "0"},
    {WXK_NUMPAD_END, "1"},
    {WXK_NUMPAD_DOWN, "2"},
    {WXK_NUMPAD_PAGEDOWN, "3"},
    {WXK_NUMPAD_LEFT, "4"},
    {WXK_NUMPAD_BEGIN, "5"},
    {WXK_CLEAR, "5"},
    {WXK_NUMPAD_RIGHT, "6"},
    {WXK_NUMPAD_HOME, "7"},
    {WXK_NUMPAD_UP, "8"},
    {WXK_NUMPAD_PAGEUP, "9"},
}};

std::string folded_character(char32_t character) {
    return character > U' ' ? text::fold(from_wx(wxString(wxUniChar(static_cast<unsigned>(character))))) : "";
}

std::string character_text(const wxKeyEvent& event) {
    for (const auto& [code, digit] : number_pad_digits) {
        if (code == event.GetKeyCode()) return digit;
    }
    // With Ctrl held, the key code is the letter whatever the layout.
    if (event.ControlDown()) return folded_character(static_cast<char32_t>(event.GetUnicodeKey()));
    const char32_t digit = platform::shifted_digit_of(event);
    return folded_character(digit != 0 ? digit : platform::character_of(event));
}

}  // namespace

std::optional<Key> key_of(const wxKeyEvent& event) {
    if (event.AltDown()) return std::nullopt;
    Key key{.control = event.ControlDown(), .shift = event.ControlDown() && event.ShiftDown()};
    const auto* named = std::ranges::find(named_keys, event.GetKeyCode(), &NamedKey::code);
    if (named != named_keys.end()) {
        key.name = named->name;
        return key;
    }
    key.character = character_text(event);
    return key.character.empty() ? std::nullopt : std::optional(key);
}

std::optional<Key> latin_key_of(const wxKeyEvent& event) {
    const char32_t letter = platform::latin_letter_of(event);
    auto key = key_of(event);
    if (!key || letter == 0) return std::nullopt;
    key->character = folded_character(letter);
    return key;
}

std::string accelerator_text(const Key& key) {
    const auto* named = std::ranges::find(named_keys, key.name, &NamedKey::name);
    const std::string name =
        named != named_keys.end() ? named->accelerator : text::capitalised(key.character);
    return std::string(key.control ? "Ctrl+" : "") + (key.shift ? "Shift+" : "") + name;
}

}  // namespace ohhell::ui
