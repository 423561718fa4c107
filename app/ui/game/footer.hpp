#pragma once

#include "app/present/entry_controls.hpp"
#include "app/ui/page.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/label.hpp"

namespace ohhell::ui {

/// Undo and Redo, and at the right whatever else can be done now, or a hint.
class Footer {
public:
    explicit Footer(Page& page);

    void place(const wxRect& box);
    void show(const FooterFace& face);

private:
    void arrange();

    FittedButton* undo_;
    FittedButton* redo_;
    FittedButton* next_step_;
    Label* hint_;
    std::optional<Command> next_command_;
    wxRect box_;
};

}  // namespace ohhell::ui
