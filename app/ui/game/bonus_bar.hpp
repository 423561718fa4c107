#pragma once

#include "app/present/scorer.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/label.hpp"

namespace ohhell::ui {

/// Takes the keypad's place while one player's bonus points are typed or tapped in.
class BonusBar : public Card {
public:
    BonusBar(wxWindow* parent, Act act);

    /// For the player whose bonus the scorer is typing. If it is open for them already, what is typed stays.
    void open(const Scorer& scorer);
    void take_focus() { points_->SetFocus(); }
    /// Returns whether the bar has used the key.
    bool on_key(const wxKeyEvent& key);

private:
    void add(Points points);
    void give();
    void close();
    void arrange();

    Act act_;
    GiveBonus bonus_;
    Label* title_;
    wxTextCtrl* points_;
    std::vector<FittedButton*> buttons_;
};

}  // namespace ohhell::ui
