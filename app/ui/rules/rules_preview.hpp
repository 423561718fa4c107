#pragma once

#include "app/ui/parts/card.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/table.hpp"
#include "app/ui/rules/staircase.hpp"

namespace ohhell::ui {

/// Shows the effect of a rule set: its hand sizes, and the points for each bid and number of tricks.
class RulesPreview : public Card {
public:
    /// `players_changed` is called when the user picks another number of players.
    RulesPreview(wxWindow* parent, int players, Changed players_changed);

    void show(const Rules& rules);
    [[nodiscard]] int players() const;
    void set_players(int players);

private:
    [[nodiscard]] int cards() const { return static_cast<int>(chosen_in(*cards_)) + 1; }
    /// The round to use in a formula that mentions `round`: the first that has the chosen hand size.
    [[nodiscard]] int example_round() const;
    [[nodiscard]] Text cell(std::size_t bid, std::size_t column) const;
    void lay_out_points();

    Rules rules_;
    /// Until the user picks a hand size, show() picks one that suits the rules.
    bool user_picked_cards_ = false;
    wxChoice* players_;
    wxChoice* cards_;
    Staircase* staircase_;
    Table* points_;
};

}  // namespace ohhell::ui
