#include "app/ui/menus.hpp"

#include <string>
#include <vector>

#include <wx/menu.h>

#include "app/present/commands.hpp"
#include "app/ui/key_events.hpp"
#include "app/ui/main_frame.hpp"
#include "app/ui/parts/strings.hpp"

namespace ohhell::ui {
namespace {

void add_item(MainFrame& frame, wxMenu& menu, const MenuItem& item) {
    const std::string shortcut = item.shortcut ? '\t' + accelerator_text(*item.shortcut) : "";
    wxMenuItem* added = menu.Append(wxID_ANY, to_wx(item.label + shortcut));
    const Command command = item.command;
    frame.Bind(
        wxEVT_MENU, [&frame, command](wxCommandEvent& /*event*/) { frame.page().run(command); },
        added->GetId());

    // An item is greyed only while its menu is open. One left grey would keep its shortcut from working.
    const auto grey_while_open = [&frame, added, command](wxMenuEvent& event) {
        if (added->GetMenu() == event.GetMenu())
            added->Enable(event.GetEventType() == wxEVT_MENU_CLOSE || frame.page().can(command));
        event.Skip();
    };
    frame.Bind(wxEVT_MENU_OPEN, grey_while_open);
    frame.Bind(wxEVT_MENU_CLOSE, grey_while_open);
}

}  // namespace

void add_menus(MainFrame& frame) {
    auto* bar = new wxMenuBar;
    for (const Menu& wanted : menu_bar()) {
        auto* menu = new wxMenu;
        bar->Append(menu, to_wx(wanted.title));
        for (const std::vector<MenuItem>& group : wanted.groups) {
            if (menu->GetMenuItemCount() > 0) menu->AppendSeparator();
            for (const MenuItem& item : group) add_item(frame, *menu, item);
        }
    }
    frame.SetMenuBar(bar);
}

}  // namespace ohhell::ui
