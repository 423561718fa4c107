#include "tests/bench/screen_watch.hpp"

#include <X11/extensions/Xdamage.h>
#include <poll.h>

#include <optional>
#include <stdexcept>

namespace ohhell::bench {

double time_to_paint(const std::function<void()>& act, std::chrono::milliseconds still) {
    using Clock = std::chrono::steady_clock;
    static Display* const display = [] {
        Display* opened = XOpenDisplay(nullptr);
        XDamageCreate(opened, DefaultRootWindow(opened), XDamageReportRawRectangles);
        // Out of the way: a button that appears under the pointer lights up a frame later.
        XWarpPointer(opened, None, DefaultRootWindow(opened), 0, 0, 0, 0, DisplayWidth(opened, 0) - 1, 0);
        return opened;
    }();
    XSync(display, True);

    const auto began = Clock::now();
    act();
    std::optional<Clock::time_point> last;
    constexpr int patience_ms = 20'000;
    pollfd socket{ConnectionNumber(display), POLLIN, 0};
    while (poll(&socket, 1, last ? static_cast<int>(still.count()) : patience_ms) > 0) {
        last = Clock::now();
        for (XEvent event; XPending(display) > 0;) XNextEvent(display, &event);
    }
    if (!last) throw std::runtime_error("nothing was painted");
    return std::chrono::duration<double, std::milli>(*last - began).count();
}

}  // namespace ohhell::bench
