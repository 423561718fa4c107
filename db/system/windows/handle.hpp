#pragma once

#include <windows.h>

#include <memory>

namespace ohhell {

struct CloseWindowsHandle {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using WindowsHandle = std::unique_ptr<void, CloseWindowsHandle>;

/// Null for a failure, whichever of its two values for that Windows has given.
[[nodiscard]] inline WindowsHandle owned(HANDLE handle) {
    return WindowsHandle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

}  // namespace ohhell
