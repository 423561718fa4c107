#pragma once

#include <optional>
#include <string>

#include <wx/event.h>

#include "app/present/keys.hpp"

namespace ohhell::ui {

/// The key that was pressed; nothing if it is one that no command could have.
[[nodiscard]] std::optional<Key> key_of(const wxKeyEvent& event);

/// The same key by its Latin letter, if it types one of another script.
[[nodiscard]] std::optional<Key> latin_key_of(const wxKeyEvent& event);

/// A menu item's shortcut, as wxWidgets wants it after the tab in the label.
[[nodiscard]] std::string accelerator_text(const Key& key);

}  // namespace ohhell::ui
