#pragma once

#include <wx/panel.h>

#include "app/session/import.hpp"
#include "app/ui/parts/fields.hpp"

namespace ohhell::ui {

/// What an import needs to be told: the rules, who is who, and whatever the files leave in doubt. It is made
/// anew for each preview, and writes straight into the plan.
class ImportChoices : public wxPanel {
public:
    /// `changed` is called when the files must be read again.
    ImportChoices(wxWindow* parent, Database& history, ImportPlan& plan, const ImportOutcome& outcome,
                  Changed changed);

private:
    void add_rules(const ImportOutcome& outcome);
    void add_doubts(const ImportOutcome& outcome);
    void add_names(const ImportOutcome& outcome);
    void add_choice(const std::string& name, const std::vector<std::string>& choices, std::size_t chosen,
                    std::function<void(std::size_t)> choose);

    Database& history_;
    ImportPlan& plan_;
    Changed changed_;
    wxFlexGridSizer* grid_ = nullptr;
};

}  // namespace ohhell::ui
