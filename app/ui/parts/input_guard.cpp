#include "app/ui/parts/input_guard.hpp"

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
        if (type == wxEVT_KEY_UP) down_.erase(key->GetRawKeyFlags());
        // The hook comes by again for each parent of the window that has the focus.
        if (type == wxEVT_CHAR_HOOK && event.GetPropagatedFrom() == nullptr && is_unmeant(*key))
            return Event_Processed;
    } else if (type == wxEVT_LEFT_DOWN || type == wxEVT_LEFT_DCLICK) {
        if (is_unmeant(dynamic_cast<wxMouseEvent&>(event))) return Event_Processed;
    } else if (type == wxEVT_ACTIVATE || type == wxEVT_MENU_OPEN) {
        down_.clear();  // the release will go elsewhere
    }
    return Event_Skip;
}

bool InputGuard::is_unmeant(const wxKeyEvent& key) {
    // Longer than any desktop waits before repeating: past it, the release was missed.
    constexpr long longest_delay = 1200;
    const auto earlier = down_.find(key.GetRawKeyFlags());
    key_is_held_ = earlier != down_.end() && key.GetTimestamp() - earlier->second < longest_delay;
    down_[key.GetRawKeyFlags()] = key.GetTimestamp();
    last_click_.reset();
    // Other keys may repeat in a text field; a held Enter would run through a whole form.
    return key_is_held_ && (key.GetKeyCode() == WXK_RETURN || key.GetKeyCode() == WXK_NUMPAD_ENTER);
}

bool InputGuard::is_unmeant(const wxMouseEvent& mouse) {
    constexpr int same_place = 8;
    const auto* window = dynamic_cast<wxWindow*>(mouse.GetEventObject());
    const Click click{mouse.GetTimestamp(),
                      window != nullptr ? window->ClientToScreen(mouse.GetPosition()) : wxPoint()};
    // GTK reports a second press twice: as a press, and as a double click.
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
