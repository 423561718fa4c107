#include "app/ui/game/round_header.hpp"

#include "app/present/command_table.hpp"
#include "app/present/words/game_words.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/strings.hpp"

namespace ohhell::ui {

void RoundHeader::Column::show(const TitleAndDetail& words) const {
    title->show({bold(words.title, ColourRole::white)});
    detail->show({plain(words.detail, ColourRole::white)});
}

void RoundHeader::Column::place(const wxRect& box) const {
    title->place(part_of(box, 0, 0.08, 1, 0.66), 0.47 * box.height);
    detail->place(part_of(box, 0, 0.65, 1, 0.9), 0.19 * box.height);
}

RoundHeader::Column RoundHeader::make_column(wxAlignment alignment) {
    return {new Label(this, alignment), new Label(this, alignment)};
}

RoundHeader::RoundHeader(wxWindow* parent, const Rules& rules, const Act& act)
    : Card(parent, ColourRole::felt),
      cards_(make_column(wxALIGN_LEFT)),
      bids_(make_column(wxALIGN_CENTRE_HORIZONTAL)),
      trump_(make_column(wxALIGN_RIGHT)) {
    for (const Trump& trump : trump_choices(rules.table.suits)) {
        auto* button =
            new FittedButton(this, [act, trump] { act([&](Scorer& scorer) { scorer.call_trump(trump); }); });
        name_control(*button, trump_name(trump));
        button->SetToolTip(to_wx(trump_tip(rules, trump)));
        suits_.push_back(button);
    }
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
}

void RoundHeader::show(const RoundHeading& heading) {
    cards_.show(heading.cards);
    has_bids_ = heading.bids.has_value();
    bids_.show(heading.bids.value_or(TitleAndDetail{}));
    trump_.show(heading.trump);
    for (std::size_t i = 0; i < suits_.size(); ++i) {
        if (i < heading.trump_choices.size()) {
            const TrumpChoice& choice = heading.trump_choices[i];
            suits_[i]->show(choice.mark, choice.chosen ? Look::chosen_suit : Look::suit);
        } else {
            suits_[i]->show({}, Look::suit);
        }
    }
    arrange();
}

void RoundHeader::arrange() {
    const int height = GetClientSize().y;
    wxRect box = GetClientRect().Deflate(height / 5, 0);
    if (suits_.front()->IsShown()) {
        const double each = std::min(0.46 * height, 0.33 * box.width / count_of(suits_));
        const wxRect row = part_of(cut(box, wxRIGHT, each * count_of(suits_), height / 6), 0, 0.22, 1, 0.78);
        for (int i = 0; i < count_of(suits_); ++i) {
            suits_[static_cast<std::size_t>(i)]->place(cell_of(row, i, count_of(suits_), height / 20),
                                                       0.27 * height);
        }
    }
    cards_.place(part_of(box, 0, 0, has_bids_ ? 0.43 : 0.6, 1));
    bids_.place(part_of(box, 0.44, 0, 0.67, 1));
    trump_.place(part_of(box, has_bids_ ? 0.71 : 0.62, 0, 1, 1));
}

}  // namespace ohhell::ui
