#include "app/ui/parts/figure_grid.hpp"

#include <algorithm>
#include <memory>
#include "app/draw/figure_drawing.hpp"
#include "app/ui/parts/drawn_card.hpp"
#include "app/ui/platform/text.hpp"

namespace ohhell::ui {

class FigureGrid::View : public DrawnCard {
public:
    View(wxWindow* parent, OpenGames open) : DrawnCard(parent), link(*this, std::move(open)) {}

    CardLink link;
};

void FigureGrid::show(const std::vector<FigureCard>& figures) {
    while (views_.size() < figures.size()) views_.push_back(new View(&parent_, open_));
    shown_ = count_of(figures);
    const auto all = std::make_shared<const std::vector<FigureCard>>(figures);
    for (std::size_t i = 0; i < views_.size(); ++i) {
        views_[i]->Show(i < figures.size());
        if (i >= figures.size()) continue;
        views_[i]->link.set(figures[i].link);
        views_[i]->show(figures[i].words(), [all, i](Canvas& canvas, const Area& area) {
            const double roomy = std::min(area.width / 19, area.height / 10.5);
            draw_figure(canvas, area, *all, i, std::max(platform::text_pixels(), roomy));
        });
    }
}

void FigureGrid::place(const wxRect& box, int columns) const {
    if (shown_ == 0) return;
    // All get exactly one size, so that their texts do.
    const wxSize step((box.width + gap) / columns, (box.height + gap) / rows(columns));
    for (int i = 0; i < shown_; ++i) {
        views_[static_cast<std::size_t>(i)]->SetSize(box.x + i % columns * step.x,
                                                     box.y + i / columns * step.y, std::max(1, step.x - gap),
                                                     std::max(1, step.y - gap));
    }
}

void FigureGrid::come_before(wxWindow& sibling) const {
    for (View* view : views_) view->MoveBeforeInTabOrder(&sibling);
}

}  // namespace ohhell::ui
