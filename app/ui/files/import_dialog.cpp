#include "app/ui/files/import_dialog.hpp"

#include <wx/choice.h>
#include <algorithm>
#include <iterator>

#include "app/present/listed_names.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/sheet_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/files/import_choices.hpp"
#include "app/ui/files/row_editor.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/headline.hpp"
#include "app/ui/parts/progress_dialog.hpp"
#include "app/ui/parts/table.hpp"
#include "app/ui/platform/platform.hpp"
#include "db/store/rule_sets.hpp"
#include "db/system/paths.hpp"

namespace ohhell::ui {
namespace {

/// The drop-down lists at any depth, from the top down.
std::vector<wxWindow*> lists_in(wxWindow& window) {
    if (dynamic_cast<wxChoice*>(&window) != nullptr) return {&window};
    std::vector<wxWindow*> lists;
    for (wxWindow* child : window.GetChildren())
        std::ranges::copy(lists_in(*child), std::back_inserter(lists));
    return lists;
}

using ImportStep = ImportOutcome (*)(Database&, const ImportPlan&, const Progress&);

/// Runs preview_import() or import_games() behind a progress dialog. Returns nothing if the user cancels.
std::optional<ImportOutcome> run_import_step(wxWindow* parent, const std::string& title, Database& database,
                                             ImportPlan plan, ImportStep step) {
    std::optional<ImportOutcome> outcome;
    with_progress(parent, title, database, [&](Database& worker_database, const Progress& progress) {
        plan.options.find_saved_rules = [&worker_database](const std::string& name) {
            return saved_rule_set(worker_database, name);
        };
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
          outcome_(std::move(outcome)),
          headline_(new Headline(this)),
          games_(new Table(this, tr("Games"), Table::Kind::choice,
                           [this](std::size_t row, std::size_t column) { return game_cell(row, column); })),
          notes_(new Table(this, tr("Problems and notes"), Table::Kind::choice,
                           [this](std::size_t row, std::size_t /*column*/) { return note_cell(row); })) {
        const double em = platform::text_pixels();
        const auto column = [em](const std::string& title, double width) {
            return TableColumn{{bold(title)}, wxRound(width * em)};
        };
        games_->set_shape({.columns = {column(tr("When"), 7.8), column(tr("Rules"), 7),
                                       column(tr("Players"), 10.8), column(tr("Winner"), 8)},
                           .pixels = em,
                           .row_height = wxRound(2.5 * em),
                           .padding = gap - 3});
        notes_->set_shape({.columns = {column(tr("Problems and notes"), 33.6)},
                           .pixels = em,
                           .row_height = wxRound(1.9 * em),
                           .padding = gap - 3});
        notes_->Bind(wxEVT_DATAVIEW_SELECTION_CHANGED, [this](wxDataViewEvent& /*event*/) { show_side(); });
        for (Table* table : {games_, notes_}) table->SetMinSize({wxRound(34 * em), wxRound(11.5 * em)});
        auto* card = new Card(this);
        side_ = make_scroller(card, ColourRole::paper);
        card->SetSizer(new wxBoxSizer(wxVERTICAL));
        card->GetSizer()->Add(side_, wxSizerFlags(1).Expand().Border(wxALL, gap));
        card->SetMinSize({wxRound(30 * em), 1});

        auto* left = new wxBoxSizer(wxVERTICAL);
        left->Add(games_, wxSizerFlags(1).Expand());
        left->Add(notes_, wxSizerFlags(1).Expand().Border(wxTOP, gap));
        auto* both = new wxBoxSizer(wxHORIZONTAL);
        both->Add(left, wxSizerFlags().Expand().Border(wxRIGHT, gap));
        both->Add(card, wxSizerFlags(1).Expand());
        body().Add(headline_, wxSizerFlags().Expand().Border(wxBOTTOM, gap));
        body().Add(both, wxSizerFlags(1).Expand());
        finish(tr("Import"));
        show();
        focus_next_step();
    }

private:
    /// One row of "Problems and notes".
    struct NoteRow {
        std::size_t file = 0;
        const SheetNote* note = nullptr;
        bool is_problem = false;
    };

    [[nodiscard]] Text game_cell(std::size_t row, std::size_t column) const {
        if (row >= outcome_.games.size()) return {};
        const ImportedGame& imported = outcome_.games[row];
        const GameSummary& game = imported.summary;
        const ImportedGame::Fate fate = imported.fate;
        const bool added = fate == ImportedGame::Fate::added;
        const bool updated = fate == ImportedGame::Fate::updated;
        const ColourRole colour =
            added || updated || imported.other_version ? ColourRole::text : ColourRole::muted;
        const auto fitted = [&](const std::vector<std::string>& ways, const Run& style) {
            return first_that_fits(ways, style, games_->room_in(column), platform::text_pixels());
        };
        switch (column) {
            case 0: return fitted({date_text(game.started)}, plain("", colour));
            case 1: return fitted({tr_preset(game.rules_name)}, plain("", colour));
            case 2: return fitted(ways_to_list_players(game), plain("", colour));
            default: break;
        }
        if (added) return fitted(ways_to_list_winners(game), bold("", colour));
        if (imported.other_version) return {bold(tr("two versions"), ColourRole::missed)};
        if (updated) return {bold(tr("to update"), colour)};
        return {plain(fate == ImportedGame::Fate::known ? tr("already here") : tr("in the bin"), colour)};
    }

    [[nodiscard]] Text note_cell(std::size_t row) const {
        if (row >= note_rows_.size()) return {};
        const auto& [file, note, is_problem] = note_rows_[row];
        const std::string name = plan_.files.size() > 1 ? utf8_of(plan_.files[file].path.filename()) : "";
        return {{(is_problem ? "⚠ " : "") + sheet_note_text(name, *note),
                 is_problem ? ColourRole::missed : ColourRole::text}};
    }

    void show() {
        note_rows_.clear();
        for (std::size_t file = 0; file < outcome_.reports.size(); ++file) {
            for (const SheetNote& problem : outcome_.reports[file].problems)
                note_rows_.push_back({file, &problem, true});
        }
        for (std::size_t file = 0; file < outcome_.reports.size(); ++file) {
            for (const SheetNote& note : outcome_.reports[file].notes)
                note_rows_.push_back({file, &note, false});
        }
        const int problems = outcome_.problems();
        const int known = count_of(outcome_.games) - outcome_.added() - outcome_.updated();
        std::vector<std::string> details{
            outcome_.updated() > 0 ? trn("{} game to update", "{} games to update", outcome_.updated()) : "",
            known > 0 ? trn("{} is in the history already", "{} are in the history already", known) : ""};
        for (const ImportPlan::File& file : plan_.files) details.push_back(utf8_of(file.path.filename()));
        headline_->set_fill(problems > 0 ? ColourRole::red : ColourRole::felt);
        headline_->show(problems > 0
                            ? trn("{} problem to put right first", "{} problems to put right first", problems)
                            : trn("{} game to add", "{} games to add", outcome_.added()),
                        joined(details, " · "));
        accept_button()->Enable(problems == 0 && outcome_.changes_history());
        games_->set_rows(outcome_.games.size());
        notes_->set_rows(0);
        notes_->set_rows(note_rows_.size());
        if (problems > 0) notes_->select(0);
        show_side();
    }

    /// Fills the right-hand side: the selected problem with its rows to correct, and then the questions.
    void show_side() {
        side_->GetSizer()->Clear(true);
        const auto below = wxSizerFlags().Expand().Border(wxBOTTOM, gap);
        if (const auto row = notes_->selected(); row && *row < note_rows_.size()) {
            side_->GetSizer()->Add(new Paragraph(side_, note_cell(*row)), below);
            const NoteRow& note_row = note_rows_[*row];
            if (!note_row.note->rows.empty()) {
                auto* editor = new RowEditor(side_, *note_row.note);
                side_->GetSizer()->Add(editor, below);
                const auto correct = [this, editor, file = note_row.file] {
                    editor->add_to(plan_.files[file].corrections);
                    read_again();
                };
                side_->GetSizer()->Add(make_button(side_, tr("Correct"), correct, Look::primary),
                                       wxSizerFlags().Border(wxBOTTOM, margin));
            }
        }
        side_->GetSizer()->Add(new ImportChoices(side_, database_, plan_, outcome_, [this] { read_again(); }),
                               wxSizerFlags().Expand().Border(wxRIGHT, gap / 2));
        side_->FitInside();
        side_->Layout();
    }

    /// Previews the files again. This waits for the current event to end, since it destroys the control that
    /// sent it.
    void read_again() {
        CallAfter([this] {
            if (auto outcome = run_import_step(this, tr("Reading…"), database_, plan_, preview_import)) {
                outcome_ = std::move(*outcome);
                previewed_plan_ = plan_;
            } else {
                plan_ = previewed_plan_;  // cancelled: keep the plan in step with the preview on screen
            }
            const std::vector<wxWindow*> before = lists_in(*side_);
            const auto in_use = static_cast<std::size_t>(
                std::ranges::find(before, control_with_focus(*side_)) - before.begin());
            show();
            // The questions have been made anew, and the keyboard must stay with the one that it was on.
            const std::vector<wxWindow*> lists = lists_in(*side_);
            if (in_use < before.size() && in_use < lists.size()) {
                lists[in_use]->SetFocus();
            } else {
                focus_next_step();
            }
        });
    }

    void focus_next_step() {
        if (accept_button()->IsEnabled()) {
            accept_button()->SetFocus();
        } else {
            notes_->SetFocus();
        }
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
    std::vector<NoteRow> note_rows_;
    Headline* headline_;
    Table* games_;
    Table* notes_;
    wxScrolledWindow* side_;
};

}  // namespace

bool import_files(wxWindow* parent, Database& database, const std::vector<std::filesystem::path>& files) {
    ImportPlan plan;
    for (const auto& file : files) plan.files.push_back({file});
    auto outcome = files.empty() ? std::nullopt
                                 : run_import_step(parent, tr("Reading…"), database, plan, preview_import);
    return outcome && ImportDialog(parent, database, plan, std::move(*outcome)).run();
}

}  // namespace ohhell::ui
