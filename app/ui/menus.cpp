#include "app/ui/menus.hpp"

#include <wx/aboutdlg.h>
#include <wx/menu.h>

#include "app/ui/help/keys_dialog.hpp"
#include "app/ui/icon.hpp"
#include "app/ui/main_frame.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/words/tr.hpp"

namespace ohhell::ui {
namespace {

class MenuMaker {
public:
    explicit MenuMaker(MainFrame& frame) : frame_(frame) {}

    void menu(const std::string& title) {
        menu_ = new wxMenu;
        bar_->Append(menu_, to_wx(title));
    }

    void separator() { menu_->AppendSeparator(); }

    wxMenuItem* item(const std::string& label, const std::string& keys, std::function<void()> chosen) {
        wxMenuItem* item = menu_->Append(wxID_ANY, to_wx(keys.empty() ? label : label + '\t' + keys));
        frame_.Bind(
            wxEVT_MENU, [chosen = std::move(chosen)](wxCommandEvent& /*event*/) { chosen(); }, item->GetId());
        return item;
    }

    void item(const std::string& label, const std::string& keys, Command command) {
        commands_.emplace_back(command, item(label, keys, [&frame = frame_, command] {
                                   if (frame.page().can(command)) frame.page().run(command);
                               }));
    }

    void finish() {
        frame_.SetMenuBar(bar_);
        // Items are greyed only while a menu is open. One left grey would keep its keys from working.
        for (const auto& type : {wxEVT_MENU_OPEN, wxEVT_MENU_CLOSE}) {
            frame_.Bind(type, [&frame = frame_, commands = commands_](wxMenuEvent& event) {
                for (const auto& [command, item] : commands) {
                    if (item->GetMenu() == event.GetMenu())
                        item->Enable(event.GetEventType() == wxEVT_MENU_CLOSE || frame.page().can(command));
                }
                event.Skip();
            });
        }
    }

private:
    MainFrame& frame_;
    wxMenuBar* bar_ = new wxMenuBar;
    wxMenu* menu_ = nullptr;
    std::vector<std::pair<Command, wxMenuItem*>> commands_;
};

void show_about(MainFrame& frame) {
    constexpr int icon_size = 128;
    wxAboutDialogInfo about;
    about.SetName(to_wx("Oh Hell"));
    about.SetVersion(to_wx(OHHELL_VERSION));
    about.SetIcon(program_icons().GetIcon(icon_size));
    about.SetDescription(
        to_wx(tr("A score-keeper and referee for the card game.\n\nYour games are kept in\n{}",
                 frame.history().file().string())));
    wxAboutBox(about, &frame);
}

}  // namespace

void add_menus(MainFrame& frame) {
    MenuMaker add(frame);
    add.menu(tr("&Game"));
    add.item(tr("&New game"), "Ctrl+N", [&frame] { frame.set_up_game(std::nullopt); });
    add.item(tr("&Rematch"), "Ctrl+R", Command::rematch);
    add.separator();
    add.item(tr("&End the game here and count it"), "", Command::end_game);
    add.separator();
    add.item(tr("&Quit"), "Ctrl+Q", [&frame] { frame.Close(); });

    add.menu(tr("&Edit"));
    add.item(tr("&Undo"), "Ctrl+Z", Command::undo);
    add.item(tr("&Redo"), "Ctrl+Y", Command::redo);
    add.separator();
    add.item(tr("&Correct a round…"), "Ctrl+E", Command::correct_round);
    add.item(tr("&Bonus points"), "Ctrl+B", Command::bonus);

    add.menu(tr("&View"));
    add.item(tr("&Game"), "Ctrl+1", [&frame] { frame.turn_to(Tab::game); });
    add.item(tr("&History"), "Ctrl+2", [&frame] { frame.turn_to(Tab::history); });
    add.item(tr("&Rules"), "Ctrl+3", [&frame] { frame.turn_to(Tab::rules); });

    add.menu(tr("&Help"));
    add.item(tr("&Keys"), "F1", [&frame] { show_keys(&frame); });
    add.item(tr("&About Oh Hell"), "", [&frame] { show_about(frame); });
    add.finish();
}

}  // namespace ohhell::ui
