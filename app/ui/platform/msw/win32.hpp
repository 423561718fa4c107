#pragma once

#include <functional>
#include <optional>
#include <unordered_map>

#include <wx/msw/wrapcctl.h>
#include <wx/window.h>

#include "app/present/colours.hpp"

/// Reaching the Windows control behind a wxWindow.
namespace ohhell::ui::platform {

struct WindowMessage {
    HWND window;
    UINT id;
    WPARAM word;
    LPARAM argument;

    /// Lets wxWidgets and Windows handle it, and returns their answer.
    LRESULT pass_on() const { return DefSubclassProc(window, id, word, argument); }  // NOLINT(*-nodiscard)

    /// For a message whose argument is a pointer.
    template <class Object>
    [[nodiscard]] Object& pointee() const {
        return *reinterpret_cast<Object*>(argument);  // NOLINT(performance-no-int-to-ptr)
    }
};

/// Returns its answer, or nothing to have the message passed on.
using Interceptor = std::function<std::optional<LRESULT>(const WindowMessage&)>;

/// Has `interceptor` see the window's messages before wxWidgets does, until the window is being destroyed.
void intercept(wxWindow& window, Interceptor interceptor);

[[nodiscard]] wxRect rect_of(const RECT& rect);
/// In the present theme.
[[nodiscard]] wxColour wx_colour_of(ColourRole colour);

/// What we keep for a window, of one kind. It is dropped with the window.
template <class State>
class Kept {
public:
    /// Null if there is none.
    [[nodiscard]] static State* find(const wxWindow& window) {
        const auto found = all().find(&window);
        return found == all().end() ? nullptr : &found->second;
    }

    /// Makes it if there is none.
    static State& of(wxWindow& window) {
        const auto [place, is_new] = all().try_emplace(&window);
        if (is_new) {
            window.Bind(wxEVT_DESTROY, [&window](wxWindowDestroyEvent& event) {
                if (event.GetEventObject() == &window) all().erase(&window);
                event.Skip();
            });
        }
        return place->second;
    }

private:
    static std::unordered_map<const wxWindow*, State>& all() {
        static std::unordered_map<const wxWindow*, State> states;
        return states;
    }
};

}  // namespace ohhell::ui::platform
