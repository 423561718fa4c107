#include "app/ui/menus.hpp"

#include <wx/aboutdlg.h>
#include <wx/menu.h>

#include "app/present/words/tr.hpp"
#include "app/ui/files/backups_dialog.hpp"
#include "app/ui/files/export_dialog.hpp"
#include "app/ui/files/print_dialogs.hpp"
#include "app/ui/help/guide_dialog.hpp"
#include "app/ui/help/keys_dialog.hpp"
#include "app/ui/history/paper_games_dialog.hpp"
#include "app/ui/icon.hpp"
#include "app/ui/main_frame.hpp"
#include "app/ui/parts/file_dialogs.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/settings_dialog.hpp"
#include "app/ui/trick/trick_dialog.hpp"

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
    about.SetName(to_wx(frame.settings().game_name));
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
    add.menu(tr("&File"));
    add.item(tr("&Import games…"), "Ctrl+O", [&frame] {
        frame.import(ask_files_to_open(
            &frame, tr("Import games"),
            {tr("Score sheets and exports"), {".csv", ".tsv", ".txt", ".xlsx", ".json", ".bgsplay"}}, true));
    });
    add.item(tr("Add p&aper games…"), "", [&frame] {
        add_paper_games(&frame, frame.history());
        frame.page().reload();
    });
    add.separator();
    add.item(tr("Export &this game…"), "", Command::export_game);
    add.item(tr("&Export all games…"), "", [&frame] { ask_to_export(&frame, frame, nullptr); });
    add.item(tr("&Print this game…"), "Ctrl+P", Command::print);
    add.item(tr("B&lank sheet…"), "", [&frame] { ask_for_blank_sheet(frame.page(), frame); });
    add.separator();
    add.item(tr("&Backups…"), "", [&frame] { show_backups(frame); });
    add.separator();
    add.item(tr("&Quit"), "Ctrl+Q", [&frame] { frame.Close(); });

    add.menu(tr("&Game"));
    add.item(tr("&New game"), "Ctrl+N", [&frame] { frame.set_up_game(std::nullopt); });
    add.item(tr("&Rematch"), "Ctrl+R", Command::rematch);
    add.separator();
    add.item(tr("&End the game here and count it"), "", Command::end_game);
    add.item(tr("&Series…"), "", Command::series);
    add.item(tr("&Date and note…"), "", Command::date_and_note);
    add.item(tr("&Copy the result"), "Ctrl+Shift+C", Command::copy_result);

    add.menu(tr("&Edit"));
    add.item(tr("&Undo"), "Ctrl+Z", Command::undo);
    add.item(tr("&Redo"), "Ctrl+Y", Command::redo);
    add.separator();
    add.item(tr("&Correct a round…"), "Ctrl+E", Command::correct_round);
    add.item(tr("Correct a s&tarting score…"), "", Command::correct_score);
    add.item(tr("&Bonus points"), "Ctrl+B", Command::bonus);

    add.separator();
    add.item(tr("&Settings…"), "", [&frame] { edit_settings(frame); });

    add.menu(tr("&Table"));
    add.item(tr("Someone &joins…"), "", Command::join);
    add.item(tr("Someone sits &out…"), "", Command::sit_out);
    add.item(tr("Someone &leaves…"), "", Command::leave);
    add.item(tr("Someone comes &back…"), "", Command::come_back);
    add.item(tr("&Swap seats…"), "", Command::swap_seats);
    add.separator();
    add.item(tr("Someone else &dealt…"), "", Command::change_dealer);
    add.item(tr("Deal this hand &again"), "", Command::redeal);
    add.item(tr("&Rounds to come…"), "", Command::plan_rounds);
    add.separator();
    add.item(tr("Let the &forbidden bid stand"), "", Command::let_bid_stand);
    add.item(tr("&Penalty or credit…"), "", Command::adjust);
    add.item(tr("Lo&g of the game"), "Ctrl+L", Command::show_log);
    add.item(tr("&Trick referee"), "Ctrl+T", [&frame] { referee_trick(frame.page()); });

    add.menu(tr("&View"));
    add.item(tr("&Game"), "Ctrl+1", [&frame] { frame.turn_to(Tab::game); });
    add.item(tr("&History"), "Ctrl+2", [&frame] { frame.turn_to(Tab::history); });
    add.item(tr("&Players"), "Ctrl+3", [&frame] { frame.turn_to(Tab::players); });
    add.item(tr("&Rules"), "Ctrl+4", [&frame] { frame.turn_to(Tab::rules); });

    add.separator();
    add.item(tr("&Table view"), "F11", [&frame] { frame.set_table_view(!frame.in_table_view()); });

    add.menu(tr("&Help"));
    add.item(tr("&How to play"), "F1", [&frame] { show_guide(frame.page(), frame.settings().game_name); });
    add.item(tr("&Keys"), "F2", [&frame] { show_keys(&frame); });
    add.item(tr("&About"), "", [&frame] { show_about(frame); });
    add.finish();
}

}  // namespace ohhell::ui
