#include "app/ui/files/import_dialog.hpp"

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

namespace ohhell::ui {
namespace {

using Reader = ImportOutcome (*)(Database&, const ImportPlan&, const Progress&);

/// Nothing if it was cancelled.
std::optional<ImportOutcome> run_reader(wxWindow* parent, const std::string& title, Database& history,
                                        ImportPlan plan, Reader reader) {
    std::optional<ImportOutcome> outcome;
    with_progress(parent, title, history, [&](Database& own, const Progress& progress) {
        plan.options.find_saved_rules = [&own](const std::string& name) { return saved_rule_set(own, name); };
        outcome = reader(own, plan, progress);
    });
    return outcome;
}

class ImportDialog : public FormDialog {
public:
    ImportDialog(wxWindow* parent, Database& history, ImportPlan plan, ImportOutcome outcome)
        : FormDialog(parent, tr("Import games")),
          history_(history),
          plan_(std::move(plan)),
          outcome_(std::move(outcome)),
          headline_(new Headline(this)),
          games_(new Table(this, tr("Games"), Table::Kind::choice,
                           [this](std::size_t row, std::size_t column) { return game_cell(row, column); })),
          remarks_(new Table(this, tr("Problems and notes"), Table::Kind::choice,
                             [this](std::size_t row, std::size_t /*column*/) { return note_cell(row); })) {
        const double em = platform::text_pixels();
        const auto column = [em](const std::string& title, double width) {
            return TableColumn{{bold(title)}, wxRound(width * em)};
        };
        games_->set_shape({.columns = {column(tr("When"), 9.6), column(tr("Rules"), 7),
                                       column(tr("Players"), 9), column(tr("Winner"), 8)},
                           .pixels = em,
                           .row_height = wxRound(1.9 * em),
                           .padding = gap - 3});
        remarks_->set_shape({.columns = {column(tr("Problems and notes"), 33.6)},
                             .pixels = em,
                             .row_height = wxRound(1.9 * em),
                             .padding = gap - 3});
        remarks_->Bind(wxEVT_DATAVIEW_SELECTION_CHANGED, [this](wxDataViewEvent& /*event*/) { show_side(); });
        for (Table* table : {games_, remarks_}) table->SetMinSize({wxRound(34 * em), wxRound(11.5 * em)});
        auto* card = new Card(this);
        side_ = make_scroller(card, ColourRole::paper);
        card->SetSizer(new wxBoxSizer(wxVERTICAL));
        card->GetSizer()->Add(side_, wxSizerFlags(1).Expand().Border(wxALL, gap));
        card->SetMinSize({wxRound(30 * em), 1});

        auto* left = new wxBoxSizer(wxVERTICAL);
        left->Add(games_, wxSizerFlags(1).Expand());
        left->Add(remarks_, wxSizerFlags(1).Expand().Border(wxTOP, gap));
        auto* both = new wxBoxSizer(wxHORIZONTAL);
        both->Add(left, wxSizerFlags().Expand().Border(wxRIGHT, gap));
        both->Add(card, wxSizerFlags(1).Expand());
        body().Add(headline_, wxSizerFlags().Expand().Border(wxBOTTOM, gap));
        body().Add(both, wxSizerFlags(1).Expand());
        finish(tr("Import"));
        show();
    }

private:
    struct Listed {
        std::size_t file = 0;
        const SheetNote* remark = nullptr;
        bool is_problem = false;
    };

    [[nodiscard]] Text game_cell(std::size_t row, std::size_t column) const {
        if (row >= outcome_.games.size()) return {};
        const auto& [game, fate] = outcome_.games[row];
        const bool added = fate == ImportedGame::Fate::added;
        const std::string last = added                               ? winner_text(game)
                                 : fate == ImportedGame::Fate::known ? tr("already here")
                                                                     : tr("in the bin");
        return {{std::array{date_text(game.started), tr_preset(game.rules_name), players_text(game), last}.at(
                     column),
                 added ? ColourRole::text : ColourRole::muted, 1, added && column == 3}};
    }

    [[nodiscard]] Text note_cell(std::size_t row) const {
        if (row >= listed_.size()) return {};
        const auto& [file, remark, is_problem] = listed_[row];
        const std::string name = plan_.files.size() > 1 ? plan_.files[file].path.filename().string() : "";
        return {{(is_problem ? "⚠ " : "") + sheet_note_text(name, *remark),
                 is_problem ? ColourRole::missed : ColourRole::text}};
    }

    void show() {
        listed_.clear();
        for (const bool problems : {true, false}) {
            for (std::size_t file = 0; file < outcome_.reports.size(); ++file) {
                for (const SheetNote& remark :
                     problems ? outcome_.reports[file].problems : outcome_.reports[file].notes)
                    listed_.push_back({file, &remark, problems});
            }
        }
        const int problems = outcome_.problems();
        const int known = count_of(outcome_.games) - outcome_.added();
        std::vector<std::string> details{
            known > 0 ? trn("{} is in the history already", "{} are in the history already", known) : ""};
        for (const ImportPlan::File& file : plan_.files) details.push_back(file.path.filename().string());
        headline_->set_fill(problems > 0 ? ColourRole::red : ColourRole::felt);
        headline_->show(problems > 0
                            ? trn("{} problem to put right first", "{} problems to put right first", problems)
                            : trn("{} game to add", "{} games to add", outcome_.added()),
                        joined(details, " · "));
        accept_button()->Enable(problems == 0 && outcome_.added() > 0);
        games_->set_rows(outcome_.games.size());
        remarks_->set_rows(0);
        remarks_->set_rows(listed_.size());
        if (problems > 0) remarks_->select(0);
        show_side();
    }

    void show_side() {
        side_->GetSizer()->Clear(true);
        const auto below = wxSizerFlags().Expand().Border(wxBOTTOM, gap);
        if (const auto row = remarks_->selected(); row && *row < listed_.size()) {
            side_->GetSizer()->Add(new Paragraph(side_, note_cell(*row)), below);
            const Listed& listed = listed_[*row];
            if (!listed.remark->rows.empty()) {
                auto* editor = new RowEditor(side_, *listed.remark);
                side_->GetSizer()->Add(editor, below);
                const auto correct = [this, editor, file = listed.file] {
                    editor->add_to(plan_.files[file].corrections);
                    read_again();
                };
                side_->GetSizer()->Add(make_button(side_, tr("Correct"), correct, Look::primary),
                                       wxSizerFlags().Border(wxBOTTOM, margin));
            }
        }
        side_->GetSizer()->Add(new ImportChoices(side_, history_, plan_, outcome_, [this] { read_again(); }),
                               wxSizerFlags().Expand().Border(wxRIGHT, gap / 2));
        side_->FitInside();
        side_->Layout();
    }

    /// Later, since the control that asks is about to be replaced.
    void read_again() {
        CallAfter([this] {
            if (auto outcome = run_reader(this, tr("Reading…"), history_, plan_, preview_import)) {
                outcome_ = std::move(*outcome);
                previewed_ = plan_;
            } else {
                plan_ = previewed_;  // what is imported must be what is shown
            }
            show();
        });
    }

    bool accept() override {
        if (!accept_button()->IsEnabled()) return false;
        if (plan_.save_rules_as && is_rules_name_taken(history_, plan_.save_rules_as->text())) {
            show_problem(tr("There are already rules called “{}”. Give these another name.",
                            plan_.save_rules_as->text()));
            return false;
        }
        auto outcome = run_reader(this, tr("Importing…"), history_, plan_, import_games);
        if (!outcome || outcome->problems() == 0) return outcome.has_value();
        outcome_ = std::move(*outcome);  // a file has changed since the preview
        show();
        return false;
    }

    Database& history_;
    ImportPlan plan_;
    ImportPlan previewed_ = plan_;
    ImportOutcome outcome_;
    std::vector<Listed> listed_;
    Headline* headline_;
    Table* games_;
    Table* remarks_;
    wxScrolledWindow* side_;
};

}  // namespace

bool import_files(wxWindow* parent, Database& history, const std::vector<std::filesystem::path>& files) {
    ImportPlan plan;
    for (const auto& file : files) plan.files.push_back({file});
    auto outcome =
        files.empty() ? std::nullopt : run_reader(parent, tr("Reading…"), history, plan, preview_import);
    return outcome && ImportDialog(parent, history, plan, std::move(*outcome)).run();
}

}  // namespace ohhell::ui
