#include "app/ui/game/keypad.hpp"

#include <algorithm>

#include "app/ui/parts/card.hpp"

namespace ohhell::ui {

int Keypad::rows_for(int cards) {
    constexpr int largest_on_one_row = 13;
    return cards > largest_on_one_row ? 2 : 1;
}

void Keypad::place(const wxRect& box) {
    box_ = box;
    arrange();
}

void Keypad::show(const KeypadFace& face) {
    cards_ = face.cards;
    while (count_of(keys_) <= cards_) {
        keys_.push_back(new FittedButton(page_, [act = act_, number = count_of(keys_)] {
            act([number](Scorer& it) { it.enter(number); });
        }));
    }
    arrange();

    const bool bids = face.phase == Phase::bid;
    const ColourRole usual_colour = bids ? ColourRole::text : ColourRole::blue_text;
    for (int number = 0; number < count_of(keys_); ++number) {
        FittedButton& key = *keys_[static_cast<std::size_t>(number)];
        const bool forbidden = std::ranges::count(face.forbidden, number) > 0;
        Run figure = bold(std::to_string(number), forbidden ? ColourRole::missed : usual_colour);
        figure.struck = forbidden;
        Look look = bids ? Look::bid_key : Look::tricks_key;
        if (number == face.suggested) {
            figure.colour = ColourRole::white;
            look = Look::primary;
        }
        key.show(number <= cards_ ? Text{figure} : Text{}, look);
        key.Enable(!forbidden);
    }
}

void Keypad::hide() {
    for (FittedButton* key : keys_) key->show({});
}

void Keypad::arrange() {
    const int rows = rows_for(cards_);
    const int across = (cards_ + rows) / rows;
    const int between = across > 8 ? gap / 2 : gap;
    for (int number = 0; !box_.IsEmpty() && number <= cards_ && number < count_of(keys_); ++number) {
        wxRect row = box_;
        row.height = (box_.height - (rows - 1) * between) / rows;
        row.y += number / across * (row.height + between);
        const wxRect box = cell_of(row, number % across, across, between);
        keys_[static_cast<std::size_t>(number)]->place(box, 0.55 * std::min(box.height, box.width));
    }
}

}  // namespace ohhell::ui
