#pragma once

#include <span>
#include <string>
#include <vector>
#include "app/draw/canvas.hpp"
#include "app/present/ending.hpp"

namespace ohhell {

// The parts of an ending around its podium, for the window, the picture and the printout. `em` is the size of
// ordinary text. Each function for a height gives what the part would like, and the part makes do with less.

/// A row for each player, in this many columns. It draws no ground.
void draw_places(Canvas& canvas, const Area& area, std::span<const EndingPlace> places, int columns,
                 double em);

/// A card for each, two abreast.
void draw_awards(Canvas& canvas, const Area& area, const std::vector<AwardCard>& awards, double em);
[[nodiscard]] double height_of_awards(const std::vector<AwardCard>& awards, double em);

/// For an amber ground.
void draw_record_news(Canvas& canvas, const Area& area, const std::vector<std::string>& records, double em);
[[nodiscard]] double height_of_record_news(const std::vector<std::string>& records, double em);
[[nodiscard]] std::string record_news_title(const std::vector<std::string>& records);

void draw_series(Canvas& canvas, const Area& area, const SeriesCard& series, double em);
[[nodiscard]] double height_of_series(double em);

}  // namespace ohhell
