#pragma once

#include <string>
#include <vector>

#include "tests/ui/driver/session_bus.hpp"

namespace ohhell::test {

/// Reads another program's windows through AT-SPI, on a bus of its own, as Orca would.
class ScreenReader {
public:
    struct Item {
        std::string role;
        std::string name;
        /// It takes input from the user.
        bool is_control = false;
        bool has_focus = false;
    };

    ScreenReader();

    /// The command, set to talk to this reader.
    [[nodiscard]] Command attach(Command command) const;

    /// Everything that is on the screen, with parents before their children.
    [[nodiscard]] std::vector<Item> read() const;

private:
    void read_below(const std::string& owner, const std::string& path, std::vector<Item>& items) const;

    SessionBus bus_;
    Process registry_;
};

}  // namespace ohhell::test
