#include "app/ui/page.hpp"

#include "app/ui/parts/theme.hpp"
#include "model/rules/presets.hpp"

namespace ohhell::ui {

Page::Page(wxWindow* parent, Shell& shell)
    : wxPanel(parent, wxID_ANY, {}, parent->GetClientSize()), shell_(shell) {
    set_ground(*this, ColourRole::page);
}

Rules Page::rules_in_view() const {
    return game_in_view() != nullptr ? game_in_view()->game().rules : default_preset().rules;
}

}  // namespace ohhell::ui
