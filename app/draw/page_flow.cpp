#include "app/draw/page_flow.hpp"

namespace ohhell {
namespace {

constexpr double page_margin = 40;

}  // namespace

PageFlow::PageFlow(Canvas& canvas, PaperSize paper)
    : canvas_(canvas),
      content_{page_margin, page_margin, paper.width - 2 * page_margin, paper.height - 2 * page_margin},
      next_y_(content_.y) {}

void PageFlow::add(double height, const Block& block) {
    const auto place = [this](double block_height, const Block& placed) {
        pages_.back().emplace_back([placed, area = Area{content_.x, next_y_, content_.width, block_height}](
                                       Canvas& canvas) { placed(canvas, area); });
        next_y_ += block_height;
    };
    constexpr double rounding_error = 0.01;
    if (height > room() + rounding_error) {
        pages_.emplace_back();
        next_y_ = content_.y;
        if (table_heading_) place(table_heading_height_, table_heading_);
    }
    place(height, block);
}

void PageFlow::add_title(const std::string& game_name, const std::string& title, const std::string& detail) {
    add(66, [=](Canvas& canvas, const Area& area) {
        canvas.write(game_name, {area.x, area.y + 5}, {11, ColourRole::accent, true}, Anchor::start,
                     area.width);
        canvas.write(title, {area.x, area.y + 26}, {22, ColourRole::text, true}, Anchor::start, area.width);
        canvas.write(detail, {area.x, area.y + 48}, {10, ColourRole::muted}, Anchor::start, area.width);
    });
}

void PageFlow::add_paragraph(const std::string& text, Type type) {
    if (text.empty()) return;
    for (const std::string& line : canvas_.lines_of(text, type, width()))
        add(1.4 * type.size, [=](Canvas& canvas, const Area& area) {
            canvas.write(line, {area.x, area.y + area.height / 2}, type);
        });
}

void PageFlow::begin_table(double height, Block heading) {
    add(height, heading);
    table_heading_ = std::move(heading);
    table_heading_height_ = height;
}

}  // namespace ohhell
