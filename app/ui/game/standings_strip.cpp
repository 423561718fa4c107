#include "app/ui/game/standings_strip.hpp"

#include "app/present/words/tr.hpp"

namespace ohhell::ui {

StandingsStrip::StandingsStrip(wxWindow* parent) : Card(parent) {
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
}

void StandingsStrip::show(const Scorer& scorer) {
    constexpr std::size_t most_places = 5;
    const std::vector<Standing> ranking = scorer.board().ranking();
    while (places_.size() < std::min(ranking.size(), most_places))
        places_.push_back({new Label(this), new Label(this)});
    const bool shared_lead = scorer.board().leaders().size() > 1;
    for (std::size_t i = 0; i < places_.size(); ++i) {
        const Standing* standing = i < ranking.size() ? &ranking[i] : nullptr;
        if (standing == nullptr) {
            places_[i].name->show({});
            places_[i].behind->show({});
            continue;
        }
        const int behind = std::abs(ranking.front().total - standing->total);
        places_[i].name->show({bold(tr("{}. {}", standing->rank, scorer.game().name_of(standing->who)),
                                    text_colour_of(scorer.colour_of(standing->who)))});
        places_[i].behind->show({plain(!scorer.game().is_seated(standing->who) ? tr("left early")
                                       : behind > 0                            ? tr("{} behind", behind)
                                       : shared_lead || i > 0                  ? tr("level")
                                                                               : tr("in front"),
                                       ColourRole::muted)});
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
