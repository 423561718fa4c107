#include "app/ui/parts/empty_state.hpp"

#include <wx/sizer.h>

#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/label.hpp"

namespace ohhell::ui {

EmptyState::EmptyState(wxWindow* parent, const std::string& title, const std::string& explanation,
                       const std::vector<NextStep>& steps)
    : Card(parent) {
    auto* all = new wxBoxSizer(wxVERTICAL);
    const auto centred = wxSizerFlags().Centre().Border(wxBOTTOM, margin);
    all->AddStretchSpacer(2);
    all->Add(make_caption(this, {bold(title, ColourRole::text, 2)}), centred);
    all->Add(make_caption(this, {plain(explanation, ColourRole::muted, 1.1)}), centred);
    for (const NextStep& step : steps) {
        const bool first = &step == &steps.front();
        all->Add(make_button(this, step.label, step.take, first ? Look::primary : Look::ordinary), centred);
    }
    all->AddStretchSpacer(3);
    SetSizer(all);
}

}  // namespace ohhell::ui
