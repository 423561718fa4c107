#pragma once

#include "app/ui/parts/card.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/table.hpp"
#include "app/ui/rules/staircase.hpp"

namespace ohhell::ui {

/// What a rule set comes to: its hands, and the points for each bid and number of tricks.
class RulesPreview : public Card {
public:
    /// `table_changed` is called when the user asks about another number of players.
    RulesPreview(wxWindow* parent, int players, Changed table_changed);

    void show(const Rules& rules);
    [[nodiscard]] int players() const;
    void set_players(int players);

private:
    [[nodiscard]] int cards() const { return static_cast<int>(chosen_in(*cards_)) + 1; }
    [[nodiscard]] Text cell(std::size_t bid, std::size_t column) const;
    void shape_points();

    Rules rules_;
    bool cards_picked_ = false;
    wxChoice* players_;
    wxChoice* cards_;
    Staircase* staircase_;
    Table* points_;
};

}  // namespace ohhell::ui
