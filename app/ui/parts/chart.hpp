#pragma once

#include "app/draw/chart_drawing.hpp"
#include "app/ui/parts/card.hpp"

namespace ohhell::ui {

/// A chart on a card. A screen reader gets its figures as its name.
class Chart : public Card {
public:
    using Card::Card;

    void show(ChartData data);

private:
    void paint(Canvas& canvas) override;

    ChartData data_;
};

}  // namespace ohhell::ui
