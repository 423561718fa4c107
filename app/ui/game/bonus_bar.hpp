#pragma once

#include "app/present/scorer.hpp"
#include "app/ui/game/call_buttons.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/label.hpp"

namespace ohhell::ui {

/// Takes the keypad's place while one player's bonuses are typed or tapped in. A named bonus, or another call
/// that goes with the tricks, is saved at each tap.
class BonusBar : public Card {
public:
    BonusBar(wxWindow* parent, Act act);

    /// For the player whose bonus the scorer is typing. If it is open for them already, what is typed stays.
    void open(const Scorer& scorer);
    /// Returns whether it has a field to type in.
    bool take_focus();
    /// In a window of 1280 by 720.
    [[nodiscard]] int wanted_height() const;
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
    std::vector<FittedButton*> steps_;
    FittedButton* cancel_;
    FittedButton* give_;
    CallButtons calls_;
};

}  // namespace ohhell::ui
