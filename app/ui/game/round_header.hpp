#pragma once

#include "app/ui/game/action.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/label.hpp"

namespace ohhell::ui {

/// How many cards, how the table has bid, and what is trump.
class RoundHeader : public Card {
public:
    RoundHeader(wxWindow* parent, const Rules& rules, const Act& act);

    void show(const Scorer& scorer, const Round& round);

private:
    struct Column {
        Label* title;
        Label* detail;

        void show(const std::string& words, const std::string& more) const;
        void place(const wxRect& box) const;
    };

    [[nodiscard]] Column make_column(wxAlignment alignment);
    void show_trump(const Game& game, const Round& round);
    void arrange();

    Column cards_;
    Column bids_;
    Column trump_;
    std::vector<FittedButton*> suits_;
    bool has_bids_ = false;
};

}  // namespace ohhell::ui
