#include "app/draw/picture.hpp"

#include <cairo.h>
#include <algorithm>
#include <cmath>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <vector>
#include "app/draw/chart_drawing.hpp"
#include "app/draw/ending_drawing.hpp"
#include "app/draw/podium_drawing.hpp"
#include "app/draw/shapes.hpp"

namespace ohhell {
namespace {

// In pixels. A phone shows the picture about 360 points wide, and so ordinary text at 11 points or more.
constexpr int picture_width = 1080;
constexpr double picture_em = 34;
constexpr double picture_gap = 20;

struct PicturePart {
    double height = 0;
    /// That of the card under it, if it lies on one.
    std::optional<ColourRole> fill;
    std::function<void(Canvas&, const Area&)> draw;
};

std::vector<PicturePart> picture_parts(const Ending& ending, const std::string& game_name) {
    constexpr double em = picture_em;
    std::vector<PicturePart> parts{{26 * em, ColourRole::felt, [&](Canvas& canvas, const Area& area) {
                                        draw_podium(canvas, area, ending, em);
                                    }}};
    if (const auto others = ending.off_podium(); !others.empty()) {
        parts.push_back({(2.1 * count_of(others) + 0.6) * em, ColourRole::paper,
                         [others](Canvas& canvas, const Area& area) {
                             draw_places(canvas, area.inset(1, 0.3 * em), others, 1, em);
                         }});
    }
    if (!ending.records.empty()) {
        parts.push_back(
            {height_of_record_news(ending.records, em), ColourRole::amber,
             [&](Canvas& canvas, const Area& area) { draw_record_news(canvas, area, ending.records, em); }});
    }
    if (!ending.awards.empty()) {
        parts.push_back(
            {height_of_awards(ending.awards, em), std::nullopt,
             [&](Canvas& canvas, const Area& area) { draw_awards(canvas, area, ending.awards, em); }});
    }
    if (ending.series) {
        parts.push_back({height_of_series(em), ColourRole::paper, [&](Canvas& canvas, const Area& area) {
                             draw_series(canvas, area, *ending.series, em);
                         }});
    }
    if (!ending.chart.lines.empty()) {
        parts.push_back(
            {std::max(14.0, 5 + 1.1 * count_of(ending.chart.lines)) * em, ColourRole::paper,
             [&](Canvas& canvas, const Area& area) { draw_chart(canvas, area, ending.chart, 0.88 * em); }});
    }
    parts.push_back({1.3 * em, std::nullopt, [&](Canvas& canvas, const Area& area) {
                         write_within(canvas, game_name, area, {em, ColourRole::accent, true},
                                      Anchor::middle);
                     }});
    return parts;
}

cairo_status_t append_to_string(void* bytes, const unsigned char* more, unsigned int count) {
    static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(more), count);
    return CAIRO_STATUS_SUCCESS;
}

}  // namespace

std::string picture_of(const Ending& ending, const std::string& game_name) {
    const std::vector<PicturePart> parts = picture_parts(ending, game_name);
    double height = picture_gap;
    for (const PicturePart& part : parts) height += std::round(part.height) + picture_gap;

    load_fonts();
    const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface(
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, picture_width, static_cast<int>(height)),
        cairo_surface_destroy);
    const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> cairo(cairo_create(surface.get()),
                                                                   cairo_destroy);
    Canvas canvas(cairo.get(), Shade::light);
    Area rest{0, 0, picture_width, height};
    canvas.fill(rest, ColourRole::page);
    rest = rest.inset(picture_gap);
    for (const PicturePart& part : parts) {
        const Area area = rest.take_top(std::round(part.height));
        rest.take_top(picture_gap);
        if (part.fill) draw_card(canvas, area, 0.55 * picture_em, *part.fill);
        part.draw(canvas, area);
    }

    std::string png;
    const cairo_status_t status = cairo_surface_write_to_png_stream(surface.get(), append_to_string, &png);
    if (status != CAIRO_STATUS_SUCCESS) throw std::runtime_error(cairo_status_to_string(status));
    return png;
}

}  // namespace ohhell
