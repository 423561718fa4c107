#include "app/ui/parts/menu_button.hpp"

#include <wx/menu.h>

#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/strings.hpp"

namespace ohhell::ui {
namespace {

void fill_menu(wxMenu& menu, const MenuEntries& entries, std::vector<const MenuEntry*>& by_id) {
    for (const MenuEntry& entry : entries) {
        if (entry.label.empty()) {
            menu.AppendSeparator();
        } else if (!entry.below.empty()) {
            auto* below = new wxMenu;
            fill_menu(*below, entry.below, by_id);
            menu.AppendSubMenu(below, to_label(entry.label));
        } else if (entry.chosen) {
            wxMenuItem* item =
                menu.Append(wxID_HIGHEST + static_cast<int>(by_id.size()), to_label(entry.label), wxString(),
                            entry.checked ? wxITEM_CHECK : wxITEM_NORMAL);
            if (entry.checked) item->Check(*entry.checked);
            by_id.push_back(&entry);
        }
    }
}

}  // namespace

void drop_menu(wxButton& button, const MenuEntries& entries) {
    std::vector<const MenuEntry*> by_id;
    wxMenu menu;
    fill_menu(menu, entries, by_id);
    if (by_id.empty()) return;
    const int id = button.GetPopupMenuSelectionFromUser(menu, {0, button.GetSize().y});
    if (id != wxID_NONE) by_id.at(static_cast<std::size_t>(id - wxID_HIGHEST))->chosen();
}

wxButton* make_menu_button(wxWindow* parent, const std::string& label, std::function<MenuEntries()> entries) {
    const auto self = std::make_shared<wxButton*>();
    *self =
        make_button(parent, label, [self, entries = std::move(entries)] { drop_menu(**self, entries()); });
    relabel_menu_button(**self, label);
    return *self;
}

void relabel_menu_button(wxButton& button, const std::string& label) {
    relabel(button, label + " ▾");
}

}  // namespace ohhell::ui
