#include "app/ui/page.hpp"

#include "app/ui/parts/theme.hpp"

namespace ohhell::ui {

Page::Page(wxWindow* parent, Shell& shell)
    : wxPanel(parent, wxID_ANY, {}, parent->GetClientSize()), shell_(shell) {
    set_ground(*this, Ink::page);
}

}  // namespace ohhell::ui
