#include "app/ui/game/play_view.hpp"

#include "app/ui/parts/theme.hpp"
#include "model/game/table_change.hpp"

namespace ohhell::ui {
namespace {

/// In a window of 1280 by 720.
int keypad_height(int rows, PlayView::Keys keys) {
    if (keys == PlayView::Keys::low) return rows == 1 ? 46 : 72;
    return rows == 1 ? 72 : 96;
}

}  // namespace

PlayView::PlayView(wxWindow* parent, const Scorer& scorer, Act act)
    : wxPanel(parent),
      scorer_(scorer),
      act_(std::move(act)),
      header_(new RoundHeader(this, scorer.game().rules, act_)),
      banner_(new Banner(this)),
      keypad_(this, act_) {
    set_ground(*this, ColourRole::page);
    if (scorer.game().rules.scoring.bonus != BonusRule::none) bonus_ = new BonusBar(this, act_);
}

void PlayView::place(const wxRect& box, double scale, Keys keys) {
    scale_ = scale;
    keys_ = keys;
    // The seats' rims reach past the edges of the other parts.
    SetSize(wxRect(box).Inflate(SeatCard::rim, 0));
    arrange();
}

void PlayView::show(const Round& round, const Standings& standings) {
    const Game& game = scorer_.game();
    while (seats_.size() < game.players.size()) {
        const Participant who = participant_at(seats_.size());
        seats_.push_back(new SeatCard(this, who, act_, [this, who] { ask_bonus(who); }));
    }
    arrange();
    header_->show(round_heading(game));
    for (const Participant who : at_the_table(game))
        seats_.at(index_of(who))->show(seat_face(scorer_, round, standings.of(who)));
    banner_->show(prompt_for(scorer_));
    if (bonus_ != nullptr) bonus_->Hide();
    keypad_.show(keypad_face(scorer_));
}

void PlayView::ask_bonus(Participant who) {
    if (bonus_ == nullptr) return;
    bonus_->open(scorer_, who);
    if (bonus_->IsShown()) keypad_.hide();
}

void PlayView::arrange() {
    const Round* round = scorer_.round();
    if (round == nullptr) return;
    constexpr std::size_t most_in_one_row = 8;
    const std::vector<Participant> seats = at_the_table(scorer_.game());
    const double tight = seats.size() > most_in_one_row ? 0.88 * scale_ : scale_;
    wxRect box = GetClientRect().Deflate(SeatCard::rim, 0);
    header_->SetSize(cut(box, wxTOP, 84 * tight));
    const wxRect keys = cut(box, wxBOTTOM, keypad_height(Keypad::rows_for(round->cards), keys_) * tight);
    keypad_.place(keys);
    if (bonus_ != nullptr) bonus_->SetSize(keys);
    banner_->SetSize(cut(box, wxBOTTOM, 100 * tight));

    const int rows = seats.size() > most_in_one_row ? 2 : 1;
    const int across = (count_of(seats) + rows - 1) / rows;
    box.Inflate(SeatCard::rim);
    for (std::size_t i = 0; i < seats_.size(); ++i) {
        const auto place = static_cast<int>(std::ranges::find(seats, participant_at(i)) - seats.begin());
        seats_[i]->Show(place < count_of(seats));
        const wxRect row(box.x, box.y + place / across * box.height / rows, box.width, box.height / rows);
        if (place < count_of(seats))
            seats_[i]->place(cell_of(row, place % across, across, across > 5 ? 0 : 2), rows > 1);
    }
}

}  // namespace ohhell::ui
