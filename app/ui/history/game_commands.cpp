#include "app/ui/history/game_commands.hpp"

#include <wx/clipbrd.h>

#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/files/export_dialog.hpp"
#include "app/ui/files/print_dialogs.hpp"
#include "app/ui/history/date_field.hpp"
#include "app/ui/history/series_dialog.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/platform/platform.hpp"
#include "app/ui/table/log_dialog.hpp"
#include "app/ui/table/table_forms.hpp"
#include "db/system/clock.hpp"
#include "model/text.hpp"

namespace ohhell::ui {
namespace {

class NoteDialog : public FormDialog {
public:
    NoteDialog(wxWindow* parent, Database& history, const SavedGame& saved)
        : FormDialog(parent, tr("Date and note")),
          history_(history),
          id_(saved.id),
          date_(this, tr("Date"), saved.started),
          note_(new wxTextCtrl(this, wxID_ANY, to_wx(saved.note), {}, wxDefaultSize, wxTE_MULTILINE)) {
        name_control(*note_, tr("Note"));
        platform::let_tab_leave(*note_);
        note_->SetMinSize({wxRound(28 * platform::text_pixels()), wxRound(8 * platform::text_pixels())});
        auto* grid = make_field_grid();
        add_field(*grid, date_.control());
        add_field(*grid, note_);
        grid->AddGrowableRow(1);
        body().Add(grid, wxSizerFlags(1).Expand());
        finish(tr("Save"));
        note_->SetFocus();
    }

private:
    bool accept() override {
        const auto date = date_.read();
        const std::string note = from_wx(note_->GetValue().Strip(wxString::both));
        if (!date || !text::is_note(note)) {
            show_problem(date ? message_for(refusal::BadNote{}, {}).text() : date.error());
            return false;
        }
        set_date_and_note(history_, id_, *date, note);
        return true;
    }

    Database& history_;
    GameId id_;
    DateField date_;
    wxTextCtrl* note_;
};

}  // namespace

bool can_run_on_game(Command command, const SavedGame& saved) {
    switch (command) {
        case Command::rematch: return saved.game().finished();
        case Command::copy_result:
        case Command::print:
        case Command::export_game:
        case Command::show_log:
        case Command::correct_score:
        case Command::date_and_note:
        case Command::series: return true;
        default: return false;
    }
}

void run_on_game(Command command, wxWindow* parent, Shell& shell, const SavedGame& saved) {
    Database& history = shell.history();
    SavedGame seen = saved;
    switch (command) {
        case Command::rematch: shell.rematch(seen); break;
        case Command::show_log: show_log(parent, history, seen); break;
        case Command::date_and_note: NoteDialog(parent, history, seen).run(); break;
        case Command::series: choose_series(parent, history, seen); break;
        case Command::print: print_game(parent, shell, seen); break;
        case Command::export_game: ask_to_export(parent, shell, &seen); break;
        case Command::copy_result:
            if (const wxClipboardLocker clipboard; !!clipboard)
                wxTheClipboard->SetData(
                    new wxTextDataObject(to_wx(result_text(seen, shell.settings().game_name))));
            break;
        default:
            ask_table(command, parent, history, saved.game(),
                      [&](const Step& step) { append_entry(history, seen, step, now()); });
    }
    shell.guard().scene_changed();
}

}  // namespace ohhell::ui
