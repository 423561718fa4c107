#pragma once

#include "app/draw/printout.hpp"

namespace ohhell {

/// Places blocks one below the other, and begins a new page where one does not fit.
class PageFlow {
public:
    using Block = std::function<void(Canvas&, const Area&)>;

    PageFlow(Canvas& canvas, PaperSize paper);

    [[nodiscard]] double width() const { return text_.width; }
    [[nodiscard]] double room() const { return text_.bottom() - y_; }

    void add(double height, const Block& block);
    void skip(double height) { y_ += height; }
    void add_title(const std::string& game_name, const std::string& title, const std::string& detail);
    void add_paragraph(const std::string& text, Type type);
    /// Adds a table's heading now, and again on each new page until the table ends.
    void begin_table(double height, Block heading);
    void end_table() { heading_ = {}; }

    [[nodiscard]] Pages pages() && { return std::move(pages_); }

private:
    Canvas& canvas_;
    Area text_;
    double y_;
    Pages pages_{1};
    Block heading_;
    double heading_height_ = 0;
};

}  // namespace ohhell
