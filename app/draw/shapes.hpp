#pragma once

#include <span>
#include <string>
#include <vector>
#include "app/draw/canvas.hpp"
#include "app/present/people.hpp"

namespace ohhell {

/// A panel with round corners.
void draw_card(Canvas& canvas, const Area& area, double corner, ColourRole fill = ColourRole::paper);

void draw_badge(Canvas& canvas, Point centre, double diameter, const Badge& badge);

/// Draws badges side by side, from the left of `row`, and takes their room from it. They are as high as the
/// row, or smaller if they would be wider than `most_width` together.
void draw_badges(Canvas& canvas, Area& row, std::span<const Badge> badges, double most_width);

/// The largest size, up to that of `type`, at which each of the texts fits the area on as many lines as it
/// needs.
[[nodiscard]] double size_within(Canvas& canvas, const std::vector<std::string>& texts, const Area& area,
                                 Type type);

/// Writes the text at that size, halfway down the area.
void write_within(Canvas& canvas, const std::string& text, const Area& area, Type type,
                  Anchor anchor = Anchor::start);

}  // namespace ohhell
