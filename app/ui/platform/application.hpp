#pragma once

#include <functional>
#include <string>

/// The program as a whole: starting it, its event loop, and the screen saver.
namespace ohhell::ui::platform {

/// Call before wxWidgets starts. Returns false if there is no display.
[[nodiscard]] bool connect_to_display();
/// Call once wxWidgets has started, before any window is made.
void configure_toolkit();

/// Whether the handler of an earlier event is still waiting, as it does while its dialog or menu is open.
[[nodiscard]] bool is_nested();
[[nodiscard]] bool menu_is_open();

/// For work that the system's toolkit calls, since no exception may pass through that. Whatever the work
/// throws goes to wxApp::OnExceptionInMainLoop().
void reporting_errors(const std::function<void()>& work);

/// Asks the desktop to keep the screen on, or lets it sleep again. It never waits for an answer.
void keep_awake(bool awake, const std::string& reason);

}  // namespace ohhell::ui::platform
