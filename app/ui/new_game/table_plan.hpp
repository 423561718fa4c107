#pragma once

#include <vector>

#include "app/present/player_names.hpp"
#include "app/ui/parts/card.hpp"

namespace ohhell::ui {

/// A picture of the table from above, with the players clockwise round it. It repeats what the list of seats
/// says, so it is left out where there is no room.
class TablePlan : public Card {
public:
    struct Seat {
        PlayerNames name;
        ColourRole colour = ColourRole::text;
        bool deals = false;
    };

    using Card::Card;

    void show(std::vector<Seat> clockwise);

private:
    void paint(Canvas& canvas) override;

    std::vector<Seat> seats_;
};

}  // namespace ohhell::ui
