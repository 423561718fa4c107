#pragma once

#include "app/draw/chart_drawing.hpp"
#include "app/ui/parts/card.hpp"

namespace ohhell::ui {

/// A chart on a card. Its accessible name holds its figures, for a screen reader.
class Chart : public Card {
public:
    using Card::Card;

    void show(ChartData data);

private:
    void paint(Canvas& canvas) override;

    ChartData data_;
};

}  // namespace ohhell::ui
