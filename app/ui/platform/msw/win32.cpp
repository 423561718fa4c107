#include "app/ui/platform/msw/win32.hpp"

#include <memory>
#include <utility>

#include "app/ui/platform/application.hpp"
#include "app/ui/platform/looks.hpp"

namespace ohhell::ui::platform {
namespace {

struct Interception {
    wxWindow& window;
    Interceptor interceptor;
};

LRESULT CALLBACK handle_message(HWND window, UINT id, WPARAM word, LPARAM argument, UINT_PTR key,
                                DWORD_PTR data) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    auto* kept = reinterpret_cast<std::shared_ptr<Interception>*>(data);
    const WindowMessage message{window, id, word, argument};
    if (id == WM_NCDESTROY) {
        RemoveWindowSubclass(window, handle_message, key);
        delete kept;
        return message.pass_on();
    }
    // A copy, since handling the message may destroy the window.
    const std::shared_ptr<Interception> interception = *kept;
    std::optional<LRESULT> answer;
    if (!interception->window.IsBeingDeleted())
        reporting_errors([&] { answer = interception->interceptor(message); });
    return answer ? *answer : message.pass_on();
}

}  // namespace

void intercept(wxWindow& window, Interceptor interceptor) {
    auto* kept = new std::shared_ptr<Interception>(new Interception{window, std::move(interceptor)});
    const auto address = reinterpret_cast<DWORD_PTR>(kept);
    SetWindowSubclass(window.GetHWND(), handle_message, address, address);
}

wxRect rect_of(const RECT& rect) {
    return {rect.left, rect.top, rect.right - rect.left, rect.bottom - rect.top};
}

wxColour wx_colour_of(ColourRole colour) {
    // wxColour takes a number to be 0xBBGGRR.
    const wxColour reversed(rgb_of(colour, shade()));
    return {reversed.Blue(), reversed.Green(), reversed.Red()};
}

}  // namespace ohhell::ui::platform
