#pragma once

#include <vector>

#include "app/ui/game/banner.hpp"
#include "app/ui/game/bonus_bar.hpp"
#include "app/ui/game/call_buttons.hpp"
#include "app/ui/game/keypad.hpp"
#include "app/ui/game/round_header.hpp"
#include "app/ui/game/seat_card.hpp"

namespace ohhell::ui {

/// The round in play: the header, the seats, the banner and the keypad.
class PlayView : public wxPanel {
public:
    /// With no `act` it is only for the room to look at, and has no keypad, buttons or instructions.
    PlayView(wxWindow* parent, const Scorer& scorer, const Act& act);

    /// `scale` is 1 in a window of 1280 by 720.
    void place(const wxRect& box, double scale);
    /// There must be a round in play.
    void show(const Standings& standings, Needs needs);

    /// Null unless a bonus is being typed.
    [[nodiscard]] BonusBar* bonus_bar() const { return scorer_.bonus_for() ? bonus_ : nullptr; }
    [[nodiscard]] bool AcceptsFocus() const override { return false; }

private:
    void show_entry_controls();
    void arrange();
    void arrange_seats(wxRect box);

    const Scorer& scorer_;
    bool is_for_room_;
    Act act_;
    RoundHeader* header_;
    std::vector<SeatFace> faces_;
    /// By participant.
    std::vector<SeatCard*> seats_;
    Banner* banner_;
    Keypad keypad_;
    /// Where the rules have too many for the seats.
    CallButtons calls_;
    BonusBar* bonus_ = nullptr;
    /// 0 until the view has been placed.
    double scale_ = 0;
};

}  // namespace ohhell::ui
