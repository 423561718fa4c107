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

    /// Does nothing if the player has no hand that could take a bonus.
    void open(const Scorer& scorer, Participant who);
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
