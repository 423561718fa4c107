#pragma once

#include <optional>
#include <string>

#include "app/present/scorer.hpp"
#include "app/present/seat_face.hpp"
#include "app/ui/game/call_buttons.hpp"
#include "app/ui/game/seat_layout.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/label.hpp"

namespace ohhell::ui {

/// One player's place at the table. Its size includes a rim, where the chosen seat is outlined.
class SeatCard : public Card {
public:
    static constexpr int rim = 4;

    SeatCard(wxWindow* parent, Participant who, Act act);

    void show(const SeatFace& face, const SeatLayout& layout);

private:
    /// What paint() draws, besides the card itself.
    struct Painted {
        ColourRole fill = ColourRole::felt;
        bool is_chosen = false;
        int band_height = 0;
        int total_top = 0;
        /// Around the role; empty if there is none.
        wxRect pill{};
        bool pill_is_filled = false;

        bool operator==(const Painted&) const = default;
    };

    /// The button is made when it is first needed, so that the page opens sooner.
    void show_button(FittedButton*& button, const Text& text, const TextSlot& slot,
                     const ScorerAction& press);
    void show_calls(const SeatFace& face, const SeatLayout& layout);
    void paint(Canvas& canvas) override;

    Participant who_;
    Act act_;
    std::string whole_name_;
    Painted painted_;
    Label* name_;
    Label* role_;
    Label* caption_;
    Label* figure_;
    Label* outcome_;
    Label* total_;
    Label* position_;
    Label* calls_made_ = nullptr;
    CallButtons calls_;
    std::optional<std::string> only_call_;
    FittedButton* made_it_ = nullptr;
    FittedButton* took_it_ = nullptr;
    FittedButton* bonus_ = nullptr;
};

}  // namespace ohhell::ui
