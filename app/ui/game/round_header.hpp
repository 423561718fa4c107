#pragma once

#include "app/present/round_heading.hpp"
#include "app/present/scorer.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/label.hpp"

namespace ohhell::ui {

/// How many cards, how the table has bid, and what is trump.
class RoundHeader : public Card {
public:
    RoundHeader(wxWindow* parent, const Rules& rules, const Act& act);

    void show(const RoundHeading& heading);

private:
    struct Column {
        Label* title;
        Label* detail;

        void show(const TitleAndDetail& words) const;
        void place(const wxRect& box) const;
    };

    [[nodiscard]] Column make_column(wxAlignment alignment);

    void arrange();

    Column cards_;
    Column bids_;
    Column trump_;
    std::vector<FittedButton*> suits_;
    bool has_bids_ = false;
};

}  // namespace ohhell::ui
