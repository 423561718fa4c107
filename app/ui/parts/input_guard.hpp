#pragma once

#include <map>
#include <optional>

#include <wx/event.h>
#include <wx/eventfilter.h>

namespace ohhell::ui {

/// Tells a press that was meant from one that was not: a held key, or the second half of a double click.
/// One lives as long as the window.
class InputGuard : public wxEventFilter {
public:
    InputGuard();
    ~InputGuard() override;
    InputGuard(const InputGuard&) = delete;
    InputGuard& operator=(const InputGuard&) = delete;

    /// Whether the key being handled has not been let go since it last counted.
    [[nodiscard]] bool key_is_held() const { return key_is_held_; }
    /// What lies under the pointer now means something else.
    void scene_changed() { click_changed_scene_ = last_click_.has_value(); }

    int FilterEvent(wxEvent& event) override;

private:
    struct Click {
        long time = 0;
        wxPoint place;
    };

    bool is_unmeant(const wxKeyEvent& key);
    bool is_unmeant(const wxMouseEvent& mouse);

    /// When each key that is down last fired.
    std::map<wxUint32, long> down_;
    bool key_is_held_ = false;
    std::optional<Click> last_click_;
    bool click_changed_scene_ = false;
    std::optional<long> dropped_at_;
};

}  // namespace ohhell::ui
