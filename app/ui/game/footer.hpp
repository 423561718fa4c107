#pragma once

#include "app/ui/game/action.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/label.hpp"

namespace ohhell::ui {

/// Undo and Redo, and at the right whatever else can be done now, or a hint.
class Footer {
public:
    Footer(wxWindow* page, const Act& act);

    void place(const wxRect& box);
    void show(const Scorer& scorer);

private:
    void arrange();

    FittedButton* undo_;
    FittedButton* redo_;
    FittedButton* next_step_;
    Label* hint_;
    Action next_action_;
    wxRect box_;
};

}  // namespace ohhell::ui
