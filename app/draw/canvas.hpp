#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "app/draw/fonts.hpp"
#include "app/present/colours.hpp"

struct _cairo;
struct _PangoLayout;

namespace ohhell {

struct Point {
    double x = 0;
    double y = 0;
};

struct Area {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    [[nodiscard]] double right() const { return x + width; }
    [[nodiscard]] double bottom() const { return y + height; }
    [[nodiscard]] Point centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] Area inset(double by) const { return inset(by, by); }
    [[nodiscard]] Area inset(double across, double down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }

    // Each returns a strip from that side, and leaves this area as the rest.
    Area take_top(double size) {
        y += size;
        height -= size;
        return {x, y - size, width, size};
    }
    Area take_bottom(double size) {
        height -= size;
        return {x, bottom(), width, size};
    }
    Area take_left(double size) {
        x += size;
        width -= size;
        return {x - size, y, size, height};
    }
    Area take_right(double size) {
        width -= size;
        return {right(), y, size, height};
    }
};

/// The style of a piece of text.
struct Type {
    double size = 0;
    ColourRole colour = ColourRole::text;
    bool bold = false;
};

/// Which part of the text lies at the point that it is written at.
enum class Anchor : std::uint8_t { start, middle, end };

enum class Line : std::uint8_t { solid, dashed };

/// Draws in the same way on the screen, on paper and in a PDF, with Cairo and Pango on every system. Text is
/// never read as markup.
class Canvas {
public:
    Canvas(_cairo* cairo, Shade shade, std::string font = usual_font);

    [[nodiscard]] double width_of(const std::string& text, Type type);
    /// Writes one line, centred on `at.y`. If `room` is given, wider text is made smaller, and then cut
    /// short.
    void write(const std::string& text, Point at, Type type, Anchor anchor = Anchor::start, double room = 0);
    /// Writes one line that runs up the page from `at`, centred on `at.x`.
    void write_upwards(const std::string& text, Point at, Type type);
    /// The lines that the text would wrap into at this width.
    [[nodiscard]] std::vector<std::string> lines_of(const std::string& text, Type type, double width);

    void stroke(const std::vector<Point>& points, ColourRole colour, double width);
    void fill(const Area& area, ColourRole colour);
    void fill_rounded(const Area& area, double radius, ColourRole colour);
    void fill_circle(Point centre, double radius, ColourRole colour);
    void fill_shape(const std::vector<Point>& corners, ColourRole colour);
    /// The line lies just inside the area.
    void outline(const Area& area, double radius, ColourRole colour, double width, Line line = Line::solid);

private:
    void set_text(const std::string& text, Type type);
    void set_colour(ColourRole colour);

    _cairo* cairo_;
    Shade shade_;
    std::string font_;
    std::unique_ptr<_PangoLayout, void (*)(void*)> layout_;
};

}  // namespace ohhell
