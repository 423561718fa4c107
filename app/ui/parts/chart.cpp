#include "app/ui/parts/chart.hpp"

#include <cmath>

#include "app/ui/parts/fields.hpp"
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
    if (data.lines.empty()) all = {0, 100};
    if (!all.empty()) plot.low = std::ranges::min(all);
    plot.high = std::max(plot.low + least_span, all.empty() ? 0 : std::ranges::max(all));
    return plot;
}

void draw_scale(wxGraphicsContext& canvas, Pen& pen, const Plot& plot, double em) {
    pen.use(Ink::muted);
    canvas.SetPen(colour_of(Ink::line));
    const int rise = round_step(plot.high - plot.low, plot.area.m_height / (2.2 * em));
    for (int value = static_cast<int>(std::ceil(1.0 * plot.low / rise)) * rise; value <= plot.high;
         value += rise) {
        const double y = std::round(plot.y(value));
        canvas.StrokeLine(plot.area.m_x, y, plot.area.GetRight(), y);
        pen.write(points_text(value), plot.area.m_x - em / 2, y, 1);
    }
}

void draw_steps(Pen& pen, const Plot& plot, const std::vector<std::string>& names, double em) {
    const int stride = names.empty() ? round_step(plot.steps, plot.area.m_width / (2.2 * em)) : 1;
    std::string last;
    double free = 0;
    for (int step = stride; step <= plot.steps; step += stride) {
        const std::string name =
            names.empty() ? std::to_string(step) : names.at(static_cast<std::size_t>(step) - 1);
        const double x = plot.x(static_cast<std::size_t>(step));
        if (std::exchange(last, name) == name || x - pen.width_of(name) / 2 < free ||
            x + pen.width_of(name) / 2 > plot.area.GetRight() + em)
            continue;
        pen.write(name, x, plot.area.GetBottom() + em, 0.5);
        free = x + pen.width_of(name) / 2 + em / 2;
    }
}

void draw_bars(wxGraphicsContext& canvas, const Plot& plot, const std::vector<ChartBar>& bars, double em) {
    const double pitch = plot.area.m_width / count_of(bars);
    const double width = std::min(0.72 * pitch, 4 * em);
    canvas.SetPen(*wxTRANSPARENT_PEN);
    double x = plot.area.m_x + pitch / 2;
    for (const ChartBar& bar : bars) {
        canvas.SetBrush(colour_of(bar.ink));
        canvas.DrawRectangle(x - width / 2, plot.y(bar.value) - 1, width,
                             plot.area.GetBottom() - plot.y(bar.value) + 1);
        Pen pen(canvas, em);
        pen.use(Ink::text);
        pen.write_within(bar.label, x, plot.area.GetBottom() + 0.9 * em, pitch);
        Pen small(canvas, 0.9 * em);
        small.use(Ink::muted);
        small.write_within(bar.note, x, plot.y(bar.value) - 0.7 * em, pitch);
        x += pitch;
    }
}

void draw_line(wxGraphicsContext& canvas, const Plot& plot, const ChartLine& line, double em) {
    std::vector<wxPoint2DDouble> points;
    for (std::size_t step = 0; step < line.values.size(); ++step) {
        if (const auto& value = line.values[step]) points.emplace_back(plot.x(step), plot.y(*value));
    }
    canvas.SetPen(canvas.CreatePen(
        wxGraphicsPenInfo(colour_of(line.ink), points.size() > 100 ? em / 8 : em / 5).Join(wxJOIN_ROUND)));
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

void Chart::show(ChartData data) {
    if (data == data_) return;
    data_ = std::move(data);
    std::vector<std::string> labels;
    for (const ChartLine& line : data_.lines) labels.push_back(line.label);
    for (const ChartBar& bar : data_.bars)
        labels.push_back(fmt::format("{}: {} ({})", bar.label, bar.value, bar.note));
    name_control(*this, data_.title + ' ' +
                            tr("Chart of {} by {}: {}", data_.y_title, data_.x_title, joined(labels, ", ")));
    Refresh();
}

void Chart::paint(wxGraphicsContext& canvas) {
    Card::paint(canvas);
    const wxSize size = GetClientSize();
    const double roomy = std::clamp(std::min(size.x / 36.0, size.y / 14.0), 0.82 * gtk::text_pixels(), 30.0);
    const double em = std::clamp(size.y / (1.15 * count_of(data_.lines) + 4), 9.0, roomy);
    Pen pen(canvas, em);
    Plot plot = plot_of(data_);

    pen.use(Ink::text, true);
    // Lines have their labels at the right, and the axis its title under those. Bars have it below theirs.
    const bool lines = !data_.lines.empty();
    double labels = lines ? pen.width_of(data_.x_title) + em : 0;
    for (const ChartLine& line : data_.lines) labels = std::max(labels, pen.width_of(line.label));
    const double left =
        1.2 * em + std::max(pen.width_of(points_text(plot.low)), pen.width_of(points_text(plot.high)));
    const double title = data_.title.empty() ? 0 : 1.6 * em;
    const double top = title + (lines ? 2.4 : 3.1) * em;
    plot.area = {left, top, size.x - left - labels - 1.2 * em, size.y - top - (lines ? 2 : 3.1) * em};
    if (plot.area.m_width < em || plot.area.m_height < em) return;

    draw_scale(canvas, pen, plot, em);
    pen.write(data_.y_title, 0.7 * em, title + 1.1 * em, 0);
    if (lines) {
        pen.write(data_.x_title, plot.area.GetRight() + 1.3 * em, plot.area.GetBottom() + 1.1 * em, 0);
        draw_steps(pen, plot, data_.steps, em);
        for (const ChartLine& line : data_.lines) draw_line(canvas, plot, line, em);
        draw_labels(pen, plot, data_.lines, em);
    } else {
        pen.write(data_.x_title, plot.area.GetCentre().m_x, plot.area.GetBottom() + 2.15 * em, 0.5);
        if (data_.bars.empty()) {
            pen.write(tr("No rounds recorded"), plot.area.GetCentre().m_x, plot.area.GetCentre().m_y - em,
                      0.5);
        } else {
            draw_bars(canvas, plot, data_.bars, em);
        }
    }
    Pen heading(canvas, 1.2 * em);
    heading.use(Ink::text, true);
    heading.write(data_.title, 0.7 * em, 1.3 * em, 0);
}

}  // namespace ohhell::ui
