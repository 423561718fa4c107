#include "tests/ui/driver/desktop.hpp"

#include <cstdlib>
#include <stdexcept>
#include <thread>

namespace ohhell::test {
namespace {

// No bindings, so that the window manager holds back no key and no click.
constexpr const char* manager_settings = R"(<openbox_config xmlns="http://openbox.org/3.4/rc">
<keyboard/><mouse><context name="Root"><mousebind button="Middle" action="Press"><action name="Focus"/>
</mousebind></context></mouse>
<applications><application class="*"><decor>no</decor><focus>yes</focus></application></applications>
</openbox_config>)";

// NOLINTBEGIN(concurrency-mt-unsafe): before any other thread starts
void point_environment_at(const std::string& display, const std::filesystem::path& home) {
    for (const char* name : {"WAYLAND_DISPLAY", "OHHELL_DB", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "LANGUAGE",
                             "GTK_MODULES", "GTK_IM_MODULE", "XAUTHORITY"}) {
        unsetenv(name);
    }
    setenv("DISPLAY", display.c_str(), 1);
    setenv("HOME", home.c_str(), 1);
    setenv("GDK_BACKEND", "x11", 1);
    // The program sets this for itself. Here it makes sure that the benchmark's baseline loads no OpenGL
    // either.
    setenv("GDK_GL", "disable", 1);
    setenv("LC_ALL", "C", 1);
    setenv("TZ", "UTC0", 1);
    setenv("NO_AT_BRIDGE", "1", 1);
    setenv("GSETTINGS_BACKEND", "memory", 1);
    // The tests must not reach the desktop of whoever runs them.
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
}
// NOLINTEND(concurrency-mt-unsafe)

}  // namespace

Desktop::Desktop()
    : server_({{"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"}}) {
    if (!eventually([this] { return server_.out().ends_with('\n') || !server_.running(); }) ||
        !server_.running()) {
        throw std::runtime_error("Xvfb did not start: " + server_.err());
    }
    const std::string number = server_.out();
    point_environment_at(':' + number.substr(0, number.size() - 1), home_.path());

    manager_.emplace(Command{.words = {"openbox", "--sm-disable", "--config-file",
                                       home_.write("rc.xml", manager_settings), "--startup", "touch ready"},
                             .folder = home_.path()});
    if (!eventually([this] { return exists(home_ / "ready"); }))
        throw std::runtime_error("openbox did not start: " + manager_->err());
}

bool eventually(const std::function<bool()>& holds, std::chrono::seconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!holds()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return true;
}

}  // namespace ohhell::test
