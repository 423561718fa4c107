#include "app/ui/parts/player_picker.hpp"

#include <algorithm>
#include <utility>

#include <wx/sizer.h>
#include <wx/toplevel.h>

#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/keyboard.hpp"
#include "app/ui/platform/text.hpp"

namespace ohhell::ui {
namespace {

/// So that the tint is not all that shows who is chosen.
Text ticked(Text name) {
    name.push_back(bold(" ✓"));
    return name;
}

}  // namespace

PlayerPicker::PlayerPicker(wxWindow* parent, const std::string& name, const Standings& standings,
                           const std::vector<Participant>& offered, Changed changed, int most_width,
                           Labels labels)
    : wxPanel(parent), changed_(std::move(changed)) {
    name_control(*this, name);
    set_ground(*this, ColourRole::page);
    const double em = platform::text_pixels();
    const int room = wxRound(most_width * em);
    // With whole names, its buttons would be too many lines for a small screen.
    const bool is_large_table = offered.size() > 8;
    int width = wxRound((labels == Labels::names ? 7 : 3) * em);
    for (const Participant who : offered) {
        StandingLine player = standings.of(who);
        const auto pressed = [this, place = chips_.size()] { pick(chips_[place]); };
        wxButton* button = make_button(this, " ", pressed, Look::chip);
        name_control(*button, player.name.whole);
        const auto chip_width = [&] {
            return size_of(ticked(player.badge_and_name()), em).x + wxRound(2 * em);
        };
        if (is_large_table || chip_width() > room / 2) player.name.whole = player.name.brief;
        if (labels == Labels::badges) player.name.whole.clear();
        width = std::max(width, chip_width());
        chips_.push_back({who, player.badge_and_name(), button});
    }
    SetSizer(new wxGridSizer(std::clamp(room / width, 1, count_of(chips_)), gap / 2, gap / 2));
    for (const Chip& chip : chips_) {
        chip.button->SetMinSize({width, chip.button->GetMinSize().y});
        GetSizer()->Add(chip.button, wxSizerFlags().Expand());
        // On the button itself, since on Windows a button keeps Enter from its panel.
        chip.button->Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& key) { on_key(key); });
    }
    on_theme_change(*this, [this] { choose(chosen_); });
    choose(std::nullopt);
}

void PlayerPicker::choose(std::optional<Participant> who) {
    chosen_ = who;
    for (const Chip& chip : chips_) {
        platform::set_text(*chip.button, chip.who == who ? ticked(chip.name) : chip.name,
                           platform::text_pixels());
        set_highlighted(*chip.button, chip.who == who);
    }
}

void PlayerPicker::SetFocus() {
    const auto chip = std::ranges::find(chips_, chosen_, &Chip::who);
    (chip != chips_.end() ? *chip : chips_.front()).button->SetFocus();
}

void PlayerPicker::pick(const Chip& chip) {
    choose(chip.who);
    chip.button->SetFocus();
    changed_();
}

void PlayerPicker::on_key(wxKeyEvent& key) {
    const auto focused =
        std::ranges::find_if(chips_, [](const Chip& chip) { return platform::has_focus(*chip.button); });
    const int code = key.GetKeyCode();
    const bool goes_back = code == WXK_LEFT || code == WXK_UP;
    const bool is_enter = code == WXK_RETURN || code == WXK_NUMPAD_ENTER;
    wxWindow* accept = wxGetTopLevelParent(this)->FindWindow(wxID_OK);
    if (focused != chips_.end() && (goes_back || code == WXK_RIGHT || code == WXK_DOWN)) {
        const auto place = static_cast<std::size_t>(focused - chips_.begin());
        pick(chips_[(place + (goes_back ? chips_.size() - 1 : 1)) % chips_.size()]);
    } else if (focused != chips_.end() && is_enter && focused->who == chosen_ && accept != nullptr) {
        // The player is chosen already, so Enter is meant for the form.
        wxCommandEvent press(wxEVT_BUTTON, accept->GetId());
        accept->GetEventHandler()->ProcessEvent(press);
    } else {
        // The arrows go from player to player, so Tab leaves them all. It moves on from the button at that
        // end.
        if (focused != chips_.end() && code == WXK_TAB)
            (key.ShiftDown() ? chips_.front() : chips_.back()).button->SetFocus();
        key.Skip();
    }
}

}  // namespace ohhell::ui
