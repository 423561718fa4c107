#pragma once

#include <memory>
#include <string>
#include <vector>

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
    [[nodiscard]] Area inset(double by) const { return {x + by, y + by, width - 2 * by, height - 2 * by}; }
};

struct Type {
    double size = 0;
    ColourRole colour = ColourRole::text;
    bool bold = false;
};

/// Where text lies against the point that it is written at.
enum class Anchor : std::uint8_t { start, middle, end };

enum class Line : std::uint8_t { solid, dashed };

/// Draws alike on the screen, on paper and in a PDF. Text is only ever text, never markup.
class Canvas {
public:
    Canvas(_cairo* cairo, Shade shade, std::string font = "Noto Sans");

    [[nodiscard]] double width_of(const std::string& text, Type type);
    /// One line, centred on `at.y`. What is wider than any `room` given is made smaller, and then cut short.
    void write(const std::string& text, Point at, Type type, Anchor anchor = Anchor::start, double room = 0);
    /// As it would wrap to this width.
    [[nodiscard]] std::vector<std::string> lines_of(const std::string& text, Type type, double width);

    void stroke(const std::vector<Point>& points, ColourRole colour, double width);
    void fill(const Area& area, ColourRole colour);
    void fill_rounded(const Area& area, double radius, ColourRole colour);
    /// The line lies just inside the area.
    void outline(const Area& area, double radius, ColourRole colour, double width, Line line = Line::solid);

private:
    void set_text(const std::string& text, Type type);
    void set_text_colour(ColourRole colour);

    _cairo* cairo_;
    Shade shade_;
    std::string font_;
    std::unique_ptr<_PangoLayout, void (*)(void*)> layout_;
};

}  // namespace ohhell
