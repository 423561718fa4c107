#pragma once

#include <string_view>

/// Real key presses and clicks, made by the X server. They go to whichever program has the focus.
namespace ohhell::test::fingers {

/// ASCII, where \n is Enter, \t is Tab and \b is Backspace.
void type(std::string_view text);
/// A key by its X name, after any modifiers: "Left", "F11", "Control_L+z".
/// Call before type(). If the text begins with the key that was typed last, it waits until the program cannot
/// take that for a bounce.
void pause_before_repeat(std::string_view text);
void press(std::string_view keys);
/// The key that is in the place of this one on a US keyboard, whatever the layout. Only digits and letters.
void type_by_place(std::string_view us_keys);
/// Holds a key down until it has repeated about this many times.
void hold(std::string_view key, int repeats);
void click(int x, int y, int times = 1);

/// Whether a window of this process has the keyboard.
[[nodiscard]] bool reach(int process);

}  // namespace ohhell::test::fingers
