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
#include "db/system/clock.hpp"

namespace ohhell::ui {
namespace {

class BackupsDialog : public FormDialog {
public:
    explicit BackupsDialog(MainFrame& frame)
        : FormDialog(&frame, tr("Backups")),
          frame_(frame),
          list_(new Table(this, tr("Backups"), Table::Kind::choice,
                          [this](std::size_t row, std::size_t column) { return cell(row, column); })),
          restore_(make_button(this, tr("Restore this one"),
                               [this] { restore_from(backups_.at(list_->selected().value_or(0)).file); })),
          second_(new Paragraph(this)) {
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
        body().Add(row_of({restore_, button(tr("Restore from a file…"), &BackupsDialog::restore_file),
                           button(tr("Save a copy…"), &BackupsDialog::save_copy)}),
                   below);
        body().Add(second_, wxSizerFlags().Expand().Border(wxTOP | wxBOTTOM, gap / 2));
        wxButton* choose = button(tr("Choose a second folder…"), &BackupsDialog::choose_folder);
        stop_ = button(tr("Stop using it"), &BackupsDialog::forget_folder);
        body().Add(row_of({choose, stop_}));
        finish("", {button(tr("Check the history"), &BackupsDialog::check)});
        show();
    }

private:
    [[nodiscard]] Text cell(std::size_t row, std::size_t column) const {
        if (row >= backups_.size()) return {};
        const Backup& backup = backups_[row];
        const bool is_own = backup.file.parent_path() == backup_folder(frame_.history().file());
        return {plain(std::array{moment_text(backup.made), games_.at(row), backup_reason_text(backup.reason),
                                 is_own ? tr("beside the history")
                                        : printable(backup.file.parent_path().parent_path().string())}
                          .at(column),
                      column < 2 ? ColourRole::text : ColourRole::muted)};
    }

    void show() {
        const std::filesystem::path& second = frame_.settings().second_backup_folder;
        backups_ = list_backups(frame_.history().file(), second);
        games_.clear();
        for (const Backup& backup : backups_) {
            const auto games = games_in(backup);
            games_.push_back(games ? std::to_string(*games) : "?");
        }
        list_->set_rows(backups_.size());
        if (!backups_.empty()) list_->select(0);
        restore_->Enable(!backups_.empty());
        stop_->Enable(!second.empty());
        std::error_code absent;
        second_->show(
            {second.empty()
                 ? plain(tr(
                       "A second folder, such as on a USB stick, keeps your games even if this disk fails."))
             : is_directory(second, absent)
                 ? plain(tr("Backups also go to {}.", second.string()))
                 : bold(tr("{} is not there just now. It catches up when it is back.", second.string()),
                        ColourRole::missed)});
    }

    void set_folder(const std::filesystem::path& folder) {
        Settings settings = frame_.settings();
        settings.second_backup_folder = folder;
        with_progress(
            this, tr("Backing up…"), frame_.history(),
            [&](Database& own, const Progress& progress) { back_up_if_changed(own, folder, progress); });
        frame_.change_settings(settings);
        show_problem("");
        show();
    }

    void choose_folder() {
        wxDirDialog dialog(this, to_wx(tr("Choose a second folder…")), {},
                           wxDD_DEFAULT_STYLE | wxDD_DIR_MUST_EXIST);
        if (dialog.ShowModal() == wxID_OK) set_folder(from_wx(dialog.GetPath()));
    }

    void forget_folder() { set_folder({}); }

    void save_copy() {
        const auto file = ask_file_to_save(this, tr("Save a copy…"),
                                           frame_.settings().game_name + ' ' + local_day(When{now()}).iso(),
                                           {tr("History"), {".db"}});
        if (file)
            with_progress(this, tr("Backing up…"), frame_.history(),
                          [&](Database& own, const Progress& progress) { back_up(own, *file, progress); });
    }

    void restore_file() {
        for (const auto& file :
             ask_files_to_open(this, tr("Restore from a file…"), {tr("History"), {".db"}}, false))
            restore_from(file);
    }

    /// It needs no confirmation: what it replaces becomes the newest backup.
    void restore_from(const std::filesystem::path& copy) {
        EndModal(wxID_OK);
        frame_.session().restore_from(copy);
    }

    void check() {
        Verdict verdict;
        if (with_progress(this, tr("Checking…"), frame_.history(),
                          [&](Database& own, const Progress& progress) { verdict = verify(own, progress); }))
            (verdict.sound() ? show_news : show_error)(this, verdict_words(verdict));
    }

    MainFrame& frame_;
    std::vector<Backup> backups_;
    std::vector<std::string> games_;
    Table* list_;
    wxButton* restore_;
    Paragraph* second_;
    wxButton* stop_;
};

}  // namespace

void show_backups(MainFrame& frame) {
    BackupsDialog(frame).run();
}

}  // namespace ohhell::ui
