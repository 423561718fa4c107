#include "app/ui/game/end_view.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include "app/draw/ending_drawing.hpp"
#include "app/draw/podium_drawing.hpp"
#include "app/present/record_news.hpp"
#include "app/present/series_ending.hpp"
#include "app/present/words/tr.hpp"
#include "db/store/store_error.hpp"

namespace ohhell::ui {

EndView::EndView(wxWindow& parent, Session& session, std::function<void()> changed)
    : session_(session),
      changed_(std::move(changed)),
      podium_(new DrawnCard(&parent, ColourRole::felt)),
      places_(new DrawnCard(&parent)),
      chart_(new Chart(&parent)),
      awards_(new DrawnCard(&parent, ColourRole::page)),
      records_(new DrawnCard(&parent, ColourRole::amber)),
      series_(new DrawnCard(&parent)),
      looking_up_(session.loop()) {}

void EndView::show(const SavedGame& saved) {
    Ending fresh = ending_of(saved);
    const bool is_same_game = revision_ == saved.revision;
    if (is_same_game) fresh.records = game_.records;
    revision_ = saved.revision;
    game_ = std::move(fresh);
    champion_.reset();
    try {
        game_.series = series_card(session_.history(), saved);
        if (game_.series && !game_.series->next_game) champion_ = champions_ending(session_.history(), saved);
    } catch (const StoreError&) {
        // The game's own ending can still be shown.
        session_.loop().report(std::current_exception());
    }
    shows_champion_ = shows_champion_ && is_same_game && champion_;
    fill_cards();

    // Also for the same game, since others may have been added or deleted.
    const auto look_up = [id = saved.id](Database& history, const Progress& progress) {
        return record_news(history, id, progress);
    };
    looking_up_.start(with_own_connection(session_.history(), look_up),
                      [this](const std::vector<std::string>& records) {
                          if (records == game_.records) return;
                          game_.records = records;
                          fill_cards();
                          changed_();
                      });
}

void EndView::hide() {
    looking_up_.cancel();
    for (wxWindow* card : std::array<wxWindow*, 6>{podium_, places_, chart_, awards_, records_, series_})
        card->Hide();
}

std::string EndView::turning_label() const {
    if (!champion_) return {};
    return shows_champion_ ? tr("This game") : tr("The champion");
}

void EndView::turn_over() {
    shows_champion_ = champion_ && !shows_champion_;
    fill_cards();
    changed_();
}

void EndView::fill_cards() {
    const auto shown = std::make_shared<const Ending>(ending());
    podium_->show(
        joined({shown->verdict, shown->story, shown->about, words_of(shown->podium())}, "\n"),
        [this, shown](Canvas& canvas, const Area& area) { draw_podium(canvas, area, *shown, em_); });
    places_->show(words_of(shown->off_podium()), [this, shown](Canvas& canvas, const Area& area) {
        draw_places(canvas, area.inset(1, 0.3 * em_), shown->off_podium(), list_columns_, em_);
    });
    chart_->show(shown->chart);
    awards_->show(words_of(shown->awards), [this, shown](Canvas& canvas, const Area& area) {
        draw_awards(canvas, area, shown->awards, em_);
    });
    records_->show(record_news_title(shown->records) + '\n' + joined(shown->records, "\n"),
                   [this, shown](Canvas& canvas, const Area& area) {
                       draw_record_news(canvas, area, shown->records, em_);
                   });
    if (!shown->series) return;
    series_->show(words_of(*shown->series), [this, shown](Canvas& canvas, const Area& area) {
        draw_series(canvas, area, *shown->series, em_);
    });
}

void EndView::place(wxRect left, const std::optional<wxRect>& right, double scale) {
    constexpr double em_in_sketch = 15;
    constexpr int most_in_one_column = 4;
    em_ = std::max(em_in_sketch * scale, 13.5 * platform::display_scale());
    const Ending& shown = ending();
    chart_->Show(right && !shown.chart.lines.empty());
    awards_->Show(right && !shown.awards.empty());
    records_->Show(right && !shown.records.empty());
    series_->Show(right && shown.series);
    if (chart_->IsShown()) {
        place_right(*right);
    } else if (right) {
        // With no rounds recorded there is too little for a side of its own.
        left = left.Union(*right);
        if (series_->IsShown()) series_->SetSize(cut(left, wxBOTTOM, height_of_series(em_)));
        if (records_->IsShown())
            records_->SetSize(cut(left, wxBOTTOM, height_of_record_news(shown.records, em_)));
    }

    const int others = count_of(shown.off_podium());
    list_columns_ = others > most_in_one_column ? 2 : 1;
    const int rows = (others + list_columns_ - 1) / list_columns_;
    places_->Show(others > 0);
    if (others > 0)
        places_->SetSize(cut(left, wxBOTTOM, std::min((2.9 * rows + 0.6) * em_, 0.32 * left.height)));
    podium_->SetSize(left);
    podium_->Show();
}

void EndView::place_right(wxRect box) {
    const Ending& shown = ending();
    const std::array<std::pair<wxWindow*, double>, 3> parts{
        {{series_, shown.series ? height_of_series(em_) : 0},
         {records_, height_of_record_news(shown.records, em_)},
         {awards_, height_of_awards(shown.awards, em_)}}};
    double wanted = 1;
    for (const auto& [card, height] : parts) wanted += height > 0 ? height + gap : 0;
    const double least_chart = std::max(0.33 * box.height, (4 + 0.85 * count_of(shown.chart.lines)) * em_);
    const double share = std::min(1.0, (box.height - least_chart) / wanted);
    for (const auto& [card, height] : parts) {
        if (height > 0) card->SetSize(cut(box, wxBOTTOM, share * height));
    }
    chart_->SetSize(box);
}

}  // namespace ohhell::ui
