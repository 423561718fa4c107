#pragma once

#include <atomic>

#include "tests/system/process.hpp"

struct _GDBusConnection;

namespace ohhell::test {

/// A message bus of the test's own, with stand-ins for the desktop's screen saver and Settings portal on it.
class SessionBus {
public:
    SessionBus();
    ~SessionBus();
    SessionBus(const SessionBus&) = delete;
    SessionBus& operator=(const SessionBus&) = delete;

    [[nodiscard]] const std::string& address() const { return address_; }
    [[nodiscard]] _GDBusConnection* connection() const { return connection_; }
    [[nodiscard]] bool screen_is_kept_awake() const { return inhibitors_ > 0; }
    /// Sets the colour scheme, as the desktop's own settings would.
    void prefer_dark(bool dark);

private:
    TempFolder folder_;
    std::string address_ = "unix:path=" + (folder_ / "bus").string();
    Process daemon_;
    _GDBusConnection* connection_ = nullptr;
    std::atomic<int> inhibitors_ = 0;
    /// 1 for dark, and 0 for no preference.
    std::atomic<unsigned> colour_scheme_ = 0;
};

}  // namespace ohhell::test
