#pragma once

#include <optional>
#include "app/draw/chart_drawing.hpp"
#include "app/ui/parts/card.hpp"

namespace ohhell::ui {

/// A chart on a card. Its accessible name holds its figures, for a screen reader.
class Chart : public Card {
public:
    using Card::Card;

    void show(ChartData data);
    /// The index of the bar whose column holds this point.
    [[nodiscard]] std::optional<std::size_t> bar_at(wxPoint point) const;

private:
    void paint(Canvas& canvas) override;

    ChartData data_;
    /// As it was last painted.
    Area plot_;
};

}  // namespace ohhell::ui
