#include "app/ui/game/round_header.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/strings.hpp"

namespace ohhell::ui {

RoundHeader::Column RoundHeader::make_column(wxAlignment alignment) {
    return {new Label(this, alignment), new Label(this, alignment)};
}

RoundHeader::RoundHeader(wxWindow* parent, Act act)
    : Card(parent, ColourRole::felt),
      act_(std::move(act)),
      cards_(make_column(wxALIGN_LEFT)),
      bids_(make_column(wxALIGN_CENTRE_HORIZONTAL)),
      trump_(make_column(wxALIGN_RIGHT)) {
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
}

void RoundHeader::show(const RoundHeading& heading) {
    if (heading == heading_ && !is_choosing_again_) return;
    heading_ = heading;
    is_choosing_again_ = false;
    show_trump();
    arrange();
}

void RoundHeader::show_trump() {
    const bool offers_suits =
        heading_.trump_card.empty() || (is_choosing_again_ && !heading_.trump_choices.empty());
    const std::size_t offered = offers_suits ? heading_.trump_choices.size() : 0;
    while (suits_.size() < offered) {
        suits_.push_back(new FittedButton(this, [this, place = suits_.size()] {
            act_([trump = heading_.trump_choices.at(place).trump](Scorer& scorer) {
                scorer.call_trump(trump);
            });
        }));
    }
    for (std::size_t i = 0; i < suits_.size(); ++i) {
        suits_[i]->show(i < offered ? heading_.trump_choices[i].mark : Text{}, Look::suit);
        if (i >= offered) continue;
        name_control(*suits_[i], trump_name(heading_.trump_choices[i].trump));
        suits_[i]->SetToolTip(to_wx(heading_.trump_choices[i].tip));
    }

    if (card_ == nullptr && !offers_suits) {
        card_ = new FittedButton(this, [this] {
            is_choosing_again_ = true;
            show_trump();
            arrange();
        });
        name_control(*card_, tr("Trump"));
    }
    if (card_ != nullptr) card_->show(offers_suits ? Text{} : heading_.trump_card, Look::suit);
}

void RoundHeader::arrange() {
    const int height = GetClientSize().y;
    wxRect box = GetClientRect().Deflate(height / 5, 0);
    if (box.IsEmpty()) return;
    const auto suits = static_cast<int>(std::ranges::count_if(suits_, &wxWindow::IsShown));
    if (suits > 0) {
        const double each = std::min(0.46 * height, 0.3 * box.width / suits);
        const wxRect row = part_of(cut(box, wxRIGHT, each * suits, height / 7), 0, 0.22, 1, 0.78);
        for (int i = 0; i < suits; ++i)
            suits_[static_cast<std::size_t>(i)]->place(cell_of(row, i, suits, height / 20), 0.27 * height);
    } else if (card_ != nullptr && card_->IsShown()) {
        card_->place(part_of(cut(box, wxRIGHT, 0.68 * height, height / 7), 0, 0.07, 1, 0.93), 0.6 * height);
    }

    const bool has_bids = heading_.bids.has_value();
    const std::array<ColumnWords, 3> columns{
        {{cards_, heading_.cards, part_of(box, 0, 0, has_bids ? 0.35 : 0.6, 1)},
         {bids_, heading_.bids.value_or(TitleAndDetail{}), part_of(box, 0.36, 0, 0.68, 1)},
         {trump_, heading_.trump, part_of(box, has_bids ? 0.72 : 0.62, 0, 1, 1)}}};
    double title_size = 0.46 * height;
    double detail_size = 0.18 * height;
    const double least = platform::scaled(11);
    for (const auto& [column, words, place] : columns) {
        title_size = size_to_fit({bold(words.title)}, place.width, title_size, 0.25 * height);
        detail_size = size_to_fit({plain(words.detail)}, place.width, detail_size, least);
    }
    for (const auto& [column, words, place] : columns) {
        column.title->show({bold(words.title, ColourRole::white)}, part_of(place, 0, 0.08, 1, 0.64),
                           title_size);
        column.detail->show(broken_to_fit({plain(words.detail, ColourRole::white)}, place.width, detail_size),
                            part_of(place, 0, 0.62, 1, 0.92), detail_size);
    }
}

}  // namespace ohhell::ui
