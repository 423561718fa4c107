#pragma once

#include "app/present/scorer.hpp"
#include "app/present/seat_face.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/label.hpp"

namespace ohhell::ui {

/// One player's place at the table. Its size includes a rim, where the chosen seat is outlined.
class SeatCard : public Card {
public:
    static constexpr int rim = 4;

    SeatCard(wxWindow* parent, Participant who, const Act& act, std::function<void()> ask_bonus);

    /// A short card is for a table of two rows.
    void place(const wxRect& box, bool is_short);
    void show(SeatFace face);

private:
    /// Where each part lies, in fractions of the card.
    struct Box {
        double left, top, right, bottom;
        /// The size of its text, against its height.
        double text;
    };
    struct Plan {
        Box name, role, figure, figure_over_outcome, outcome, bid, took, button, total, rank;
    };

    [[nodiscard]] const Plan& plan() const;
    [[nodiscard]] wxRect area_of(const Box& box) const;
    void arrange();
    void paint(Canvas& canvas) override;

    SeatFace face_;
    bool is_short_ = false;
    Label* name_;
    Label* role_;
    Label* figure_;
    Label* took_;
    Label* outcome_;
    FittedButton* button_;
    Label* total_;
    Label* rank_;
    FittedButton* bonus_;
};

}  // namespace ohhell::ui
