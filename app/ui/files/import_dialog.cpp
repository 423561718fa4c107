#include "app/ui/files/import_dialog.hpp"

#include <algorithm>

#include "app/present/words/tr.hpp"
#include "app/ui/files/import_side.hpp"
#include "app/ui/files/incoming_games_table.hpp"
#include "app/ui/files/layout_panel.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/progress_dialog.hpp"
#include "app/ui/platform/platform.hpp"
#include "db/store/rule_sets.hpp"
#include "db/system/file_error.hpp"
#include "db/system/paths.hpp"

namespace ohhell::ui {
namespace {

using ImportStep = ImportOutcome (*)(Database&, const ImportPlan&, const Progress&);

/// Runs preview_import() or import_games() behind a progress dialog. Returns nothing if the user cancels.
std::optional<ImportOutcome> run_import_step(wxWindow* parent, const std::string& title, Database& database,
                                             const ImportPlan& plan, ImportStep step) {
    std::optional<ImportOutcome> outcome;
    with_progress(parent, title, database, [&](Database& worker_database, const Progress& progress) {
        outcome = step(worker_database, plan, progress);
    });
    return outcome;
}

class ImportDialog : public FormDialog {
public:
    ImportDialog(wxWindow* parent, Database& database, ImportPlan plan, ImportOutcome outcome)
        : FormDialog(parent, tr("Import games")),
          database_(database),
          plan_(std::move(plan)),
          outcome_(std::move(outcome)) {
        const double em = platform::text_pixels();
        body().Add(make_top_row(), wxSizerFlags().Expand().Border(wxBOTTOM, gap));
        sheet_ = new LayoutPanel(this, plan_, [this] { read_again(); });
        games_ = new IncomingGamesTable(this, outcome_);
        side_ = new ImportSide(
            this, database_, plan_, [this] { read_again(); },
            {.accept_guess = [this] { sheet_->accept_guess(); },
             .mark_line = [this](LineMark mark) { sheet_->mark_line_in_question(mark); },
             .ignore_roles = [this](const std::vector<Column>& roles) { sheet_->ignore_roles(roles); }});
        sheet_->SetMinSize({1, 1});
        games_->SetMinSize({1, 1});
        side_->SetMinSize({wxRound(25 * em), 1});
        auto* both = new wxBoxSizer(wxHORIZONTAL);
        both->Add(sheet_, wxSizerFlags(1).Expand().Border(wxRIGHT, gap));
        both->Add(games_, wxSizerFlags(1).Expand().Border(wxRIGHT, gap));
        both->Add(side_, wxSizerFlags().Expand());
        body().Add(both, wxSizerFlags(1).Expand());
        prefer_size({wxRound(88 * em), wxRound(50 * em)});
        finish(tr("Import"));

        const auto with_problem = std::ranges::find_if(
            outcome_.reports, [](const SheetReport& report) { return report.problem_count > 0; });
        if (with_problem != outcome_.reports.end())
            file_ = static_cast<std::size_t>(with_problem - outcome_.reports.begin());
        show();
        accept_button()->SetFocus();
    }

private:
    wxSizer* make_top_row() {
        const auto turn_by = [this](std::size_t files) {
            file_ = (file_ + files) % plan_.files.size();
            show();
        };
        title_ = new Paragraph(this);
        switch_ = make_button(this, tr("Show all games"), [this] {
            lists_games_ = !lists_games_;
            show();
        });
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        const auto beside = wxSizerFlags().CentreVertical().Border(wxLEFT, gap);
        row->Add(title_, wxSizerFlags(1).CentreVertical());
        if (plan_.files.size() > 1) {
            row->Add(make_button(this, tr("Previous file"),
                                 [turn_by, last = plan_.files.size() - 1] { turn_by(last); }),
                     beside);
            row->Add(make_button(this, tr("Next file"), [turn_by] { turn_by(1); }), beside);
        }
        row->Add(switch_, beside);
        return row;
    }

    /// Returns whether the keyboard is on one of the questions.
    bool show() {
        constexpr std::size_t longest_name = 60;
        const std::string name = printable(utf8_of(plan_.files[file_].path.filename()), longest_name);
        const std::string place =
            plan_.files.size() > 1 ? "   " + tr("File {} of {}", file_ + 1, plan_.files.size()) : "";
        title_->show({bold(tr("Import “{}”", name), ColourRole::text, 1.2), plain(place, ColourRole::muted)});

        const bool has_sheet = !outcome_.layouts.at(file_).worksheets.empty();
        switch_->Show(has_sheet && (outcome_.games.size() > 1 || lists_games_));
        relabel(*switch_, lists_games_ ? tr("Show the sheet") : tr("Show all games"));
        sheet_->Show(has_sheet && !lists_games_);
        games_->Show(!sheet_->IsShown());
        if (has_sheet) sheet_->show(outcome_, file_);
        games_->show();

        const ImportSummary summary = import_summary(database_, outcome_, file_);
        relabel(*accept_button(), summary.action, Look::primary);
        accept_button()->Enable(outcome_.problems() == 0 && outcome_.changes_history());
        const bool is_at_a_question = side_->show(outcome_, summary, file_);
        Layout();
        return is_at_a_question;
    }

    /// Previews the files again. This waits for the current event to end, since it destroys the control that
    /// sent it.
    void read_again() {
        CallAfter([this] {
            // Typing this name needs no new preview.
            previewed_plan_.save_rules_as = plan_.save_rules_as;
            try {
                if (auto outcome = run_import_step(this, tr("Reading…"), database_, plan_, preview_import)) {
                    outcome_ = std::move(*outcome);
                    previewed_plan_ = plan_;
                }
            } catch (const FileError& error) {
                show_error(this, message_for(error));
            }
            // If the files were not read, this keeps the plan in step with the preview on screen.
            plan_ = previewed_plan_;
            if (!show() && control_with_focus(*this) == nullptr && accept_button()->IsEnabled())
                accept_button()->SetFocus();
        });
    }

    bool accept() override {
        if (!accept_button()->IsEnabled()) return false;
        if (plan_.save_rules_as && is_rules_name_taken(database_, plan_.save_rules_as->text())) {
            show_problem(tr("There are already rules called “{}”. Give these another name.",
                            plan_.save_rules_as->text()));
            return false;
        }
        auto outcome = run_import_step(this, tr("Importing…"), database_, plan_, import_games);
        if (!outcome) return false;
        if (outcome->problems() == 0) return true;
        outcome_ = std::move(*outcome);  // a file has changed since the preview
        show();
        return false;
    }

    Database& database_;
    ImportPlan plan_;
    ImportPlan previewed_plan_ = plan_;
    ImportOutcome outcome_;
    /// The file in view.
    std::size_t file_ = 0;
    bool lists_games_ = false;
    Paragraph* title_ = nullptr;
    wxButton* switch_ = nullptr;
    LayoutPanel* sheet_;
    IncomingGamesTable* games_;
    ImportSide* side_;
};

}  // namespace

bool import_files(wxWindow* parent, Database& database, const std::vector<std::filesystem::path>& files) {
    // The family has lived by the sheet's totals, so the preview suggests keeping them.
    ImportPlan plan{.files = {}, .options = {.keep_points = true, .keeps_cells = true}};
    for (const auto& file : files) plan.files.push_back({file});
    auto outcome = files.empty() ? std::nullopt
                                 : run_import_step(parent, tr("Reading…"), database, plan, preview_import);
    return outcome && ImportDialog(parent, database, plan, std::move(*outcome)).run();
}

}  // namespace ohhell::ui
