#include "app/ui/trick/card_row.hpp"

#include <wx/graphics.h>

#include "app/present/suit_colours.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/platform.hpp"

namespace ohhell::ui {

CardRow::CardRow(wxWindow* parent) : Card(parent, ColourRole::felt), hint_(new Label(this)) {
    SetMinSize({1, wxRound(9.5 * platform::text_pixels())});
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
}

void CardRow::show(std::vector<ShownCard> cards, const std::string& hint) {
    cards_ = std::move(cards);
    while (labels_.size() < cards_.size())
        labels_.push_back({new Label(this), new Label(this), new Label(this)});
    for (std::size_t i = 0; i < labels_.size(); ++i) {
        const auto [index, suit, caption] = labels_[i];
        for (Label* label : {index, suit, caption}) label->Show(i < cards_.size());
        if (i >= cards_.size()) continue;
        const ShownCard& shown = cards_[i];
        index->show({bold(shown.card.index(), colour_on_card(shown.card.suit))});
        suit->show({plain(std::string(symbol_of(shown.card.suit)), colour_on_card(shown.card.suit))});
        caption->show({{shown.caption, ColourRole::white, 1, shown.raised}});
    }
    hint_->show({plain(cards_.empty() ? hint : "", ColourRole::white)});
    arrange();
    Refresh();
}

wxRect CardRow::rect_of_card(std::size_t index) const {
    const wxRect felt = GetClientRect().Deflate(gap);
    const int width_per_card = std::min(wxRound(0.68 * felt.height), felt.width / count_of(cards_));
    const int left = felt.x + (felt.width - width_per_card * count_of(cards_)) / 2 +
                     width_per_card * static_cast<int>(index);
    const double top = cards_[index].raised ? 0 : 0.07;
    return part_of({left, felt.y, width_per_card, felt.height}, 0.08, top, 0.92, top + 0.76);
}

void CardRow::arrange() {
    const wxRect felt = GetClientRect().Deflate(gap);
    hint_->place(felt, 1.1 * platform::text_pixels());
    for (std::size_t i = 0; i < cards_.size(); ++i) {
        const wxRect card = rect_of_card(i);
        const double text_size = std::min(0.36 * card.height, 0.62 * card.width);
        labels_[i].index->place(part_of(card, 0.05, 0.06, 0.95, 0.48), text_size);
        labels_[i].suit->place(part_of(card, 0.05, 0.46, 0.95, 0.92), 1.25 * text_size);
        labels_[i].caption->place(part_of({card.x, felt.y, card.width, felt.height}, -0.08, 0.86, 1.08, 1.02),
                                  platform::text_pixels());
    }
}

void CardRow::paint(Canvas& canvas) {
    Card::paint(canvas);
    for (std::size_t i = 0; i < cards_.size(); ++i) {
        const Area card = as_area(rect_of_card(i));
        const double radius = std::min(corner, card.width / 8);
        canvas.fill_rounded(card, radius, ColourRole::white);
        if (cards_[i].raised) canvas.outline(card.inset(-2), radius + 2, ColourRole::amber, 4);
    }
}

}  // namespace ohhell::ui
