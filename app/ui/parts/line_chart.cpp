#include "app/ui/parts/line_chart.hpp"

#include <cmath>

#include "app/ui/parts/pen.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/gtk.hpp"
#include "app/words/game_words.hpp"
#include "app/words/tr.hpp"

namespace ohhell::ui {
namespace {

/// The smallest of 1, 2, 5, 10, 20… that divides `span` into at most `most` steps.
int round_step(double span, double most) {
    for (int power = 1;; power *= 10) {
        for (const int step : {power, 2 * power, 5 * power}) {
            if (span / step <= std::max(1.0, most)) return step;
        }
    }
}

/// Where the values lie on the canvas.
struct Plot {
    wxRect2DDouble area;
    int steps = 1;
    int low = 0;
    int high = 1;

    [[nodiscard]] double x(std::size_t step) const {
        return area.m_x + area.m_width * static_cast<double>(step) / steps;
    }
    [[nodiscard]] double y(int value) const {
        return area.GetBottom() - area.m_height * (value - low) / (high - low);
    }
};

Plot plot_of(const ChartData& data) {
    Plot plot;
    std::vector<int> all;
    for (const ChartLine& line : data.lines) {
        plot.steps = std::max(plot.steps, count_of(line.values) - 1);
        for (const auto& value : line.values) {
            if (value) all.push_back(*value);
        }
    }
    constexpr int least_span = 10;
    if (!all.empty()) plot.low = std::ranges::min(all);
    plot.high = std::max(plot.low + least_span, all.empty() ? 0 : std::ranges::max(all));
    return plot;
}

void draw_axes(wxGraphicsContext& canvas, Pen& pen, const Plot& plot, double em) {
    pen.use(Ink::muted);
    canvas.SetPen(colour_of(Ink::line));
    const int rise = round_step(plot.high - plot.low, plot.area.m_height / (2.2 * em));
    for (int value = static_cast<int>(std::ceil(1.0 * plot.low / rise)) * rise; value <= plot.high;
         value += rise) {
        const double y = std::round(plot.y(value));
        canvas.StrokeLine(plot.area.m_x, y, plot.area.GetRight(), y);
        pen.write(points_text(value), plot.area.m_x - em / 2, y, 1);
    }
    const int stride = round_step(plot.steps, plot.area.m_width / (2.2 * em));
    for (int step = stride; step <= plot.steps; step += stride) {
        pen.write(std::to_string(step), plot.x(static_cast<std::size_t>(step)), plot.area.GetBottom() + em,
                  0.5);
    }
}

void draw_line(wxGraphicsContext& canvas, const Plot& plot, const ChartLine& line, double em) {
    std::vector<wxPoint2DDouble> points;
    for (std::size_t step = 0; step < line.values.size(); ++step) {
        if (const auto& value = line.values[step]) points.emplace_back(plot.x(step), plot.y(*value));
    }
    canvas.SetPen(canvas.CreatePen(wxGraphicsPenInfo(colour_of(line.ink), em / 5).Join(wxJOIN_ROUND)));
    if (points.size() > 1) canvas.StrokeLines(points.size(), points.data());
}

/// Each label stands at its line's end, pushed apart where the lines end close together.
void draw_labels(Pen& pen, const Plot& plot, std::vector<ChartLine> lines, double em) {
    std::erase_if(lines, [](const ChartLine& line) { return line.values.empty() || !line.values.back(); });
    std::ranges::stable_sort(lines, std::greater{}, [](const ChartLine& line) { return line.values.back(); });
    const double pitch = std::min(1.2 * em, plot.area.m_height / std::max(1, count_of(lines) - 1));
    double above = plot.area.m_y - pitch;
    int to_come = count_of(lines);
    for (const ChartLine& line : lines) {
        const double lowest = plot.area.GetBottom() - pitch * --to_come;
        above = std::min(lowest, std::max(above + pitch, plot.y(line.values.back().value_or(0))));
        pen.use(line.ink, true);
        pen.write(line.label, plot.area.GetRight() + em / 2, above, 0);
    }
}

}  // namespace

void LineChart::show(ChartData data) {
    if (data == data_) return;
    data_ = std::move(data);
    std::vector<std::string> labels;
    for (const ChartLine& line : data_.lines) labels.push_back(line.label);
    gtk::set_accessible_name(*this,
                             tr("Chart of {} by {}: {}", data_.y_title, data_.x_title, joined(labels, ", ")));
    Refresh();
}

void LineChart::paint(wxGraphicsContext& canvas) {
    Card::paint(canvas);
    const wxSize size = GetClientSize();
    const double roomy = std::clamp(std::min(size.x / 36.0, size.y / 14.0), 12.0, 26.0);
    const double em = std::clamp(size.y / (1.15 * count_of(data_.lines) + 4), 9.0, roomy);
    Pen pen(canvas, em);
    Plot plot = plot_of(data_);

    pen.use(Ink::text, true);
    double labels = pen.width_of(data_.x_title) + em;
    for (const ChartLine& line : data_.lines) labels = std::max(labels, pen.width_of(line.label));
    const double left =
        1.2 * em + std::max(pen.width_of(points_text(plot.low)), pen.width_of(points_text(plot.high)));
    plot.area = {left, 2.4 * em, size.x - left - labels - 1.2 * em, size.y - 4.4 * em};
    if (plot.area.m_width < em || plot.area.m_height < em) return;

    draw_axes(canvas, pen, plot, em);
    pen.write(data_.y_title, 0.7 * em, 1.1 * em, 0);
    pen.write(data_.x_title, plot.area.GetRight() + 1.3 * em, plot.area.GetBottom() + 1.1 * em, 0);
    for (const ChartLine& line : data_.lines) draw_line(canvas, plot, line, em);
    draw_labels(pen, plot, data_.lines, em);
}

}  // namespace ohhell::ui
