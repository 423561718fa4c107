#include "app/ui/dialogs.hpp"

#include "app/present/words/tr.hpp"
#include "app/ui/files/backups_dialog.hpp"
#include "app/ui/files/export_dialog.hpp"
#include "app/ui/files/picture_sharing.hpp"
#include "app/ui/files/print_dialogs.hpp"
#include "app/ui/help/about_dialog.hpp"
#include "app/ui/help/guide_dialog.hpp"
#include "app/ui/help/keys_dialog.hpp"
#include "app/ui/history/ending_dialog.hpp"
#include "app/ui/history/note_dialog.hpp"
#include "app/ui/history/paper_games_dialog.hpp"
#include "app/ui/history/replace_player_dialog.hpp"
#include "app/ui/history/series_dialog.hpp"
#include "app/ui/main_frame.hpp"
#include "app/ui/parts/file_dialogs.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/phones/phones_dialog.hpp"
#include "app/ui/settings_dialog.hpp"
#include "app/ui/sheet/correction_dialog.hpp"
#include "app/ui/table/log_dialog.hpp"
#include "app/ui/table/move_forms.hpp"
#include "app/ui/table/plan_forms.hpp"
#include "app/ui/table/rules_change_dialog.hpp"
#include "app/ui/trick/trick_dialog.hpp"

namespace ohhell::ui {
namespace {

void ask_to_import(MainFrame& frame) {
    frame.import(ask_files_to_open(
        &frame, tr("Import games"),
        {tr("Score sheets and exports"), {".csv", ".tsv", ".txt", ".xlsx", ".ods", ".json", ".bgsplay"}},
        true));
}

void ask_for_paper_games(MainFrame& frame) {
    add_paper_games(&frame, frame.session());
    frame.page().reload();
}

void share_picture(MainFrame& frame, GameDialog how, const SavedGame& saved) {
    const auto ending = ending_to_share(&frame, frame, saved, frame.page().ending_in_view());
    if (!ending) return;
    const std::string notice = how == GameDialog::copy_picture ? copy_picture(frame, *ending)
                                                               : save_picture(&frame, frame, *ending, saved);
    if (!notice.empty()) frame.show_notice(notice);
}

void correct_last_bonus(wxWindow* parent, LiveGame& live) {
    CorrectionDialog dialog(parent, live, {live.game().previous_round().value()});
    dialog.go_to_bonus();
    dialog.run();
}

}  // namespace

void open_dialog(MainFrame& frame, Dialog dialog) {
    switch (dialog) {
        case Dialog::import_games: ask_to_import(frame); break;
        case Dialog::paper_games: ask_for_paper_games(frame); break;
        case Dialog::export_all: ask_to_export(&frame, frame, nullptr); break;
        case Dialog::blank_sheet: ask_for_blank_sheet(frame.page(), frame); break;
        case Dialog::backups: show_backups(frame); break;
        case Dialog::settings: edit_settings(frame); break;
        case Dialog::trick_referee: referee_trick(frame.page()); break;
        case Dialog::phones: show_phones(&frame, frame); break;
        case Dialog::guide: show_guide(frame.page(), frame.settings().game_name); break;
        case Dialog::keys: show_keys(&frame, frame.page().rules_in_view()); break;
        case Dialog::about: show_about(&frame, frame.settings().game_name, frame.history().file()); break;
    }
}

void open_dialog(MainFrame& frame, GameDialog dialog, LiveGame& live) {
    switch (dialog) {
        case GameDialog::export_game: ask_to_export(&frame, frame, &live.saved()); break;
        case GameDialog::print: print_game(&frame, frame, live.saved()); break;
        case GameDialog::ending: show_ending(&frame, frame, live.saved()); break;
        case GameDialog::copy_picture:
        case GameDialog::save_picture: share_picture(frame, dialog, live.saved()); break;
        case GameDialog::replace_player: ask_to_replace_player(&frame, frame.history(), live); break;
        case GameDialog::series: choose_series(&frame, frame.history(), live); break;
        case GameDialog::date_and_note: edit_date_and_note(&frame, live); break;
        case GameDialog::log: show_log(&frame, frame.history(), live.saved()); break;
        case GameDialog::correct_round:
            CorrectionDialog(&frame, live, {live.game().previous_round().value()}).run();
            break;
        case GameDialog::correct_bonus: correct_last_bonus(&frame, live); break;
        case GameDialog::correct_score: ask_starting_score(&frame, live); break;
        case GameDialog::join: ask_who_joins(&frame, live, frame.history()); break;
        case GameDialog::sit_out: ask_who_sits_out(&frame, live); break;
        case GameDialog::leave: ask_who_leaves(&frame, live); break;
        case GameDialog::come_back: ask_who_comes_back(&frame, live); break;
        case GameDialog::swap_seats: ask_who_swaps_seats(&frame, live); break;
        case GameDialog::change_dealer: ask_who_dealt(&frame, live); break;
        case GameDialog::plan_rounds: ask_rounds_to_come(&frame, live); break;
        case GameDialog::stop_by: ask_when_to_stop(&frame, live); break;
        case GameDialog::change_rules: ask_to_change_rules(&frame, frame.history(), live); break;
        case GameDialog::change_bid: ask_to_change_bid(&frame, live); break;
        case GameDialog::adjust: ask_penalty_or_credit(&frame, live); break;
    }
}

}  // namespace ohhell::ui
