#include "app/ui/files/export_dialog.hpp"

#include "app/draw/pdf.hpp"
#include "app/present/words/file_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/files/print_dialogs.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/file_dialogs.hpp"
#include "app/ui/parts/progress_dialog.hpp"
#include "app/ui/parts/strings.hpp"
#include "db/system/clock.hpp"

namespace ohhell::ui {
namespace {

class ExportDialog : public FormDialog {
public:
    ExportDialog(wxWindow* parent, Shell& shell, const SavedGame* game)
        : FormDialog(parent, game != nullptr ? tr("Export this game") : tr("Export all games")),
          shell_(shell),
          only_(game != nullptr ? std::optional(game->id) : std::nullopt),
          name_(shell.settings().game_name + ' ' +
                local_day(game != nullptr && game->started ? *game->started : When{now()}).iso()),
          // In the order of ExportFormat, and then PDF.
          kind_(make_choice(this, tr("As"),
                            {tr("JSON: everything, for another computer"), tr("CSV: a row for each hand"),
                             tr("xlsx: a spreadsheet"), tr("PDF: sheet and chart")},
                            [this] { review(); })),
          paper_(make_paper_choice(this)) {
        auto* grid = make_field_grid();
        add_field(*grid, kind_);
        add_field(*grid, paper_);
        body().Add(make_heading(this, from_wx(GetTitle())), wxSizerFlags().Border(wxBOTTOM, margin));
        body().Add(grid, wxSizerFlags().Expand());
        finish(tr("Export…"));
        if (game != nullptr) kind_->SetSelection(pdf);
        review();
    }

private:
    static constexpr int pdf = 3;

    void review() { paper_->Enable(kind_->GetSelection() == pdf); }

    bool accept() override {
        const std::string ending = std::array{".json", ".csv", ".xlsx", ".pdf"}.at(chosen_in(*kind_));
        const auto file = ask_file_to_save(this, from_wx(GetTitle()), name_, {ending.substr(1), {ending}});
        Exported exported;
        const auto write = [&, kind = kind_->GetSelection(), paper = static_cast<Paper>(chosen_in(*paper_))](
                               Database& own, const Progress& progress) {
            exported = kind == pdf
                           ? export_pdf(own, *file, paper, shell_.settings().game_name, only_, progress)
                           : export_games(own, *file, static_cast<ExportFormat>(kind), only_, progress);
        };
        if (!file || !with_progress(this, tr("Exporting…"), shell_.history(), write)) return false;
        if (!exported.damaged.empty())
            show_error(this, {tr("Not every game was exported"), left_out_text(exported)});
        return true;
    }

    Shell& shell_;
    std::optional<GameId> only_;
    std::string name_;
    wxChoice* kind_;
    wxChoice* paper_;
};

}  // namespace

void ask_to_export(wxWindow* parent, Shell& shell, const SavedGame* game) {
    ExportDialog(parent, shell, game).run();
}

}  // namespace ohhell::ui
