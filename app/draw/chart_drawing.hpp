#pragma once

#include "app/draw/canvas.hpp"
#include "app/present/chart.hpp"

namespace ohhell {

/// Every chart, in the window and on paper. `em` is the size of its text.
void draw_chart(Canvas& canvas, const Area& area, const ChartData& data, double em);

}  // namespace ohhell
