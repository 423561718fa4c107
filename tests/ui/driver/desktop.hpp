#pragma once

#include <chrono>
#include <functional>
#include <optional>

#include "tests/system/process.hpp"

namespace ohhell::test {

/// An X server and a window manager of this process's own. It points the environment at them, and at an
/// empty home.
class Desktop {
public:
    Desktop();

private:
    TempFolder home_;
    Process server_;
    std::optional<Process> manager_;
};

/// Whether the condition came true. The patience is for a loaded machine; it is spent only on a failure.
[[nodiscard]] bool eventually(const std::function<bool()>& holds,
                              std::chrono::seconds patience = std::chrono::seconds(20));

}  // namespace ohhell::test
