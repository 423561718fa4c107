#include "app/ui/rules/staircase.hpp"

#include <algorithm>
#include <cmath>

#include "app/present/special_rounds.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/platform.hpp"

namespace ohhell::ui {

Staircase::Staircase(wxWindow* parent)
    : wxWindow(parent, wxID_ANY, {}, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE),
      caption_(new Label(this, wxALIGN_LEFT)),
      legend_(new Label(this, wxALIGN_LEFT)) {
    const double em = platform::text_pixels();
    set_ground(*this, ColourRole::paper);
    SetMinSize({1, wxRound(6.4 * em)});
    platform::on_paint(*this, [this](Canvas& canvas) { paint(canvas); });
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
}

void Staircase::arrange() {
    const double em = platform::text_pixels();
    wxRect box = GetClientRect();
    caption_->place(cut(box, wxTOP, 1.5 * em, 0), em);
    legend_->place(cut(box, wxTOP, 1.3 * em, 0), 0.9 * em);
}

void Staircase::show(const Rules& rules, int players) {
    sizes_.clear();
    marks_.clear();
    std::vector<std::string> legend;
    for (const PlannedHand& hand : plan_hands(rules, players).value_or(HandPlan{})) {
        const auto special = special_round(rules, hand.place.part);
        sizes_.push_back(hand.cards);
        marks_.push_back(special ? special->mark : "");
        if (special && std::ranges::count(marks_, special->mark) == 1)
            legend.push_back(special->mark + ' ' + special->title);
    }
    has_marks_ = !legend.empty();
    legend_->show({plain(joined(legend, "   "), ColourRole::muted)});
    legend_->Show(has_marks_);
    if (const int height = wxRound((has_marks_ ? 8.2 : 6.4) * platform::text_pixels());
        height != GetMinSize().y) {
        SetMinSize({1, height});
        lay_out_around(*this);
    }
    const std::string for_players = ' ' + tr("for {} players", players);
    caption_->show({sizes_.empty() ? bold(tr("Cannot be dealt"), ColourRole::missed)
                                   : bold(trn("{} round", "{} rounds", count_of(sizes_))),
                    plain(for_players, ColourRole::muted)});
    platform::set_accessible_name(*this, tr("Hand sizes: {}", number_list(sizes_)));
    Refresh();
}

void Staircase::paint(Canvas& canvas) {
    if (sizes_.empty()) return;
    const double em = platform::text_pixels();
    const double width_per_round =
        std::min(std::max(2.4 * em, 0.3 * GetClientSize().y), 1.0 * GetClientSize().x / count_of(sizes_));
    const double text_size = std::clamp(0.7 * width_per_round, 9.0, 0.85 * em);
    const double baseline = GetClientSize().y - 1.4 * text_size;
    const double height_per_card = (baseline - (has_marks_ ? 3.8 : 1.8) * em) / std::ranges::max(sizes_);
    const int numbered_every = static_cast<int>(std::ceil(1.25 * text_size / width_per_round));

    for (int i = 0; i < count_of(sizes_); ++i) {
        const int cards = sizes_[static_cast<std::size_t>(i)];
        const std::string& mark = marks_[static_cast<std::size_t>(i)];
        canvas.fill({i * width_per_round, baseline - cards * height_per_card, 0.84 * width_per_round,
                     cards * height_per_card},
                    mark.empty() ? ColourRole::accent : ColourRole::amber);
        // One mark stands for a run of like rounds, where each would have no room for its own.
        const bool repeats_mark =
            i > 0 && marks_[static_cast<std::size_t>(i - 1)] == mark && numbered_every > 1;
        if (!mark.empty() && !repeats_mark)
            canvas.write(mark,
                         {(i + 0.42) * width_per_round, baseline - cards * height_per_card - 0.6 * text_size},
                         {text_size, ColourRole::text}, Anchor::middle);
        if (i % numbered_every == 0)
            canvas.write(std::to_string(cards), {(i + 0.42) * width_per_round, baseline + 0.75 * text_size},
                         {text_size, ColourRole::muted}, Anchor::middle);
    }
}

}  // namespace ohhell::ui
