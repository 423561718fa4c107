#pragma once

#include <wx/button.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace ohhell::ui {

/// With no label it is a separator.
struct MenuEntry {
    std::string label{};
    std::function<void()> chosen{};
    std::optional<bool> checked{};
    std::vector<MenuEntry> below{};
};
using MenuEntries = std::vector<MenuEntry>;

/// Drops a menu from the button, and does what is chosen.
void drop_menu(wxButton& button, const MenuEntries& entries);

/// A button that drops a menu. The entries are asked for only then, so a page need not look them up to open.
wxButton* make_menu_button(wxWindow* parent, const std::string& label, std::function<MenuEntries()> entries);
void relabel_menu_button(wxButton& button, const std::string& label);

}  // namespace ohhell::ui
