#include "app/ui/game/seat_card.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "app/present/words/tr.hpp"
#include "app/ui/platform/accessibility.hpp"

namespace ohhell::ui {

SeatCard::SeatCard(wxWindow* parent, Participant who, Act act)
    : Card(parent),
      who_(who),
      act_(std::move(act)),
      name_(new Label(this)),
      role_(new Label(this)),
      caption_(new Label(this)),
      figure_(new Label(this)),
      outcome_(new Label(this)),
      total_(new Label(this)),
      position_(new Label(this)),
      calls_(this, act_, CallButtons::Labels::brief) {
    // Once the bids are in, a click always chooses the tricks, so that a hurried one never changes a bid.
    const auto clicked = [this](wxMouseEvent& /*click*/) {
        act_([this](Scorer& scorer) { scorer.choose(who_); });
    };
    for (wxWindow* part :
         std::array<wxWindow*, 8>{this, name_, role_, caption_, figure_, outcome_, total_, position_}) {
        part->Bind(wxEVT_LEFT_DOWN, clicked);
        part->Bind(wxEVT_LEFT_DCLICK, clicked);
    }
}

void SeatCard::show(const SeatFace& face, const SeatLayout& layout) {
    const Text role{bold(face.role, face.deals ? ColourRole::paper : ColourRole::text)};
    whole_name_ = face.name.whole;
    name_->show({bold(face.heading, ColourRole::white)}, layout.name.box, layout.name.pixels);
    const auto put = [](Label* label, const Text& text, const TextSlot& slot) {
        label->show(text, slot.box, slot.pixels);
    };
    put(role_, role, layout.role);
    put(caption_, face.caption, layout.caption);
    put(figure_, face.offers_took_it ? Text{} : face.figure, layout.figure);
    put(outcome_, face.outcome, layout.outcome);
    put(total_, face.total, layout.total);
    put(position_, face.bonus.empty() ? face.position : Text{}, layout.position);

    const auto button_in = [&](const TextSlot& slot, double inset) {
        return TextSlot{part_of(slot.box, 0.04, inset, 0.96, 1 - inset), layout.button_pixels};
    };
    show_button(made_it_, face.offers_made_it ? Text{plain(tr("Made it"))} : Text{},
                button_in(layout.outcome, 0.08), [this](Scorer& scorer) { scorer.made_it(who_); });
    show_button(took_it_, face.offers_took_it ? Text{plain(tr("Took 1"))} : Text{},
                button_in(layout.figure, 0.12), [this](Scorer& scorer) { scorer.took_all(who_); });
    only_call_ = face.only_call;
    show_button(bonus_, face.bonus, button_in(layout.position, 0.08), [this](Scorer& scorer) {
        if (const auto call = only_call_) {
            scorer.make_call(who_, *call);
        } else {
            scorer.ask_bonus(who_);
        }
    });
    show_calls(face, layout);

    Painted painted{face.fill, face.is_chosen, layout.band_height, layout.total_top};
    if (!face.role.empty()) {
        const wxRect& line = layout.role.box;
        const int width = std::min(line.width, rough_size_of(role, layout.role.pixels).x + line.height);
        painted.pill = wxRect(0, 0, width, line.height).CentreIn(line);
        painted.pill_is_filled = face.deals;
    }
    if (std::exchange(painted_, painted) != painted) Refresh();
}

void SeatCard::show_button(FittedButton*& button, const Text& text, const TextSlot& slot,
                           const ScorerAction& press) {
    if (button == nullptr && text.empty()) return;
    if (button == nullptr) button = new FittedButton(this, [this, press] { act_(press); });
    button->show(text);
    if (text.empty()) return;
    button->place(slot.box, slot.pixels);
    platform::set_accessible_name(*button, joined({words_of(text), whole_name_}, ": "));
}

void SeatCard::show_calls(const SeatFace& face, const SeatLayout& layout) {
    calls_.show(face.calls, whole_name_);
    calls_.place(layout.calls.box, layout.calls_across, layout.calls.pixels);
    const Text made = face.calls.empty() ? face.calls_made : Text{};
    if (calls_made_ == nullptr && made.empty()) return;
    if (calls_made_ == nullptr) calls_made_ = new Label(this);
    calls_made_->show(made, layout.calls.box, layout.calls.pixels);
    // An empty label would still take the clicks meant for the buttons under it.
    calls_made_->Show(!made.empty());
}

void SeatCard::paint(Canvas& canvas) {
    const Area card = as_area(GetClientRect()).inset(rim);
    if (painted_.is_chosen) canvas.fill_rounded(card.inset(-rim), corner + rim, ColourRole::text);
    canvas.fill_rounded(card, corner, ColourRole::line);
    canvas.fill_rounded(card.inset(1), corner - 1, ColourRole::paper);
    canvas.fill({card.x, 1.0 * painted_.total_top, card.width, 1}, ColourRole::line);

    const Area band{card.x, card.y, card.width, 1.0 * painted_.band_height};
    canvas.fill_rounded(band, corner, painted_.fill);
    canvas.fill({band.x, band.bottom() - corner, band.width, corner}, painted_.fill);

    if (painted_.pill.IsEmpty()) return;
    const Area pill = as_area(painted_.pill);
    if (painted_.pill_is_filled) {
        canvas.fill_rounded(pill, pill.height / 2, ColourRole::text);
    } else {
        canvas.outline(pill, pill.height / 2, ColourRole::text, std::max(1.0, pill.height / 14));
    }
}

}  // namespace ohhell::ui
