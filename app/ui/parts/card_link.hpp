#pragma once

#include <wx/button.h>
#include <functional>
#include <optional>
#include "app/present/figure_card.hpp"
#include "app/ui/parts/card.hpp"

namespace ohhell::ui {

using OpenGames = std::function<void(const GameLink&)>;

/// Makes a card open the games behind it: at a click anywhere on it, or by a small button in its corner,
/// which the keyboard and a screen reader can reach. It must live as long as the card.
class CardLink {
public:
    /// For a card whose parts have games of their own. It gives null for any other point.
    using PartAt = std::function<const GameLink*(wxPoint)>;

    CardLink(Card& card, OpenGames open, PartAt part_at = {});
    CardLink(const CardLink&) = delete;
    CardLink& operator=(const CardLink&) = delete;

    /// With no games, the card opens nothing.
    void set(GameLink link);

private:
    void follow(const GameLink& link) const;

    OpenGames open_;
    GameLink link_;
    wxButton* button_;
};

}  // namespace ohhell::ui
