#include "app/ui/parts/chart.hpp"

#include <algorithm>
#include <cmath>

#include "app/present/words/tr.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/platform/scaling.hpp"
#include "app/ui/platform/text.hpp"

namespace ohhell::ui {

void Chart::show(ChartData data) {
    if (data == data_) return;
    data_ = std::move(data);
    std::vector<std::string> labels;
    for (const ChartLine& line : data_.lines) labels.push_back(line.label);
    for (const ChartBar& bar : data_.bars)
        labels.push_back(joined({bar.label + ": " + tr("{}%", bar.value), bar.note}, " "));
    const std::string figures = data_.y_title.empty() ? joined(labels, ", ")
                                                      : tr("Chart of {} by {}: {}", data_.y_title,
                                                           data_.x_title, joined(labels, ", "));
    name_control(*this, joined({joined({data_.title, figures}, ". "), data_.explanation}, ". "));
    Refresh();
}

std::optional<std::size_t> Chart::bar_at(wxPoint point) const {
    const bool is_in_plot = point.x >= plot_.x && point.x < plot_.right() && point.y >= plot_.y;
    if (data_.bars.empty() || !is_in_plot) return std::nullopt;
    return static_cast<std::size_t>((point.x - plot_.x) / plot_.width * count_of(data_.bars));
}

void Chart::paint(Canvas& canvas) {
    Card::paint(canvas);
    const wxSize size = GetClientSize();
    const double least = 0.82 * platform::text_pixels();
    const double roomy = std::clamp(std::min(size.x / 36.0, size.y / 14.0), least, 2.2 * least);
    // The text shrinks until every line has room for its label, one above another.
    const double smallest = platform::scaled(9);
    const double fitting = size.y / (1.15 * count_of(data_.lines) + 4);
    plot_ =
        draw_chart(canvas, as_area(GetClientRect()), data_, std::round(std::clamp(fitting, smallest, roomy)));
}

}  // namespace ohhell::ui
