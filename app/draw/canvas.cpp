#include "app/draw/canvas.hpp"

#include <pango/pangocairo.h>

#include <algorithm>

namespace ohhell {

Canvas::Canvas(cairo_t* cairo, Shade shade, std::string font)
    : cairo_(cairo),
      shade_(shade),
      font_(std::move(font)),
      layout_(pango_cairo_create_layout(cairo), g_object_unref) {
    // On paper a unit is a point, and letters set to whole ones would be unevenly spaced.
    pango_context_set_round_glyph_positions(pango_layout_get_context(layout_.get()), FALSE);
}

void Canvas::set_text(const std::string& text, Type type) {
    PangoFontDescription* font = pango_font_description_new();
    pango_font_description_set_family(font, font_.c_str());
    pango_font_description_set_absolute_size(font, std::max(1.0, type.size) * PANGO_SCALE);
    pango_font_description_set_weight(font, type.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(layout_.get(), font);
    pango_font_description_free(font);
    pango_layout_set_width(layout_.get(), -1);
    pango_layout_set_ellipsize(layout_.get(), PANGO_ELLIPSIZE_NONE);
    pango_layout_set_text(layout_.get(), text.data(), static_cast<int>(text.size()));
}

void Canvas::set_ink(Ink ink) {
    const std::uint32_t rgb = rgb_of(ink, shade_);
    const auto part = [rgb](unsigned shift) { return ((rgb >> shift) & 0xFFU) / 255.0; };
    cairo_set_source_rgb(cairo_, part(16), part(8), part(0));
}

double Canvas::width_of(const std::string& text, Type type) {
    set_text(text, type);
    int width = 0;
    pango_layout_get_size(layout_.get(), &width, nullptr);
    return pango_units_to_double(width);
}

void Canvas::write(const std::string& text, Point at, Type type, Anchor anchor, double room) {
    constexpr double smallest = 0.68;
    if (const double wide = width_of(text, type); room > 0 && wide > room) {
        type.size *= std::max(smallest, 0.97 * room / wide);
        set_text(text, type);
        pango_layout_set_width(layout_.get(), pango_units_from_double(room));
        pango_layout_set_ellipsize(layout_.get(), PANGO_ELLIPSIZE_END);
    }
    int width = 0;
    pango_layout_get_size(layout_.get(), &width, nullptr);
    // By the baseline, which stays put when a sign comes from another font.
    constexpr double middle_to_baseline = 0.36;
    cairo_move_to(cairo_, at.x - pango_units_to_double(width) * static_cast<int>(anchor) / 2,
                  at.y + middle_to_baseline * type.size -
                      pango_units_to_double(pango_layout_get_baseline(layout_.get())));
    set_ink(type.ink);
    pango_cairo_show_layout(cairo_, layout_.get());
    cairo_new_path(cairo_);
}

std::vector<std::string> Canvas::lines_of(const std::string& text, Type type, double width) {
    set_text(text, type);
    pango_layout_set_wrap(layout_.get(), PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout_.get(), pango_units_from_double(width));
    std::vector<std::string> lines;
    for (int i = 0; i < pango_layout_get_line_count(layout_.get()); ++i) {
        const PangoLayoutLine& line = *pango_layout_get_line_readonly(layout_.get(), i);
        lines.push_back(
            text.substr(static_cast<std::size_t>(line.start_index), static_cast<std::size_t>(line.length)));
    }
    return lines;
}

void Canvas::stroke(const std::vector<Point>& points, Ink ink, double width) {
    cairo_new_path(cairo_);
    for (const Point& point : points) cairo_line_to(cairo_, point.x, point.y);
    set_ink(ink);
    cairo_set_line_width(cairo_, width);
    cairo_set_line_join(cairo_, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cairo_);
}

void Canvas::fill(const Area& area, Ink ink) {
    cairo_rectangle(cairo_, area.x, area.y, area.width, area.height);
    set_ink(ink);
    cairo_fill(cairo_);
}

}  // namespace ohhell
