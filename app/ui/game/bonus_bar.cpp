#include "app/ui/game/bonus_bar.hpp"

#include <algorithm>
#include <array>

#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/key_events.hpp"
#include "app/ui/parts/strings.hpp"
#include "model/game/bonus.hpp"
#include "model/text.hpp"

namespace ohhell::ui {
namespace {

constexpr std::array bonus_steps{-5, 5, 10, 50};

}  // namespace

BonusBar::BonusBar(wxWindow* parent, Act act)
    : Card(parent),
      act_(std::move(act)),
      title_(new Label(this, wxALIGN_LEFT)),
      points_(make_text_field(this, tr("Bonus points"), 5)),
      cancel_(new FittedButton(this, [this] { close(); })),
      give_(new FittedButton(this, [this] { give(); })),
      calls_(this, act_, CallButtons::Labels::full) {
    Hide();
    for (const Points step : bonus_steps)
        steps_.push_back(new FittedButton(this, [this, step] { add(step); }));
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
}

void BonusBar::open(const Scorer& scorer) {
    const Participant who = scorer.bonus_for().value();
    calls_.show(call_faces(scorer, who, Phase::tricks), scorer.game().name_of(who));
    if (IsShown() && bonus_.who == who) return arrange();
    const RoundNumber number = scorer.bonus_round().value();
    const Round& round = scorer.game().round(number);
    bonus_ = {number, who, round.hand_of(who)->bonus};

    const bool has_calls = !calls_.calls().empty();
    const bool is_typed = takes_bonuses(scorer.game().rules, round);
    const std::string title = has_calls ? tr("Other points") : tr("Bonus points");
    title_->show({bold(is_typed ? title : "")});
    points_->Show(is_typed);
    points_->ChangeValue(to_wx(bonus_.points == 0 ? "" : std::to_string(bonus_.points)));
    for (std::size_t i = 0; i < steps_.size(); ++i)
        steps_[i]->show(is_typed ? Text{bold(gain_text(bonus_steps.at(i)))} : Text{});
    // The taps are saved already, so there is nothing to cancel.
    cancel_->show(has_calls ? Text{} : Text{plain(tr("Cancel"))});
    give_->show({bold(has_calls ? tr("Done") : tr("Give"), ColourRole::white)}, Look::primary);
    arrange();
    Show();
    take_focus();
    points_->SelectAll();
}

bool BonusBar::take_focus() {
    if (points_->IsShown()) points_->SetFocus();
    return points_->IsShown();
}

int BonusBar::wanted_height() const {
    constexpr int typing_row = 54;
    return typing_row + CallButtons::row_height * CallButtons::rows_for(count_of(calls_.calls()));
}

bool BonusBar::on_key(const wxKeyEvent& key) {
    switch (key.GetKeyCode()) {
        case WXK_RETURN:
        case WXK_NUMPAD_ENTER: give(); return true;
        case WXK_ESCAPE: close(); return true;
        default: break;
    }
    const auto typed = key_of(key);
    const auto call = std::ranges::find(calls_.calls(), typed, &CallFace::key);
    if (!typed || call == calls_.calls().end()) return false;
    act_([call = *call](Scorer& scorer) { scorer.make_call(call.who, call.name); });
    return true;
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
    if (*points == bonus_.points) return close();
    bonus_.points = *points;
    Hide();
    act_([this](Scorer& scorer) { scorer.play(bonus_); });
}

void BonusBar::close() {
    Hide();
    act_(&Scorer::clear);
}

void BonusBar::arrange() {
    wxRect box = GetClientRect().Deflate(gap, 0);
    if (box.IsEmpty()) return;
    const int rows = CallButtons::rows_for(count_of(calls_.calls()));
    if (rows > 0) {
        cut(box, wxTOP, gap / 2.0, 0);
        calls_.place(cut(box, wxTOP, 1.0 * box.height * CallButtons::row_height * rows / wanted_height(), 0),
                     (count_of(calls_.calls()) + rows - 1) / rows, box.width / 48.0);
    }
    box.Deflate(0, box.height / 8);
    const double pixels = std::min(0.45 * box.height, box.width / 40.0);
    title_->place(cut(box, wxLEFT, 0.22 * box.width), 1.15 * pixels);
    points_->SetFont(wxFont(wxFontInfo(wxSize(0, std::max(1, wxRound(1.3 * pixels)))).Bold()));
    points_->SetSize(cut(box, wxLEFT, 0.12 * box.width));
    std::vector<FittedButton*> buttons = steps_;
    buttons.insert(buttons.end(), {cancel_, give_});
    for (int i = 0; i < count_of(buttons); ++i)
        buttons[static_cast<std::size_t>(i)]->place(cell_of(box, i, count_of(buttons), gap / 2), pixels);
}

}  // namespace ohhell::ui
