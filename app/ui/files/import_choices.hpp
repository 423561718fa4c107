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

private:
    void add_versions(const ImportOutcome& outcome);
    void add_rules(const ImportOutcome& outcome);
    void add_open_questions(const ImportOutcome& outcome);
    void add_names(const ImportOutcome& outcome);
    /// Adds a drop-down list that shows `current`, and calls `store` with the value that the user picks.
    template <class Value>
    void add_choice(const std::string& name, std::vector<LabelledValue<Value>> lines, const Value& current,
                    std::function<void(const Value&)> store);
    void start_grid();

    Database& database_;
    ImportPlan& plan_;
    Changed changed_;
    /// The grid to which the next field is added. When it is null, add_choice() starts a new one.
    wxFlexGridSizer* grid_ = nullptr;
};

}  // namespace ohhell::ui
