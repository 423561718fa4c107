#include "tests/ui/driver/fingers.hpp"

#include <chrono>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#include "model/text.hpp"

// Last, since X's macros take common words.
#include <X11/XKBlib.h>
#include <X11/Xatom.h>
#include <X11/extensions/XTest.h>
#include <X11/keysym.h>
#include <algorithm>

// X has a macro of this name, and a file that is compiled together with this one has a type.
#undef BadName

namespace ohhell::test::fingers {
namespace {

Display* display() {
    static Display* const connection = [] {
        Display* opened = XOpenDisplay(nullptr);
        if (opened == nullptr) throw std::runtime_error("no display");
        XAutoRepeatOff(opened);
        return opened;
    }();
    return connection;
}

void move_key(KeySym key, bool down) {
    const KeyCode code = XKeysymToKeycode(display(), key);
    if (code == 0) throw std::invalid_argument("no such key");
    XTestFakeKeyEvent(display(), code, down ? True : False, CurrentTime);
}

void chord(const std::vector<KeySym>& keys) {
    for (const KeySym key : keys) move_key(key, true);
    std::for_each(keys.rbegin(), keys.rend(), [](KeySym key) { move_key(key, false); });
    XSync(display(), False);
}

/// 0 if the window has no such property.
unsigned long number_on(::Window window, const char* property) {
    Atom type = 0;
    int format = 0;
    unsigned long count = 0;
    unsigned long left = 0;
    unsigned char* bytes = nullptr;
    XGetWindowProperty(display(), window, XInternAtom(display(), property, False), 0, 1, False,
                       AnyPropertyType, &type, &format, &count, &left, &bytes);
    const unsigned long number = count == 1 ? *reinterpret_cast<unsigned long*>(bytes) : 0;
    XFree(bytes);
    return number;
}

::Window parent_of(::Window window) {
    ::Window root = None;
    ::Window parent = None;
    ::Window* children = nullptr;
    unsigned count = 0;
    XQueryTree(display(), window, &root, &parent, &children, &count);
    XFree(children);
    return parent;
}

char last_typed = 0;

}  // namespace

void pause_before_repeat(std::string_view text) {
    constexpr std::chrono::milliseconds longer_than_a_bounce(320);
    if (text.starts_with(last_typed)) std::this_thread::sleep_for(longer_than_a_bounce);
}

void type(std::string_view text) {
    for (const char letter : text) {
        const KeySym key = letter == '\n'   ? XK_Return
                           : letter == '\t' ? XK_Tab
                           : letter == '\b' ? XK_BackSpace
                                            : static_cast<KeySym>(letter);
        const bool shifted = XkbKeycodeToKeysym(display(), XKeysymToKeycode(display(), key), 0, 0) != key;
        chord(shifted ? std::vector<KeySym>{XK_Shift_L, key} : std::vector{key});
        last_typed = letter;
    }
}

void press(std::string_view keys) {
    std::vector<KeySym> together;
    for (const std::string& name : text::split(keys, '+')) together.push_back(XStringToKeysym(name.c_str()));
    chord(together);
}

void type_by_place(std::string_view us_keys) {
    // By key code, from that of 1.
    constexpr std::string_view places = "1234567890    qwertyuiop    asdfghjkl     zxcvbnm";
    constexpr unsigned code_of_1 = 10;
    for (const char key : us_keys) {
        const unsigned code = code_of_1 + static_cast<unsigned>(places.find(key));
        XTestFakeKeyEvent(display(), code, True, CurrentTime);
        XTestFakeKeyEvent(display(), code, False, CurrentTime);
    }
    XSync(display(), False);
}

void hold(std::string_view key, int repeats) {
    constexpr unsigned delay_ms = 20;
    const KeySym held = XStringToKeysym(std::string(key).c_str());
    XkbSetAutoRepeatRate(display(), XkbUseCoreKbd, delay_ms, delay_ms);
    XAutoRepeatOn(display());
    move_key(held, true);
    XSync(display(), False);
    std::this_thread::sleep_for(std::chrono::milliseconds(delay_ms) * repeats);
    move_key(held, false);
    XAutoRepeatOff(display());
    XSync(display(), False);
}

void click(int x, int y, int times) {
    constexpr int between_ms = 60;
    XTestFakeMotionEvent(display(), -1, x, y, CurrentTime);
    for (int i = 0; i < times; ++i) {
        XTestFakeButtonEvent(display(), Button1, True, i == 0 ? CurrentTime : between_ms);
        XTestFakeButtonEvent(display(), Button1, False, CurrentTime);
    }
    XSync(display(), False);
}

bool reach(int process) {
    // The window may close between two questions.
    const auto usual = XSetErrorHandler([](Display* /*display*/, XErrorEvent* /*error*/) { return 0; });
    ::Window window = None;
    int revert = 0;
    XGetInputFocus(display(), &window, &revert);
    while (window > PointerRoot && number_on(window, "_NET_WM_PID") == 0) window = parent_of(window);
    const bool theirs =
        window > PointerRoot && number_on(window, "_NET_WM_PID") == static_cast<unsigned>(process);
    XSetErrorHandler(usual);
    return theirs;
}

}  // namespace ohhell::test::fingers
