#include "app/ui/platform/keyboard.hpp"

#include <array>
#include <utility>

#include <glib.h>
#include <wx/textctrl.h>

#include <optional>
#include "app/ui/platform/msw/win32.hpp"

namespace ohhell::ui::platform {
namespace {

/// What the key types in the user's layout, or 0.
char32_t character_typed(const wxKeyEvent& key, bool with_shift) {
    constexpr BYTE held = 0x80;
    constexpr UINT keep_dead_keys = 4;
    std::array<BYTE, 256> keys{};
    keys[VK_SHIFT] = with_shift ? held : 0;
    std::array<wchar_t, 4> typed{};
    const UINT scan_code = LOBYTE(HIWORD(key.GetRawKeyFlags()));
    const int count =
        ToUnicode(key.GetRawKeyCode(), scan_code, keys.data(), typed.data(), typed.size(), keep_dead_keys);
    return count == 1 ? typed.front() : 0;
}

/// The key press that the event loop has found waiting, and will take next.
std::optional<MSG> waiting_press;

LRESULT CALLBACK note_waiting_press(int code, WPARAM removal, LPARAM pointer) {
    if (code == HC_ACTION) {
        const MSG& message = *reinterpret_cast<const MSG*>(pointer);  // NOLINT(performance-no-int-to-ptr)
        const bool is_waiting_press = message.message == WM_KEYDOWN && (removal & PM_REMOVE) == 0;
        waiting_press = is_waiting_press ? std::optional(message) : std::nullopt;
    }
    return CallNextHookEx(nullptr, code, removal, pointer);
}

}  // namespace

// wxWidgets hands us a key before Windows has told its time, and stamps it with that of the message before. A
// key that had to wait has been seen in the queue, with its time. Any other has only just been pressed.
std::chrono::milliseconds time_of_press(const wxKeyEvent& key) {
    [[maybe_unused]] static HHOOK hook =
        SetWindowsHookExW(WH_GETMESSAGE, note_waiting_press, nullptr, GetCurrentThreadId());
    const bool has_waited = waiting_press && waiting_press->wParam == key.GetRawKeyCode();
    return std::chrono::milliseconds(has_waited ? waiting_press->time : GetTickCount());
}

// The flags differ between a press and its release. The virtual key code does not.
PhysicalKey physical_key_of(const wxKeyEvent& key) {
    return PhysicalKey{key.GetRawKeyCode()};
}

char32_t character_of(const wxKeyEvent& key) {
    return character_typed(key, key.ShiftDown());
}

char32_t shifted_digit_of(const wxKeyEvent& key) {
    const char32_t shifted = character_typed(key, true);
    return shifted >= U'0' && shifted <= U'9' ? shifted : 0;
}

// In every layout, a letter key's virtual code is a Latin capital.
char32_t latin_letter_of(const wxKeyEvent& key) {
    const char32_t typed = character_of(key);
    const char32_t code = key.GetRawKeyCode();
    const bool other_script =
        g_unichar_isalpha(typed) != FALSE && g_unichar_get_script(typed) != G_UNICODE_SCRIPT_LATIN;
    return other_script && code >= U'A' && code <= U'Z' ? g_unichar_tolower(code) : 0;
}

// Windows gives a key to whichever window has the focus when the key is read, so none is lost.
void hand_over_keyboard(wxWindow& /*closing*/, wxWindow& /*next*/) {}

bool has_focus(const wxWindow& control) {
    return GetFocus() == control.GetHWND() || IsChild(control.GetHWND(), GetFocus()) != FALSE;
}

bool enter_opens_lists() {
    return false;
}

// It does, unless it is asked to take Tab.
void let_tab_leave(wxTextCtrl& /*field*/) {}

void on_enter(wxTextCtrl& field, std::function<void()> entered) {
    field.SetWindowStyle(field.GetWindowStyle() | wxTE_PROCESS_ENTER);
    field.Bind(wxEVT_TEXT_ENTER, [entered = std::move(entered)](wxCommandEvent& /*event*/) { entered(); });
}

}  // namespace ohhell::ui::platform
