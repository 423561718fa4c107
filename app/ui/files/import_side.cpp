#include "app/ui/files/import_side.hpp"

#include <wx/choice.h>
#include <algorithm>
#include <iterator>
#include <span>

#include "app/present/words/sheet_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/files/import_choices.hpp"
#include "app/ui/files/row_editor.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/label.hpp"
#include "app/ui/parts/theme.hpp"
#include "db/system/paths.hpp"

namespace ohhell::ui {
namespace {

/// Each is a control of its own, and nobody would read hundreds.
constexpr int most_notes_listed = 30;

/// The drop-down lists at any depth, from the top down.
std::vector<wxWindow*> lists_in(wxWindow& window) {
    if (dynamic_cast<wxChoice*>(&window) != nullptr) return {&window};
    std::vector<wxWindow*> lists;
    for (wxWindow* child : window.GetChildren())
        std::ranges::copy(lists_in(*child), std::back_inserter(lists));
    return lists;
}

/// A green panel that lies on a card.
class Confirmation : public Card {
public:
    using Card::Card;

private:
    void paint(Canvas& canvas) override {
        canvas.fill(as_area(GetClientRect()), ColourRole::paper);
        canvas.fill_rounded(as_area(GetClientRect()), corner, ColourRole::current);
    }
};

}  // namespace

ImportSide::ImportSide(wxWindow* parent, Database& database, ImportPlan& plan, std::function<void()> changed,
                       LayoutAnswers answers)
    : Card(parent),
      database_(database),
      plan_(plan),
      changed_(std::move(changed)),
      answers_(std::move(answers)),
      scroller_(make_scroller(this, ColourRole::paper)) {
    SetSizer(new wxBoxSizer(wxVERTICAL));
    GetSizer()->Add(scroller_, wxSizerFlags(1).Expand().Border(wxALL, gap + 2));
}

bool ImportSide::show(const ImportOutcome& outcome, const ImportSummary& summary, std::size_t file) {
    const std::vector<wxWindow*> before = lists_in(*scroller_);
    const auto in_use = std::ranges::find(before, control_with_focus(*scroller_));
    const wxString name_in_use = in_use != before.end() ? (*in_use)->GetName() : wxString();
    scroller_->GetSizer()->Clear(true);

    add(make_heading(scroller_, tr("What will come in")), gap / 2);
    add_text(
        {summary.headline, plain(summary.detail.empty() ? "" : '\n' + summary.detail, ColourRole::muted)});
    add_problems(outcome, file);
    auto* questions = new ImportChoices(scroller_, database_, plan_, outcome, changed_);
    questions->ask_what_is_open();
    add(questions, 0);
    for (const IncomingGameFace& game : summary.games) add_game(game);
    if (!summary.more_games.empty()) add_text({plain(summary.more_games, ColourRole::muted)});
    if (!summary.confirmed.empty()) add_confirmation(summary.confirmed);
    if (!summary.scoring.empty()) add_text({bold(tr("Scoring") + '\n'), plain(summary.scoring)});
    add_notes(outcome.reports.at(file));
    auto* choices = new ImportChoices(scroller_, database_, plan_, outcome, changed_);
    choices->offer_rules_and_names();
    add(choices, 0);
    scroller_->FitInside();
    scroller_->Layout();

    // The questions have been made anew, and the keyboard must stay with the one that it was on.
    const std::vector<wxWindow*> lists = lists_in(*scroller_);
    const auto again = std::ranges::find(lists, name_in_use, &wxWindow::GetName);
    if (again != lists.end()) (*again)->SetFocus();
    return again != lists.end();
}

void ImportSide::add(wxWindow* window, int space_below) {
    scroller_->GetSizer()->Add(window, wxSizerFlags().Expand().Border(wxRIGHT, gap / 2));
    scroller_->GetSizer()->AddSpacer(space_below);
}

void ImportSide::add_text(const Text& text, int space_below) {
    add(new Paragraph(scroller_, text), space_below);
}

void ImportSide::add_problems(const ImportOutcome& outcome, std::size_t file) {
    const SheetReport& report = outcome.reports.at(file);
    const auto with_problem = std::ranges::find_if(
        outcome.reports, [](const SheetReport& other) { return other.problem_count > 0; });
    if (report.problem_count == 0 && with_problem != outcome.reports.end()) {
        const auto other = static_cast<std::size_t>(with_problem - outcome.reports.begin());
        add_text({plain(tr("This file has none. The first is in file {}, {}.", other + 1,
                           in_quotes(utf8_of(plan_.files[other].path.filename()))),
                        ColourRole::missed)});
    }
    bool has_editor = false;
    for (const SheetNote& problem :
         std::span(report.problems)
             .first(static_cast<std::size_t>(std::min(count_of(report.problems), most_notes_listed)))) {
        add_text({plain("⚠ " + sheet_note_text("", problem, Advice::none), ColourRole::missed)});
        if (&problem == &report.problems.front()) add_way_to_answer(problem);
        if (has_editor || problem.rows.empty() || problem.is_about_layout() ||
            is_answered_by_a_choice(problem))
            continue;
        has_editor = true;
        auto* editor = new RowEditor(scroller_, problem);
        add(editor);
        const auto correct = [this, editor, file] {
            editor->add_to(plan_.files[file].corrections);
            changed_();
        };
        editor->Bind(wxEVT_CHAR_HOOK, [correct](wxKeyEvent& key) {
            if (key.GetKeyCode() != WXK_RETURN && key.GetKeyCode() != WXK_NUMPAD_ENTER) return key.Skip();
            correct();
        });
        scroller_->GetSizer()->Add(make_button(scroller_, tr("Correct"), correct, Look::primary),
                                   wxSizerFlags().Border(wxBOTTOM, gap));
    }
    if (report.problem_count > most_notes_listed)
        add_text({plain(tr("And {} more.", report.problem_count - most_notes_listed), ColourRole::missed)});
}

void ImportSide::add_way_to_answer(const SheetNote& problem) {
    using namespace sheet_note;
    const auto add_answer = [this](const std::string& label, std::function<void()> answer) {
        scroller_->GetSizer()->Add(make_button(scroller_, label, std::move(answer)),
                                   wxSizerFlags().Expand().Border(wxBOTTOM, gap));
    };
    if (problem.is_any_of<UnclearGameBreak>()) {
        add_answer(tr("The start of another game"), [this] { answers_.mark_line(LineMark::new_game); });
        add_answer(tr("Part of the same game"), [this] { answers_.mark_line(LineMark::entry); });
    }
    if (const auto* extra = std::get_if<ExtraInDoubt>(&problem.what)) {
        add_answer(tr("The points include them"),
                   [this, roles = extra->columns] { answers_.ignore_roles(roles); });
        add_answer(tr("Add them to the points"), answers_.accept_guess);
    }
    if (problem.is_any_of<UnclearLine>())
        add_text({plain(tr("It is selected in the sheet. Click Ignored, or choose from More."))});
    if (!problem.is_any_of<UnclearColumn, UnclearExtra, TwoReadings, LayoutContradicted>()) return;
    add_text({plain(tr("Change the roles in the sheet, or take them as they are."))}, gap / 2);
    scroller_->GetSizer()->Add(make_button(scroller_, tr("Read it as shown"), answers_.accept_guess),
                               wxSizerFlags().Border(wxBOTTOM, gap));
}

void ImportSide::add_game(const IncomingGameFace& game) {
    Text about = game.about;
    if (!game.remark.empty()) about.push_back(plain('\n' + game.remark, ColourRole::muted, 0.9));
    add_text(about, gap / 2);
    auto* lines = new wxFlexGridSizer(3, wxSize(gap / 2, gap / 2));
    lines->AddGrowableCol(1);
    for (const IncomingGameFace::Line& line : game.lines) {
        lines->Add(make_caption(scroller_, {line.badge}), wxSizerFlags().CentreHorizontal());
        lines->Add(new Paragraph(scroller_, {bold(line.name)}), wxSizerFlags().Expand());
        lines->Add(make_caption(scroller_, {bold(line.total, ColourRole::text, 1.15)}),
                   wxSizerFlags().Right());
    }
    scroller_->GetSizer()->Add(lines, wxSizerFlags().Expand().Border(wxRIGHT | wxBOTTOM, gap));
}

void ImportSide::add_confirmation(const std::string& confirmed) {
    auto* panel = new Confirmation(scroller_);
    set_ground(*panel, ColourRole::current);
    panel->SetSizer(new wxBoxSizer(wxVERTICAL));
    panel->GetSizer()->Add(new Paragraph(panel, {plain("✓ " + confirmed)}),
                           wxSizerFlags().Expand().Border(wxALL, gap));
    add(panel);
}

void ImportSide::add_notes(const SheetReport& report) {
    std::vector<std::string> lines;
    int more = report.note_count - count_of(report.notes);
    for (const SheetNote& note : report.notes) {
        if (is_in_summary(note)) continue;
        if (count_of(lines) < most_notes_listed) {
            lines.push_back("• " + sheet_note_text("", note, Advice::none));
        } else {
            ++more;
        }
    }
    if (more > 0) lines.push_back(tr("And {} more.", more));
    if (!lines.empty()) add_text({bold(tr("Notes") + '\n'), plain(joined(lines, "\n"))});
}

}  // namespace ohhell::ui
