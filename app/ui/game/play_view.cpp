#include "app/ui/game/play_view.hpp"

#include <algorithm>

#include "app/ui/parts/theme.hpp"

namespace ohhell::ui {
namespace {

constexpr int most_seats_in_a_row = 8;

}  // namespace

PlayView::PlayView(wxWindow* parent, const Scorer& scorer, const Act& act)
    : wxPanel(parent),
      scorer_(scorer),
      is_for_room_(!act),
      act_(act ? act : [](const ScorerAction& /*action*/) {}),
      header_(new RoundHeader(this, act_)),
      banner_(new Banner(this)),
      keypad_(this, act_),
      calls_(this, act_, CallButtons::Labels::full) {
    set_ground(*this, ColourRole::page);
}

void PlayView::place(const wxRect& box, double scale) {
    // The seats' rims reach past the edges of the other parts.
    const wxRect with_rims = wxRect(box).Inflate(SeatCard::rim, 0);
    if (with_rims == GetRect() && scale == scale_) return;
    scale_ = scale;
    SetSize(with_rims);
    arrange();
}

void PlayView::show(const Standings& standings, Needs needs) {
    faces_ = seat_faces(scorer_, standings, needs);
    RoundHeading heading = round_heading(scorer_.game());
    Prompt prompt = prompt_for(scorer_);
    if (is_for_room_) {
        for (SeatFace& face : faces_) {
            face.offers_made_it = face.offers_took_it = false;
            face.bonus.clear();
            face.calls.clear();
        }
        if (heading.trump_card.empty()) heading.trump = {};
        heading.trump_choices.clear();
        prompt.instruction.clear();
    } else {
        show_entry_controls();
    }
    arrange();
    header_->show(heading);
    banner_->show(prompt);
}

void PlayView::show_entry_controls() {
    if (!scorer_.bonus_for()) {
        if (bonus_ != nullptr) bonus_->Hide();
        const KeypadFace face = keypad_face(scorer_);
        keypad_.show(face);
        calls_.show(face.calls, scorer_.game().name_of(scorer_.cursor().who));
        return;
    }
    if (bonus_ == nullptr) bonus_ = new BonusBar(this, act_);
    keypad_.hide();
    calls_.show({}, "");
    bonus_->open(scorer_);
}

void PlayView::arrange() {
    const Round* round = scorer_.round();
    if (round == nullptr || faces_.empty() || scale_ == 0) return;
    // Two rows of seats need more of the height.
    const double scale = count_of(faces_) > most_seats_in_a_row ? 0.8 * scale_ : scale_;
    wxRect box = GetClientRect().Deflate(SeatCard::rim, 0);
    header_->SetSize(cut(box, wxTOP, 92 * scale));
    if (!is_for_room_) {
        const int keypad_height = Keypad::rows_for(round->cards) == 1 ? 54 : 84;
        if (const BonusBar* bar = bonus_bar()) {
            bonus_->SetSize(cut(box, wxBOTTOM, std::max(keypad_height, bar->wanted_height()) * scale));
        } else {
            keypad_.place(cut(box, wxBOTTOM, keypad_height * scale));
        }
        if (const int calls = count_of(calls_.calls()); calls > 0) {
            const int rows = CallButtons::rows_for(calls);
            calls_.place(cut(box, wxBOTTOM, CallButtons::row_height * rows * scale),
                         (calls + rows - 1) / rows, 16 * scale);
        }
    }
    banner_->SetSize(cut(box, wxBOTTOM, 80 * scale));
    arrange_seats(box.Inflate(SeatCard::rim));
}

void PlayView::arrange_seats(wxRect box) {
    const int rows = count_of(faces_) > most_seats_in_a_row ? 2 : 1;
    const int across = (count_of(faces_) + rows - 1) / rows;
    const wxSize card(box.width / across, box.height / rows);
    // The pixels left over go between the cards, so that all are one size.
    const int spare = box.width - across * card.x;
    std::vector<SeatFace> faces = faces_;
    const SeatLayout layout = lay_out_seats(faces, scorer_.stage(), wxRect(card).Deflate(SeatCard::rim));

    while (seats_.size() < scorer_.game().players.size())
        seats_.push_back(new SeatCard(this, participant_at(seats_.size()), act_));
    for (std::size_t i = 0; i < seats_.size(); ++i) {
        const auto face = std::ranges::find(faces, participant_at(i), &SeatFace::who);
        seats_[i]->Show(face != faces.end());
        if (face == faces.end()) continue;
        const auto place = static_cast<int>(face - faces.begin());
        const int column = place % across;
        const wxPoint corner(column * card.x + column * spare / (across - 1), place / across * card.y);
        seats_[i]->SetSize({box.GetPosition() + corner, card});
        seats_[i]->show(*face, layout);
    }
}

}  // namespace ohhell::ui
