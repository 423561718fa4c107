#include "app/ui/game/standings_strip.hpp"

#include "app/present/words/tr.hpp"

namespace ohhell::ui {

StandingsStrip::StandingsStrip(wxWindow* parent) : Card(parent) {
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
}

void StandingsStrip::show(const Standings& standings) {
    constexpr std::size_t most_places = 5;
    const std::vector<StandingLine>& ranking = standings.lines;
    while (places_.size() < std::min(ranking.size(), most_places))
        places_.push_back({new Label(this), new Label(this)});
    for (std::size_t i = 0; i < places_.size(); ++i) {
        if (i < ranking.size()) {
            places_[i].name->show({bold(tr("{}. {}", ranking[i].rank, ranking[i].name), ranking[i].colour)});
            places_[i].behind->show({plain(ranking[i].distance, ColourRole::muted)});
        } else {
            places_[i].name->show({});
            places_[i].behind->show({});
        }
    }
    arrange();
}

void StandingsStrip::arrange() {
    const wxRect box = GetClientRect().Deflate(gap / 2, 0);
    for (int i = 0; i < count_of(places_); ++i) {
        const wxRect cell = cell_of(box, i, count_of(places_), gap / 2);
        const Place& place = places_[static_cast<std::size_t>(i)];
        place.name->place(part_of(cell, 0, 0.08, 1, 0.56), 0.32 * box.height);
        place.behind->place(part_of(cell, 0, 0.54, 1, 0.92), 0.25 * box.height);
    }
}

}  // namespace ohhell::ui
