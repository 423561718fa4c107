#include "app/draw/chart_drawing.hpp"

#include <algorithm>
#include <cmath>

#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"

namespace ohhell {
namespace {

/// The smallest of 1, 2, 5, 10, 20… that divides `span` into at most `most` steps.
int round_step(double span, double most) {
    for (int power = 1;; power *= 10) {
        for (const int step : {power, 2 * power, 5 * power}) {
            if (span / step <= std::max(1.0, most)) return step;
        }
    }
}

class ChartDrawing {
public:
    ChartDrawing(Canvas& canvas, const ChartData& data, double em) : canvas_(canvas), data_(data), em_(em) {
        std::vector<int> all;
        for (const ChartLine& line : data.lines) {
            steps_ = std::max(steps_, count_of(line.values) - 1);
            for (const auto& value : line.values) {
                if (value) all.push_back(*value);
            }
        }
        constexpr int least_span = 10;
        if (all.empty()) return;
        low_ = std::ranges::min(all);
        high_ = std::max(low_ + least_span, std::ranges::max(all));
    }

    void draw(const Area& area) {
        // Lines have their labels at the right, and the axis its title under those. Bars have it below
        // theirs.
        const bool lines = !data_.lines.empty();
        double labels = lines ? canvas_.width_of(data_.x_title, muted_) + em_ : 0;
        for (const ChartLine& line : data_.lines)
            labels = std::max(labels, canvas_.width_of(line.label, {em_, line.colour, true}));
        const double left = 1.2 * em_ + std::max(canvas_.width_of(points_text(low_), muted_),
                                                 canvas_.width_of(points_text(high_), muted_));
        const double title = data_.title.empty() ? 0 : 1.6 * em_;
        const double top = title + (lines ? 2.4 : 3.1) * em_;
        plot_ = {area.x + left, area.y + top, area.width - left - labels - 1.2 * em_,
                 area.height - top - (lines ? 2 : 3.1) * em_};
        if (plot_.width < em_ || plot_.height < em_) return;

        const double room = area.width - 1.4 * em_;
        canvas_.write(data_.title, {area.x + 0.7 * em_, area.y + 1.3 * em_},
                      {1.2 * em_, ColourRole::text, true}, Anchor::start, room);
        canvas_.write(data_.y_title, {area.x + 0.7 * em_, area.y + title + 1.1 * em_}, muted_, Anchor::start,
                      room);
        if (!lines && data_.bars.empty()) {
            canvas_.write(tr("No rounds recorded"), {area.x + area.width / 2, plot_.y + plot_.height / 2},
                          muted_, Anchor::middle, room);
            return;
        }
        draw_scale();
        lines ? draw_lines() : draw_bars();
    }

private:
    [[nodiscard]] double x(std::size_t step) const {
        return plot_.x + plot_.width * static_cast<double>(step) / steps_;
    }
    [[nodiscard]] double y(int value) const {
        return plot_.bottom() - plot_.height * (value - low_) / (high_ - low_);
    }

    void draw_scale() {
        const int rise = round_step(high_ - low_, plot_.height / (2.2 * em_));
        for (int value = static_cast<int>(std::ceil(1.0 * low_ / rise)) * rise; value <= high_;
             value += rise) {
            const double level = std::round(y(value)) + 0.5;
            canvas_.stroke({{plot_.x, level}, {plot_.right(), level}}, ColourRole::line, 1);
            canvas_.write(points_text(value), {plot_.x - em_ / 2, level}, muted_, Anchor::end);
        }
    }

    void draw_steps() {
        const int stride = data_.steps.empty() ? round_step(steps_, plot_.width / (2.2 * em_)) : 1;
        std::string last;
        double free = 0;
        for (int step = stride; step <= steps_; step += stride) {
            const std::string name = data_.steps.empty() ? std::to_string(step)
                                                         : data_.steps.at(static_cast<std::size_t>(step) - 1);
            if (std::exchange(last, name) == name) continue;
            const double at = x(static_cast<std::size_t>(step));
            const double half = canvas_.width_of(name, muted_) / 2;
            if (at - half < free || at + half > plot_.right() + em_) continue;
            canvas_.write(name, {at, plot_.bottom() + em_}, muted_, Anchor::middle);
            free = at + half + em_ / 2;
        }
        canvas_.write(data_.x_title, {plot_.right() + 1.3 * em_, plot_.bottom() + 1.1 * em_}, muted_);
    }

    void draw_lines() {
        constexpr std::size_t crowded = 100;
        draw_steps();
        std::vector<const ChartLine*> ending;
        for (const ChartLine& line : data_.lines) {
            std::vector<Point> points;
            for (std::size_t step = 0; step < line.values.size(); ++step) {
                if (const auto& value = line.values[step]) points.push_back({x(step), y(*value)});
            }
            canvas_.stroke(points, line.colour, em_ / (points.size() > crowded ? 10 : 5));
            if (!line.values.empty() && line.values.back()) ending.push_back(&line);
        }
        // Each label stands at its line's end, pushed apart where the lines end close together.
        std::ranges::stable_sort(ending, std::greater{},
                                 [](const ChartLine* line) { return line->values.back(); });
        const double pitch = std::min(1.2 * em_, plot_.height / std::max(1, count_of(ending) - 1));
        double above = plot_.y - pitch;
        int to_come = count_of(ending);
        for (const ChartLine* line : ending) {
            above = std::min(plot_.bottom() - pitch * --to_come,
                             std::max(above + pitch, y(line->values.back().value_or(0))));
            canvas_.write(line->label, {plot_.right() + em_ / 2, above}, {em_, line->colour, true});
        }
    }

    void draw_bars() {
        const double pitch = plot_.width / count_of(data_.bars);
        const double width = std::min(0.72 * pitch, 4 * em_);
        double middle = plot_.x + pitch / 2;
        // Where the bars are narrow, a figure takes the room of its neighbours, which go without.
        const auto write_in_turn = [&](const std::string& text, double level, Type type, double& free) {
            const double half = std::min(canvas_.width_of(text, type),
                                         std::max(0.94 * pitch, 0.75 * canvas_.width_of(text, type))) /
                                2;
            if (middle - half < free) return;
            canvas_.write(text, {middle, level}, type, Anchor::middle, 2 * half);
            free = middle + half + 1;
        };
        double labels_from = 0;
        double notes_from = 0;
        for (const ChartBar& bar : data_.bars) {
            canvas_.fill({middle - width / 2, y(bar.value) - 1, width, plot_.bottom() - y(bar.value) + 1},
                         bar.colour);
            write_in_turn(bar.label, plot_.bottom() + 0.9 * em_, {em_}, labels_from);
            write_in_turn(bar.note, y(bar.value) - 0.7 * em_, {0.9 * em_, ColourRole::muted}, notes_from);
            middle += pitch;
        }
        canvas_.write(data_.x_title, {plot_.x + plot_.width / 2, plot_.bottom() + 2.15 * em_}, muted_,
                      Anchor::middle);
    }

    Canvas& canvas_;
    const ChartData& data_;
    double em_;
    Type muted_{em_, ColourRole::muted};
    Area plot_;
    int steps_ = 1;
    int low_ = 0;
    int high_ = 100;
};

}  // namespace

void draw_chart(Canvas& canvas, const Area& area, const ChartData& data, double em) {
    ChartDrawing(canvas, data, em).draw(area);
}

}  // namespace ohhell
