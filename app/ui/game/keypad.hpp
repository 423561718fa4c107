#pragma once

#include "app/present/entry_controls.hpp"
#include "app/present/scorer.hpp"
#include "app/ui/parts/buttons.hpp"

namespace ohhell::ui {

/// A button for every number from 0 to the hand size. They are children of the page, not of a panel.
class Keypad {
public:
    Keypad(wxWindow* page, Act act) : page_(page), act_(std::move(act)) {}

    [[nodiscard]] static int rows_for(int cards);

    void place(const wxRect& box);
    void show(const KeypadFace& face);
    void hide();

private:
    void arrange();

    wxWindow* page_;
    Act act_;
    std::vector<FittedButton*> keys_;
    wxRect box_;
    int cards_ = 0;
};

}  // namespace ohhell::ui
