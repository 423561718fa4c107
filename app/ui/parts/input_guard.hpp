#pragma once

#include <map>
#include <optional>

#include <wx/event.h>
#include <wx/eventfilter.h>

#include "app/ui/platform/keyboard.hpp"

namespace ohhell::ui {

/// Catches accidental input: a key that repeats because it is held, and the second click of a double click
/// when the first has changed what is under the pointer. It sees every event for as long as it lives.
class InputGuard : public wxEventFilter {
public:
    InputGuard();
    ~InputGuard() override;
    InputGuard(const InputGuard&) = delete;
    InputGuard& operator=(const InputGuard&) = delete;

    /// Whether the key now being handled is a repeat of a key that is held down.
    [[nodiscard]] bool key_is_held() const { return key_is_held_; }
    /// Call when what is under the pointer has changed its meaning.
    void scene_changed() { click_changed_scene_ = last_click_.has_value(); }

    int FilterEvent(wxEvent& event) override;

private:
    struct Click {
        long time = 0;
        wxPoint place;
    };

    bool is_accidental(const wxKeyEvent& key);
    bool is_accidental(const wxMouseEvent& mouse);

    /// For each key that is down, the time of its latest press or repeat.
    std::map<platform::PhysicalKey, std::chrono::milliseconds> down_;
    bool key_is_held_ = false;
    /// A form has closed under a key that is still down. Its repeats will come to the window behind.
    bool form_has_closed_ = false;
    std::optional<Click> last_click_;
    bool click_changed_scene_ = false;
    std::optional<long> dropped_at_;
};

}  // namespace ohhell::ui
