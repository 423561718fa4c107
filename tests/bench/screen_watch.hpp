#pragma once

#include <chrono>
#include <functional>

namespace ohhell::bench {

/// Milliseconds from the start of `act` to the last change on the screen. A change is the last if no other
/// follows within `still`. The X server reports the changes, so all programs are measured in the same way.
[[nodiscard]] double time_to_paint(const std::function<void()>& act, std::chrono::milliseconds still);

}  // namespace ohhell::bench
