#include "app/ui/game/round_header.hpp"

#include "app/present/words/game_words.hpp"
#include "app/present/words/rules_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/sheet/suits.hpp"
#include "model/rules/hand_plan.hpp"

namespace ohhell::ui {
namespace {

std::string round_words(const Game& game, const Round& round) {
    const int number = number_of(game.current_round().value_or(round_at(0)));
    if (round.tie_break) return tr("Tie-break");
    if (const auto target = game.rules.hands.target) return tr("Round {} · to {}", number, *target);
    return number == count_of(game.rounds) ? tr("Last round")
                                           : tr("Round {} of {}", number, game.rounds.size());
}

std::string balance_words(const Round& round) {
    const int over = round.total(Phase::bid) - round.cards;
    if (over == 0) return tr("even");
    return over > 0 ? tr("{} over", over) : tr("{} under", -over);
}

}  // namespace

void RoundHeader::Column::show(const std::string& words, const std::string& more) const {
    title->show({bold(words, ColourRole::white)});
    detail->show({plain(more, ColourRole::white)});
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
        button->SetToolTip(to_wx(trump_name(trump)));
        suits_.push_back(button);
    }
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
}

void RoundHeader::show(const Scorer& scorer, const Round& round) {
    const Game& game = scorer.game();
    cards_.show(cards_text(round.cards),
                joined({round_words(game, round),
                        round.forehead ? tr("on the forehead") : tr_preset(game.rules.name)},
                       " · "));
    has_bids_ = round.all_in(Phase::bid);
    bids_.show(has_bids_ ? tr("{} bid", round.total(Phase::bid)) : "", has_bids_ ? balance_words(round) : "");
    show_trump(game, round);
    arrange();
}

void RoundHeader::show_trump(const Game& game, const Round& round) {
    const Rules& rules = game.rules;
    const bool ruled =
        ruled_trump(rules, game.current_round().value_or(round_at(0)), round.cards, count_of(round.hands))
            .has_value();
    if (round.trump) {
        const bool with_symbol = ruled && round.trump->standard_suit();
        trump_.show((with_symbol ? trump_mark(rules, *round.trump) + ' ' : "") + trump_name(*round.trump),
                    round.trump->is_none()         ? tr("this round")
                    : round.trump->standard_suit() ? tr("are trump")
                                                   : tr("for trump"));
    } else if (rules.trump.method == TrumpMethod::named) {
        const auto namer = round.in_role(rules.trump.named_by);
        trump_.show(tr("Trump?"), tr("{} names it",
                                     namer ? game.name_of(*namer) : role_words(rules, rules.trump.named_by)));
    } else {
        trump_.show(tr("Trump?"), tr("optional"));
    }

    const std::vector<Trump> choices = trump_choices(rules.table.suits);
    for (std::size_t i = 0; i < suits_.size(); ++i) {
        const Trump& trump = choices.at(i);
        const Run mark =
            bold(trump_mark(rules, trump), ink_on_card(trump), trump.standard_suit() ? 1.15 : 0.8);
        suits_[i]->show(ruled ? Text{} : Text{mark}, round.trump == trump ? Look::chosen_suit : Look::suit);
    }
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
