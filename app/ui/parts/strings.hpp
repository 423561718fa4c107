#pragma once

#include <string>
#include <string_view>

#include <wx/control.h>
#include <wx/string.h>

#include "app/present/reading_order.hpp"

/// Converting between our UTF-8 and wxString. Never use wxString's own conversions, which follow the locale.
namespace ohhell::ui {

[[nodiscard]] inline wxString to_wx(std::string_view text) {
    return wxString::FromUTF8(text.data(), text.size());
}
[[nodiscard]] inline std::string from_wx(const wxString& text) {
    return text.utf8_string();
}
/// For a control's label, which would swallow the & of "R&D".
[[nodiscard]] inline wxString to_label(std::string_view text) {
    return wxControl::EscapeMnemonics(to_wx(in_reading_order(text)));
}

}  // namespace ohhell::ui
