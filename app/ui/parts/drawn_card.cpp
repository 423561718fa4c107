#include "app/ui/parts/drawn_card.hpp"

#include <utility>
#include "app/ui/parts/fields.hpp"

namespace ohhell::ui {

void DrawnCard::show(const std::string& words, Draw draw) {
    draw_ = std::move(draw);
    name_control(*this, words);
    Refresh();
}

void DrawnCard::paint(Canvas& canvas) {
    Card::paint(canvas);
    if (draw_) draw_(canvas, as_area(GetClientRect()));
}

}  // namespace ohhell::ui
