#pragma once

#include <functional>

#include <wx/panel.h>

#include "app/session/import.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/value_choice.hpp"

namespace ohhell::ui {

/// The questions that an import asks: which rules, who is who, and anything that the files leave unclear.
/// A new one is made for each preview. It writes the answers directly into the plan.
class ImportChoices : public wxPanel {
public:
    /// `changed` is called when the files must be read again.
    ImportChoices(wxWindow* parent, Database& database, ImportPlan& plan, const ImportOutcome& outcome,
                  Changed changed);

    /// Adds the questions that the files raise.
    void ask_what_is_open();
    /// Adds the choices that every import has.
    void offer_rules_and_names();

private:
    void add_versions();
    void add_open_questions();
    void add_other_games();
    void add_rules();
    void add_names();
    /// Adds a drop-down list that shows `current`, and calls `store` with the value that the user picks.
    template <class Value>
    void add_choice(const std::string& name, std::vector<LabelledValue<Value>> lines, const Value& current,
                    std::function<void(const Value&)> store);
    void start_grid();

    Database& database_;
    ImportPlan& plan_;
    const ImportOutcome& outcome_;
    Changed changed_;
    /// Questions and their answers are too long to stand side by side.
    bool has_labels_above_ = false;
    /// The grid to which the next field is added. When it is null, add_choice() starts a new one.
    wxFlexGridSizer* grid_ = nullptr;
};

/// Whether the problem is one of the questions, rather than a cell to correct.
[[nodiscard]] bool is_answered_by_a_choice(const SheetNote& problem);

}  // namespace ohhell::ui
