#include "app/ui/game/bonus_bar.hpp"

#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/strings.hpp"
#include "model/text.hpp"

namespace ohhell::ui {

BonusBar::BonusBar(wxWindow* parent, Act act)
    : Card(parent),
      act_(std::move(act)),
      title_(new Label(this, wxALIGN_LEFT)),
      points_(make_text_field(this, tr("Bonus points"), 5)) {
    Hide();
    const auto button = [this](const Run& label, Look look, std::function<void()> pressed) {
        buttons_.push_back(new FittedButton(this, std::move(pressed)));
        buttons_.back()->show({label}, look);
    };
    for (const Points step : {-5, 5, 10, 50})
        button(bold(gain_text(step)), Look::ordinary, [this, step] { add(step); });
    button(plain(tr("Cancel")), Look::ordinary, [this] { close(); });
    button(bold(tr("Give"), ColourRole::white), Look::primary, [this] { give(); });
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
}

void BonusBar::open(const Scorer& scorer) {
    const Participant who = scorer.bonus_for().value();
    if (IsShown() && bonus_.who == who) return;
    const RoundNumber round = scorer.bonus_round().value();
    const Hand* hand = scorer.game().round(round).hand_of(who);
    bonus_ = {round, who, hand->bonus};
    title_->show({bold(tr("Bonus points"))});
    points_->ChangeValue(to_wx(hand->bonus == 0 ? "" : std::to_string(hand->bonus)));
    Show();
    points_->SetFocus();
    points_->SelectAll();
}

bool BonusBar::on_key(const wxKeyEvent& key) {
    switch (key.GetKeyCode()) {
        case WXK_RETURN:
        case WXK_NUMPAD_ENTER: give(); return true;
        case WXK_ESCAPE: close(); return true;
        default: return false;
    }
}

void BonusBar::add(Points points) {
    const int so_far = std::clamp(text::whole_number(from_wx(points_->GetValue())).value_or(0),
                                  -limits::max_points, limits::max_points);
    points_->ChangeValue(to_wx(std::to_string(so_far + points)));
}

void BonusBar::give() {
    const std::string typed = text::tidy(from_wx(points_->GetValue()));
    const auto points = typed.empty() ? 0 : text::whole_number(typed);
    if (!points) {
        title_->show({bold(tr("Type a whole number"), ColourRole::missed)});
        points_->SelectAll();
        wxBell();
        return;
    }
    bonus_.points = *points;
    Hide();
    act_([this](Scorer& scorer) { scorer.play(bonus_); });
}

void BonusBar::close() {
    Hide();
    act_(&Scorer::clear);
}

void BonusBar::arrange() {
    wxRect box = GetClientRect().Deflate(gap, GetClientSize().y / 8);
    const double pixels = std::min(0.45 * box.height, box.width / 40.0);
    title_->place(cut(box, wxLEFT, 0.22 * box.width), 1.15 * pixels);
    points_->SetFont(wxFont(wxFontInfo(wxSize(0, std::max(1, wxRound(1.3 * pixels)))).Bold()));
    points_->SetSize(cut(box, wxLEFT, 0.12 * box.width));
    for (int i = 0; i < count_of(buttons_); ++i)
        buttons_[static_cast<std::size_t>(i)]->place(cell_of(box, i, count_of(buttons_), gap / 2), pixels);
}

}  // namespace ohhell::ui
