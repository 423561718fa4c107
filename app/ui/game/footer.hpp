#pragma once

#include "app/present/entry_controls.hpp"
#include "app/ui/page.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/label.hpp"

namespace ohhell::ui {

/// Undo and Redo, then whatever else can be done now or a hint, and at the right “made the bid”.
class Footer {
public:
    explicit Footer(Page& page);

    void place(const wxRect& box);
    void show(const FooterFace& face);
    /// Whether it has anything but Undo and Redo.
    [[nodiscard]] bool has_next_step() const { return face_.next_step.has_value(); }
    /// The part of its box that Undo and Redo leave.
    [[nodiscard]] wxRect beside_undo() const;

private:
    void arrange();

    FittedButton* undo_;
    FittedButton* redo_;
    FittedButton* next_step_;
    FittedButton* made_it_;
    Label* hint_;
    FooterFace face_;
    wxRect box_;
};

}  // namespace ohhell::ui
