#include "app/ui/parts/card_link.hpp"

#include <utility>
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/platform/text.hpp"

namespace ohhell::ui {

CardLink::CardLink(Card& card, OpenGames open, PartAt part_at)
    : open_(std::move(open)), button_(make_button(&card, "›", [this] { follow(link_); }, Look::quiet)) {
    platform::remove_padding(*button_);
    // When the button is let go, so that the page that opens gets no half of a click.
    card.Bind(wxEVT_LEFT_UP, [this, part_at = std::move(part_at)](wxMouseEvent& click) {
        const GameLink* part = part_at ? part_at(click.GetPosition()) : nullptr;
        follow(part != nullptr ? *part : link_);
    });
    card.Bind(wxEVT_SIZE, [this, &card](wxSizeEvent& event) {
        const int side = wxRound(1.7 * platform::text_pixels());
        button_->SetSize(card.GetClientSize().x - side - gap / 2, gap / 2, side, side);
        event.Skip();
    });
}

void CardLink::set(GameLink link) {
    link_ = std::move(link);
    button_->Show(!link_.games.empty());
    name_control(*button_, tr("Open the games: {}", link_.title));
    button_->GetParent()->SetCursor(link_.games.empty() ? wxNullCursor : wxCursor(wxCURSOR_HAND));
}

void CardLink::follow(const GameLink& link) const {
    if (!link.games.empty()) open_(link);
}

}  // namespace ohhell::ui
