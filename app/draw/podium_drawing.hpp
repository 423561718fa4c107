#pragma once

#include "app/draw/canvas.hpp"
#include "app/present/ending.hpp"

namespace ohhell {

/// The headline, the story and the podium, for a green ground. `em` is the size of ordinary text.
void draw_podium(Canvas& canvas, const Area& area, const Ending& ending, double em);

}  // namespace ohhell
