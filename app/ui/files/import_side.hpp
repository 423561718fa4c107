#pragma once

#include <wx/scrolwin.h>
#include <functional>

#include "app/present/import_summary.hpp"
#include "app/ui/parts/card.hpp"

namespace ohhell::ui {

/// What the buttons below a question about the layout do.
struct LayoutAnswers {
    /// The user says that a layout in doubt is right.
    std::function<void()> accept_guess;
    /// The user says what the line in question is.
    std::function<void(LineMark)> mark_line;
    /// The user says that the figures with these roles do not count.
    std::function<void(const std::vector<Column>&)> ignore_roles;
};

/// The right-hand side of an import's preview: what will come in, any problems, the questions and the notes.
class ImportSide : public Card {
public:
    /// Corrections and answers go directly into the plan. `changed` is called when the files must be read
    /// again.
    ImportSide(wxWindow* parent, Database& database, ImportPlan& plan, std::function<void()> changed,
               LayoutAnswers answers);

    /// Returns whether the keyboard was on one of the questions, and is on it again.
    bool show(const ImportOutcome& outcome, const ImportSummary& summary, std::size_t file);

private:
    void add(wxWindow* window, int space_below = gap);
    void add_text(const Text& text, int space_below = gap);
    void add_problems(const ImportOutcome& outcome, std::size_t file);
    void add_way_to_answer(const SheetNote& problem);
    void add_game(const IncomingGameFace& game);
    void add_confirmation(const std::string& confirmed);
    void add_notes(const SheetReport& report);

    Database& database_;
    ImportPlan& plan_;
    std::function<void()> changed_;
    LayoutAnswers answers_;
    wxScrolledWindow* scroller_;
};

}  // namespace ohhell::ui
