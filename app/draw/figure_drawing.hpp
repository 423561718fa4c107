#pragma once

#include <vector>
#include "app/draw/canvas.hpp"
#include "app/present/figure_card.hpp"
#include "app/present/head_to_head.hpp"

namespace ohhell {

/// Draws one of `cards`, which all have areas of this size, in sizes of text that suit them all. The top
/// right corner is left free for a button.
void draw_figure(Canvas& canvas, const Area& area, const std::vector<FigureCard>& cards, std::size_t index,
                 double em);

/// The bar, and under it the latest games. `kept_free` is a width at the right of those, for a button.
void draw_head_to_head(Canvas& canvas, const Area& area, const HeadToHeadFace& face, double kept_free,
                       double em);

}  // namespace ohhell
