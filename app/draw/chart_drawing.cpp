#include "app/draw/chart_drawing.hpp"

#include <algorithm>
#include <cmath>

#include "app/present/name_fitting.hpp"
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
        std::vector<int> values;
        for (const ChartLine& line : data.lines) {
            steps_ = std::max(steps_, count_of(line.values) - 1);
            for (const auto& value : line.values) {
                if (value) values.push_back(*value);
            }
        }
        constexpr int least_span = 10;
        if (values.empty()) return;
        low_ = std::ranges::min(values);
        high_ = std::max(low_ + least_span, std::ranges::max(values));
        if (data.zero_label.empty()) return;
        low_ = std::min(low_, -1);
        high_ = 0;
    }

    [[nodiscard]] const Area& plot() const { return plot_; }

    void draw(const Area& area) {
        // A line chart needs room at the right, for each line's label and the title of the x axis.
        // A bar chart needs room at the bottom instead, for the bars' labels and that title.
        const bool is_line_chart = !data_.lines.empty();
        double labels_width = is_line_chart ? canvas_.width_of(data_.x_title, muted_) + em_ : 0;
        constexpr double most_for_labels = 0.36;
        const TextWidth label_width = [this](const std::string& label) {
            return canvas_.width_of(label, {em_, ColourRole::text, true});
        };
        labels_ = fit_line_labels(data_.lines, most_for_labels * area.width, label_width);
        for (const std::string& label : labels_) labels_width = std::max(labels_width, label_width(label));
        const bool has_notes =
            std::ranges::any_of(data_.bars, [](const ChartBar& bar) { return !bar.note.empty(); });
        notes_height_ = has_notes ? 1.1 * em_ : 0;
        const double left = 1.2 * em_ + std::max(canvas_.width_of(axis_label(low_), muted_),
                                                 canvas_.width_of(axis_label(high_), muted_));
        const double title_height = data_.title.empty() ? 0 : 1.6 * em_;
        const double room = area.width - 1.4 * em_;
        const std::string subtitle = joined({data_.y_title, data_.explanation}, ". ");
        const std::vector<std::string> subtitle_lines =
            subtitle.empty() ? std::vector<std::string>() : canvas_.lines_of(subtitle, muted_, room);
        const double top =
            title_height + (1.2 * count_of(subtitle_lines) + (is_line_chart ? 1.2 : 1.9)) * em_;
        plot_ = {area.x + left, area.y + top, area.width - left - labels_width - 1.2 * em_,
                 area.height - top - (is_line_chart ? 2 : 3.1) * em_ - notes_height_};
        if (plot_.width < em_ || plot_.height < em_) return;

        canvas_.write(data_.title, {area.x + 0.7 * em_, area.y + 1.3 * em_},
                      {1.2 * em_, ColourRole::text, true}, Anchor::start, room);
        Point line_start{area.x + 0.7 * em_, area.y + title_height + 1.1 * em_};
        for (const std::string& line : subtitle_lines) {
            canvas_.write(line, line_start, muted_);
            line_start.y += 1.2 * em_;
        }
        if (!is_line_chart && data_.bars.empty()) {
            canvas_.write(tr("No rounds recorded"), {area.x + area.width / 2, plot_.y + plot_.height / 2},
                          muted_, Anchor::middle, room);
            return;
        }
        draw_y_axis();
        if (is_line_chart) {
            draw_lines();
        } else {
            draw_bars();
        }
    }

private:
    [[nodiscard]] const std::string& label_of(const ChartLine& line) const {
        return labels_.at(static_cast<std::size_t>(&line - data_.lines.data()));
    }
    [[nodiscard]] std::string axis_label(int value) const {
        return value == 0 && !data_.zero_label.empty() ? data_.zero_label : points_text(value);
    }

    [[nodiscard]] double x(std::size_t step) const {
        return plot_.x + plot_.width * static_cast<double>(step) / steps_;
    }
    [[nodiscard]] double y(int value) const {
        return plot_.bottom() - plot_.height * (value - low_) / (high_ - low_);
    }

    void draw_y_axis() {
        const int grid_step = round_step(high_ - low_, plot_.height / (2.2 * em_));
        for (int value = static_cast<int>(std::ceil(1.0 * low_ / grid_step)) * grid_step; value <= high_;
             value += grid_step) {
            const double level = std::round(y(value)) + 0.5;
            canvas_.stroke({{plot_.x, level}, {plot_.right(), level}}, ColourRole::line, 1);
            canvas_.write(axis_label(value), {plot_.x - em_ / 2, level}, muted_, Anchor::end);
        }
    }

    void draw_x_axis() {
        const int stride = data_.steps.empty() ? round_step(steps_, plot_.width / (2.2 * em_)) : 1;
        std::string previous_name;
        double first_free_x = 0;
        for (int step = stride; step <= steps_; step += stride) {
            const std::string name = data_.steps.empty() ? std::to_string(step)
                                                         : data_.steps.at(static_cast<std::size_t>(step) - 1);
            if (name == previous_name) continue;
            previous_name = name;
            const double at = x(static_cast<std::size_t>(step));
            const double half_width = canvas_.width_of(name, muted_) / 2;
            if (at - half_width < first_free_x || at + half_width > plot_.right() + em_) continue;
            canvas_.write(name, {at, plot_.bottom() + em_}, muted_, Anchor::middle);
            first_free_x = at + half_width + em_ / 2;
        }
        canvas_.write(data_.x_title, {plot_.right() + 1.3 * em_, plot_.bottom() + 1.1 * em_}, muted_);
    }

    void draw_lines() {
        constexpr std::size_t many_points = 100;
        draw_x_axis();
        std::vector<const ChartLine*> labelled_lines;
        for (const ChartLine& line : data_.lines) {
            std::vector<Point> points;
            for (std::size_t step = 0; step < line.values.size(); ++step) {
                if (const auto& value = line.values[step]) points.push_back({x(step), y(*value)});
            }
            canvas_.stroke(points, line.colour,
                           (line.is_bold ? 2.2 : 1) * em_ / (points.size() > many_points ? 10 : 6));
            if (!line.values.empty() && line.values.back()) labelled_lines.push_back(&line);
        }
        // Each label goes at the end of its line. Labels that would overlap are pushed apart.
        std::ranges::stable_sort(labelled_lines, std::greater{},
                                 [](const ChartLine* line) { return line->values.back(); });
        const double spacing = std::min(1.2 * em_, plot_.height / std::max(1, count_of(labelled_lines) - 1));
        double label_y = plot_.y - spacing;
        int labels_below = count_of(labelled_lines);
        for (const ChartLine* line : labelled_lines) {
            --labels_below;
            const double clear_of_previous = std::max(label_y + spacing, y(line->values.back().value_or(0)));
            const double lowest_allowed = plot_.bottom() - spacing * labels_below;
            label_y = std::min(clear_of_previous, lowest_allowed);
            canvas_.write(label_of(*line), {plot_.right() + em_ / 2, label_y}, {em_, line->colour, true});
        }
    }

    void draw_bars() {
        const double spacing = plot_.width / count_of(data_.bars);
        const double width = std::min(0.72 * spacing, 4 * em_);
        double middle = plot_.x + spacing / 2;
        // Text wider than its bar shrinks by up to a quarter. Text that would still overlap the text before
        // it is left out.
        const auto write_if_room = [&](const std::string& text, double level, Type type,
                                       double& first_free_x) {
            const double full_width = canvas_.width_of(text, type);
            const double half_width = std::min(full_width, std::max(0.94 * spacing, 0.75 * full_width)) / 2;
            if (middle - half_width < first_free_x) return;
            canvas_.write(text, {middle, level}, type, Anchor::middle, 2 * half_width);
            first_free_x = middle + half_width + 1;
        };
        double first_free_label_x = 0;
        double first_free_note_x = 0;
        double first_free_value_x = 0;
        for (const ChartBar& bar : data_.bars) {
            canvas_.fill({middle - width / 2, y(bar.value) - 1, width, plot_.bottom() - y(bar.value) + 1},
                         bar.colour);
            write_if_room(bar.label, plot_.bottom() + 0.9 * em_, {em_}, first_free_label_x);
            write_if_room(bar.note, plot_.bottom() + 2 * em_, {0.8 * em_, ColourRole::muted},
                          first_free_note_x);
            write_if_room(tr("{}%", bar.value), y(bar.value) - 0.7 * em_, {0.9 * em_, ColourRole::text, true},
                          first_free_value_x);
            middle += spacing;
        }
        canvas_.write(data_.x_title, {plot_.x + plot_.width / 2, plot_.bottom() + 2.15 * em_ + notes_height_},
                      muted_, Anchor::middle, plot_.width + 2 * em_);
    }

    Canvas& canvas_;
    const ChartData& data_;
    double em_;
    Type muted_{em_, ColourRole::muted};
    Area plot_;
    /// One for each line.
    std::vector<std::string> labels_;
    double notes_height_ = 0;
    int steps_ = 1;
    int low_ = 0;
    int high_ = 100;
};

}  // namespace

Area draw_chart(Canvas& canvas, const Area& area, const ChartData& data, double em) {
    ChartDrawing drawing(canvas, data, em);
    drawing.draw(area);
    return drawing.plot();
}

}  // namespace ohhell
