#pragma once

#include "app/draw/canvas.hpp"
#include "app/present/chart.hpp"

namespace ohhell {

/// Draws a line chart or a bar chart, for the window or for paper. `em` is the size of its text.
/// Returns the part within the axes, which the bars share equally.
Area draw_chart(Canvas& canvas, const Area& area, const ChartData& data, double em);

}  // namespace ohhell
