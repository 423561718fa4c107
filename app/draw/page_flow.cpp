#include "app/draw/page_flow.hpp"

namespace ohhell {
namespace {

constexpr double page_margin = 40;

}  // namespace

PageFlow::PageFlow(Canvas& canvas, PaperSize paper)
    : canvas_(canvas),
      text_{page_margin, page_margin, paper.width - 2 * page_margin, paper.height - 2 * page_margin},
      y_(text_.y) {}

void PageFlow::add(double height, const Block& block) {
    const auto place = [this](double tall, const Block& placed) {
        pages_.back().emplace_back(
            [placed, area = Area{text_.x, y_, text_.width, tall}](Canvas& canvas) { placed(canvas, area); });
        y_ += tall;
    };
    constexpr double rounding = 0.01;
    if (height > room() + rounding) {
        pages_.emplace_back();
        y_ = text_.y;
        if (heading_) place(heading_height_, heading_);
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
    heading_ = std::move(heading);
    heading_height_ = height;
}

}  // namespace ohhell
