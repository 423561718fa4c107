#pragma once

#include <array>
#include <memory>
#include <optional>
#include "app/present/family_records.hpp"
#include "app/present/head_to_head.hpp"
#include "app/ui/parts/card_link.hpp"
#include "app/ui/parts/drawn_card.hpp"
#include "app/ui/parts/label.hpp"
#include "app/ui/parts/menu_button.hpp"

namespace ohhell::ui {

/// Any two players against each other. It begins with the two who have played most.
class HeadToHeadCard : public DrawnCard {
public:
    HeadToHeadCard(wxWindow* parent, OpenGames open);

    /// The records must have a game.
    void compare_in(std::shared_ptr<const FamilyRecords> records);

private:
    [[nodiscard]] MenuEntries choices_for(std::size_t side);
    void show_pair();
    void arrange();

    std::shared_ptr<const FamilyRecords> records_;
    std::vector<PlayerId> regulars_;
    std::array<PlayerId, 2> pair_{};
    GameLink link_;
    Label* title_;
    std::array<wxButton*, 2> pickers_{};
    Label* against_;
    wxButton* see_games_ = nullptr;
    /// What the buttons at the top leave for the drawing.
    wxRect drawing_;
};

}  // namespace ohhell::ui
