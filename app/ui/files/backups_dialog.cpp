#include "app/ui/files/backups_dialog.hpp"

#include <wx/dirdlg.h>

#include "app/present/words/file_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/main_frame.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/file_dialogs.hpp"
#include "app/ui/parts/progress_dialog.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/table.hpp"
#include "app/ui/platform/platform.hpp"
#include "app/ui/window_host.hpp"
#include "db/system/clock.hpp"
#include "db/system/paths.hpp"

namespace ohhell::ui {
namespace {

Run second_folder_status(const std::filesystem::path& folder) {
    if (folder.empty())
        return plain(
            tr("A second folder, such as on a USB stick, keeps your games even if this disk fails."));
    std::error_code ignored;
    if (is_directory(folder, ignored)) return plain(tr("Backups also go to {}.", utf8_of(folder)));
    return bold(tr("{} is not there just now. It gets the backups when it is back.", utf8_of(folder)),
                ColourRole::missed);
}

class BackupsDialog : public FormDialog {
public:
    explicit BackupsDialog(MainFrame& frame)
        : FormDialog(&frame, tr("Backups")),
          frame_(frame),
          list_(new Table(this, tr("Backups"), Table::Kind::choice,
                          [this](std::size_t row, std::size_t column) { return cell(row, column); })),
          restore_button_(
              make_button(this, tr("Restore this one"),
                          [this] { restore_from(backups_.at(list_->selected().value_or(0)).file); })),
          second_folder_status_(new Paragraph(this)) {
        const double em = platform::text_pixels();
        list_->set_shape({.columns = {{{bold(tr("When"))}, wxRound(13 * em)},
                                      {{bold(tr("Games"))}, wxRound(6 * em), wxALIGN_RIGHT},
                                      {{}, wxRound(16 * em)},
                                      {{bold(tr("Folder"))}, wxRound(17 * em)}},
                          .pixels = em,
                          .row_height = wxRound(1.9 * em),
                          .padding = gap});
        list_->SetMinSize({wxRound(53 * em), wxRound(13 * em)});
        const auto row_of = [](const std::vector<wxWindow*>& buttons) {
            auto* row = new wxBoxSizer(wxHORIZONTAL);
            for (wxWindow* button : buttons) row->Add(button, wxSizerFlags().Border(wxRIGHT, gap));
            return row;
        };
        // Makes a button whose action shows any error in the dialog, and leaves the dialog open.
        const auto button = [this](const std::string& label, void (BackupsDialog::*act)()) {
            return make_button(this, label, [this, act] {
                try_to([&] {
                    (this->*act)();
                    return false;
                });
            });
        };
        const auto below = wxSizerFlags().Expand().Border(wxBOTTOM, gap);
        body().Add(
            new Paragraph(this, {plain(tr("A backup is made after each game and each start, if anything has "
                                          "changed, and before every import, restore and update."))}),
            below);
        body().Add(list_, wxSizerFlags(below).Proportion(1));
        body().Add(row_of({restore_button_, button(tr("Restore from a file…"), &BackupsDialog::restore_file),
                           button(tr("Save a copy…"), &BackupsDialog::save_copy)}),
                   below);
        body().Add(second_folder_status_, wxSizerFlags().Expand().Border(wxTOP | wxBOTTOM, gap / 2));
        wxButton* choose = button(tr("Choose a second folder…"), &BackupsDialog::choose_second_folder);
        stop_button_ = button(tr("Stop using it"), &BackupsDialog::forget_second_folder);
        body().Add(row_of({choose, stop_button_}));
        finish("", {button(tr("Check the history"), &BackupsDialog::check_history)});
        show();
    }

private:
    [[nodiscard]] Text cell(std::size_t row, std::size_t column) const {
        if (row >= backups_.size()) return {};
        const Backup& backup = backups_[row];
        switch (column) {
            case 0: return {plain(moment_text(backup.made))};
            case 1: return {plain(game_counts_.at(row))};
            case 2: return {plain(backup_reason_text(backup.reason), ColourRole::muted)};
            default: return {plain(folder_text(backup), ColourRole::muted)};
        }
    }

    [[nodiscard]] std::string folder_text(const Backup& backup) const {
        const std::filesystem::path folder = backup.file.parent_path();
        if (folder == backup_folder(frame_.history().file())) return tr("beside the history");
        // Show the second folder that the user chose, not our subfolder in it.
        return printable(utf8_of(folder.parent_path()));
    }

    void show() {
        const std::filesystem::path& second = frame_.settings().second_backup_folder;
        backups_ = list_backups(frame_.history().file(), second);
        game_counts_.clear();
        for (const Backup& backup : backups_) {
            const auto games = games_in(backup);
            game_counts_.push_back(games ? std::to_string(*games) : "?");
        }
        list_->set_rows(backups_.size());
        if (!backups_.empty()) list_->select(0);
        restore_button_->Enable(!backups_.empty());
        stop_button_->Enable(!second.empty());
        second_folder_status_->show({second_folder_status(second)});
    }

    void set_second_folder(const std::filesystem::path& folder) {
        Settings settings = frame_.settings();
        settings.second_backup_folder = folder;
        std::optional<DamageFound> damage;
        const auto back_up_there = [&](Database& worker_database, const Progress& progress) {
            damage = back_up_if_changed(worker_database, folder, progress);
        };
        if (!with_progress(this, tr("Backing up…"), frame_.history(), back_up_there)) return;
        frame_.change_settings(settings);
        show_problem("");
        show();
        if (damage && damage->verdict.lacks_a_game()) show_error(this, damage_message(*damage));
    }

    void choose_second_folder() {
        wxDirDialog dialog(this, to_wx(tr("Choose a second folder…")), {},
                           wxDD_DEFAULT_STYLE | wxDD_DIR_MUST_EXIST);
        if (dialog.ShowModal() == wxID_OK) set_second_folder(path_from_utf8(from_wx(dialog.GetPath())));
    }

    void forget_second_folder() { set_second_folder({}); }

    void save_copy() {
        const auto file = ask_file_to_save(this, tr("Save a copy…"),
                                           frame_.settings().game_name + ' ' + local_day(When{now()}).iso(),
                                           {tr("History"), {".db"}});
        if (file)
            with_progress(this, tr("Backing up…"), frame_.history(),
                          [&](Database& worker_database, const Progress& progress) {
                              back_up(worker_database, *file, progress);
                          });
    }

    void restore_file() {
        for (const auto& file :
             ask_files_to_open(this, tr("Restore from a file…"), {tr("History"), {".db"}}, false))
            restore_from(file);
    }

    /// This needs no confirmation, because the history that it replaces is kept as the newest backup.
    void restore_from(const std::filesystem::path& copy) {
        EndModal(wxID_OK);
        frame_.host().restore_from(copy);
    }

    void check_history() {
        Verdict verdict;
        const auto check = [&](Database& worker_database, const Progress& progress) {
            verdict = verify(worker_database, progress);
        };
        if (!with_progress(this, tr("Checking…"), frame_.history(), check)) return;
        if (verdict.sound()) {
            show_news(this, verdict_words(verdict));
        } else {
            show_error(this, verdict_words(verdict));
        }
    }

    MainFrame& frame_;
    std::vector<Backup> backups_;
    std::vector<std::string> game_counts_;
    Table* list_;
    wxButton* restore_button_;
    Paragraph* second_folder_status_;
    wxButton* stop_button_;
};

}  // namespace

void show_backups(MainFrame& frame) {
    BackupsDialog(frame).run();
}

}  // namespace ohhell::ui
