#pragma once

#include <chrono>
#include <functional>
#include <optional>

#include "tests/system/process.hpp"

namespace ohhell::test {

/// Starts a private X server and window manager, and points this process's environment at them and at an
/// empty home folder.
class Desktop {
public:
    Desktop();

private:
    TempFolder home_;
    Process server_;
    std::optional<Process> manager_;
};

/// Waits for the condition, and returns whether it came true in time. The long default allows for a busy
/// machine.
[[nodiscard]] bool eventually(const std::function<bool()>& holds,
                              std::chrono::seconds patience = std::chrono::seconds(20));

}  // namespace ohhell::test
