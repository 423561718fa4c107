#include "app/ui/rules/staircase.hpp"

#include <algorithm>
#include <cmath>

#include "app/present/words/tr.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/platform.hpp"

namespace ohhell::ui {

Staircase::Staircase(wxWindow* parent)
    : wxWindow(parent, wxID_ANY, {}, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE),
      caption_(new Label(this, wxALIGN_LEFT)) {
    const double em = platform::text_pixels();
    set_ground(*this, ColourRole::paper);
    SetMinSize({1, wxRound(6.4 * em)});
    platform::on_paint(*this, [this](Canvas& canvas) { paint(canvas); });
    Bind(wxEVT_SIZE,
         [this, em](wxSizeEvent& /*event*/) { caption_->place({0, 0, GetSize().x, wxRound(1.5 * em)}, em); });
}

void Staircase::show(const Rules& rules, int players) {
    sizes_.clear();
    for (const PlannedHand& hand : plan_hands(rules, players).value_or(HandPlan{}))
        sizes_.push_back(hand.cards);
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
    const double height_per_card = (baseline - 1.8 * em) / std::ranges::max(sizes_);
    const int numbered_every = static_cast<int>(std::ceil(1.25 * text_size / width_per_round));

    for (int i = 0; i < count_of(sizes_); ++i) {
        const int cards = sizes_[static_cast<std::size_t>(i)];
        canvas.fill({i * width_per_round, baseline - cards * height_per_card, 0.84 * width_per_round,
                     cards * height_per_card},
                    ColourRole::accent);
        if (i % numbered_every == 0)
            canvas.write(std::to_string(cards), {(i + 0.42) * width_per_round, baseline + 0.75 * text_size},
                         {text_size, ColourRole::muted}, Anchor::middle);
    }
}

}  // namespace ohhell::ui
