#include "app/ui/parts/input_guard.hpp"

#include <wx/dialog.h>
#include <wx/settings.h>
#include <wx/window.h>

namespace ohhell::ui {

InputGuard::InputGuard() {
    wxEvtHandler::AddFilter(this);
}

InputGuard::~InputGuard() {
    wxEvtHandler::RemoveFilter(this);
}

int InputGuard::FilterEvent(wxEvent& event) {
    const wxEventType type = event.GetEventType();
    if (const auto* key = dynamic_cast<wxKeyEvent*>(&event)) {
        if (type == wxEVT_KEY_UP) {
            down_.erase(platform::physical_key_of(*key));
            form_has_closed_ = false;
        }
        // The same event is sent again to each parent of the focused window. Only the first counts.
        if (type == wxEVT_CHAR_HOOK && event.GetPropagatedFrom() == nullptr && is_accidental(*key))
            return Event_Processed;
    } else if (type == wxEVT_LEFT_DOWN || type == wxEVT_LEFT_DCLICK) {
        if (is_accidental(dynamic_cast<wxMouseEvent&>(event))) return Event_Processed;
    } else if (type == wxEVT_SHOW && dynamic_cast<wxDialog*>(event.GetEventObject()) != nullptr) {
        form_has_closed_ = !dynamic_cast<wxShowEvent&>(event).IsShown() && !down_.empty();
    } else if (type == wxEVT_MENU_OPEN || (type == wxEVT_ACTIVATE && !form_has_closed_)) {
        down_.clear();  // another window will get the release
    }
    return Event_Skip;
}

bool InputGuard::is_accidental(const wxKeyEvent& key) {
    // No desktop waits this long before repeating a key. After a longer pause, we must have missed its
    // release.
    constexpr std::chrono::milliseconds longest_delay(1200);
    const std::chrono::milliseconds pressed_at = platform::time_of_press(key);
    const platform::PhysicalKey pressed = platform::physical_key_of(key);
    const auto earlier = down_.find(pressed);
    key_is_held_ = earlier != down_.end() && pressed_at - earlier->second < longest_delay;
    down_[pressed] = pressed_at;
    last_click_.reset();
    // Other keys may repeat in a text field; a held Enter would run through a whole form.
    return key_is_held_ && (key.GetKeyCode() == WXK_RETURN || key.GetKeyCode() == WXK_NUMPAD_ENTER);
}

bool InputGuard::is_accidental(const wxMouseEvent& mouse) {
    constexpr int same_place = 8;
    const auto* window = dynamic_cast<wxWindow*>(mouse.GetEventObject());
    const Click click{mouse.GetTimestamp(),
                      window != nullptr ? window->ClientToScreen(mouse.GetPosition()) : wxPoint()};
    // A second press may be reported twice: as a press, and as a double click.
    if (click.time == dropped_at_) return true;

    const bool second_half =
        click_changed_scene_ && last_click_ &&
        click.time - last_click_->time <= wxSystemSettings::GetMetric(wxSYS_DCLICK_MSEC) &&
        wxRect(last_click_->place, wxSize()).Inflate(same_place).Contains(click.place);
    click_changed_scene_ = false;
    last_click_ = click;
    if (second_half) dropped_at_ = click.time;
    return second_half;
}

}  // namespace ohhell::ui
