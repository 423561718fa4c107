#include "app/draw/canvas.hpp"

#include <pango/pangocairo.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "app/present/reading_order.hpp"

namespace ohhell {

namespace {

/// Adds a quarter circle at a corner of `centres`, counting clockwise from the bottom right. Returns its
/// centre.
Point add_corner(cairo_t* cairo, const Area& centres, double radius, int corner) {
    const Point centre{corner == 0 || corner == 3 ? centres.right() : centres.x,
                       corner < 2 ? centres.bottom() : centres.y};
    cairo_arc(cairo, centre.x, centre.y, radius, corner * std::numbers::pi / 2,
              (corner + 1) * std::numbers::pi / 2);
    return centre;
}

/// How much of the text's width lies to the left of the point that it is written at.
double share_before(Anchor anchor) {
    if (anchor == Anchor::start) return 0;
    return anchor == Anchor::middle ? 0.5 : 1;
}

}  // namespace

Canvas::Canvas(cairo_t* cairo, Shade shade, std::string font)
    : cairo_(cairo), shade_(shade), font_(std::move(font)), layout_(nullptr, g_object_unref) {}

void Canvas::set_text(const std::string& text, Type type) {
    if (!layout_) {
        load_fonts();
        layout_.reset(pango_cairo_create_layout(cairo_));
        // On paper the unit is a point. Letters whose places were rounded to whole points would be unevenly
        // spaced.
        pango_context_set_round_glyph_positions(pango_layout_get_context(layout_.get()), FALSE);
    }
    PangoFontDescription* font = pango_font_description_new();
    pango_font_description_set_family(font, font_.c_str());
    pango_font_description_set_absolute_size(font, std::max(1.0, type.size) * PANGO_SCALE);
    pango_font_description_set_weight(font, type.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(layout_.get(), font);
    pango_font_description_free(font);
    pango_layout_set_width(layout_.get(), -1);
    pango_layout_set_ellipsize(layout_.get(), PANGO_ELLIPSIZE_NONE);
    pango_layout_set_text(layout_.get(), in_reading_order(text).c_str(), -1);
}

void Canvas::set_colour(ColourRole colour) {
    const std::uint32_t rgb = rgb_of(colour, shade_);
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
    // Text is placed by its baseline, since a symbol from another font can change the height of the line.
    constexpr double middle_to_baseline = 0.36;
    cairo_move_to(cairo_, at.x - pango_units_to_double(width) * share_before(anchor),
                  at.y + middle_to_baseline * type.size -
                      pango_units_to_double(pango_layout_get_baseline(layout_.get())));
    set_colour(type.colour);
    pango_cairo_show_layout(cairo_, layout_.get());
    cairo_new_path(cairo_);
}

void Canvas::write_upwards(const std::string& text, Point at, Type type) {
    // So that the layout is made before the page is turned.
    set_text(text, type);
    cairo_save(cairo_);
    cairo_translate(cairo_, at.x, at.y);
    cairo_rotate(cairo_, -std::numbers::pi / 2);
    write(text, {}, type);
    cairo_restore(cairo_);
}

std::vector<std::string> Canvas::lines_of(const std::string& text, Type type, double width) {
    set_text(text, type);
    pango_layout_set_wrap(layout_.get(), PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout_.get(), pango_units_from_double(width));
    std::vector<std::string> lines;
    for (int i = 0; i < pango_layout_get_line_count(layout_.get()); ++i) {
        const PangoLayoutLine& line = *pango_layout_get_line_readonly(layout_.get(), i);
        // Not from `text`, which lacks the marks of reading order.
        std::string words(pango_layout_get_text(layout_.get()) + line.start_index,
                          static_cast<std::size_t>(line.length));
        if (words.ends_with(' ')) words.pop_back();
        lines.push_back(words);
    }
    return lines;
}

void Canvas::stroke(const std::vector<Point>& points, ColourRole colour, double width) {
    cairo_new_path(cairo_);
    for (const Point& point : points) cairo_line_to(cairo_, point.x, point.y);
    set_colour(colour);
    cairo_set_line_width(cairo_, width);
    cairo_set_line_join(cairo_, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cairo_);
}

void Canvas::fill(const Area& area, ColourRole colour) {
    cairo_rectangle(cairo_, area.x, area.y, area.width, area.height);
    set_colour(colour);
    cairo_fill(cairo_);
}

void Canvas::fill_rounded(const Area& area, double radius, ColourRole colour) {
    radius = std::floor(std::min({radius, area.width / 2, area.height / 2}));
    const Area centres = area.inset(radius);
    // Two rectangles and four corners. As one shape it would be slower, since Cairo would smooth all its
    // area.
    fill({centres.x, area.y, centres.width, area.height}, colour);
    fill({area.x, centres.y, area.width, centres.height}, colour);
    for (int corner = 0; corner < 4; ++corner) {
        const Point centre = add_corner(cairo_, centres, radius, corner);
        cairo_line_to(cairo_, centre.x, centre.y);
        cairo_fill(cairo_);
    }
}

void Canvas::fill_circle(Point centre, double radius, ColourRole colour) {
    cairo_new_path(cairo_);
    cairo_arc(cairo_, centre.x, centre.y, radius, 0, 2 * std::numbers::pi);
    set_colour(colour);
    cairo_fill(cairo_);
}

void Canvas::fill_shape(const std::vector<Point>& corners, ColourRole colour) {
    cairo_new_path(cairo_);
    for (const Point& corner : corners) cairo_line_to(cairo_, corner.x, corner.y);
    set_colour(colour);
    cairo_fill(cairo_);
}

void Canvas::outline(const Area& area, double radius, ColourRole colour, double width, Line line) {
    constexpr std::array dashes{6.0, 4.0};
    for (int corner = 0; corner < 4; ++corner)
        add_corner(cairo_, area.inset(radius), radius - width / 2, corner);
    cairo_close_path(cairo_);
    set_colour(colour);
    cairo_set_line_width(cairo_, width);
    if (line == Line::dashed) cairo_set_dash(cairo_, dashes.data(), dashes.size(), 0);
    cairo_stroke(cairo_);
    cairo_set_dash(cairo_, nullptr, 0, 0);
}

}  // namespace ohhell
