#pragma once

#include "app/ui/game/banner.hpp"
#include "app/ui/game/bonus_bar.hpp"
#include "app/ui/game/keypad.hpp"
#include "app/ui/game/round_header.hpp"
#include "app/ui/game/seat_card.hpp"

namespace ohhell::ui {

/// The round in play: the header, the seats, the banner and the keypad.
class PlayView : public wxPanel {
public:
    PlayView(wxWindow* parent, const Scorer& scorer, Act act);

    enum class Keys : std::uint8_t { tall, low };

    /// `scale` is 1 in a window of 1280 by 720.
    void place(const wxRect& box, double scale, Keys keys);
    void show(const Round& round, const Standings& standings);

    void ask_bonus(Participant who);
    /// Null unless a bonus is being typed.
    [[nodiscard]] BonusBar* bonus_bar() const {
        return bonus_ != nullptr && bonus_->IsShown() ? bonus_ : nullptr;
    }
    [[nodiscard]] bool AcceptsFocus() const override { return false; }

private:
    void arrange();

    const Scorer& scorer_;
    Act act_;
    RoundHeader* header_;
    /// By participant.
    std::vector<SeatCard*> seats_;
    Banner* banner_;
    Keypad keypad_;
    BonusBar* bonus_ = nullptr;
    double scale_ = 1;
    Keys keys_ = Keys::tall;
};

}  // namespace ohhell::ui
