#pragma once

#include <functional>
#include <string>

#include "app/draw/printout.hpp"

namespace ohhell {

/// Places blocks one below the other, and begins a new page where one does not fit.
class PageFlow {
public:
    using Block = std::function<void(Canvas&, const Area&)>;

    PageFlow(Canvas& canvas, PaperSize paper);

    [[nodiscard]] double width() const { return content_.width; }
    /// The height that is left on the current page.
    [[nodiscard]] double room() const { return content_.bottom() - next_y_; }

    void add(double height, const Block& block);
    void skip(double height) { next_y_ += height; }
    /// Leaves the rest of the page empty if this height does not fit on it, but would on the next.
    void keep_together(double height) {
        if (height > room() && height <= content_.height) next_y_ = content_.bottom();
    }
    /// For measuring.
    [[nodiscard]] Canvas& canvas() const { return canvas_; }
    void add_title(const std::string& game_name, const std::string& title, const std::string& detail);
    void add_paragraph(const std::string& text, Type type);
    /// Adds a table's heading now, and again on each new page until the table ends.
    void begin_table(double height, Block heading);
    void end_table() { table_heading_ = {}; }

    [[nodiscard]] Pages pages() && { return std::move(pages_); }

private:
    Canvas& canvas_;
    /// The page without its margins.
    Area content_;
    double next_y_;
    Pages pages_{1};
    Block table_heading_;
    double table_heading_height_ = 0;
};

}  // namespace ohhell
