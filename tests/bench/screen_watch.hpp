#pragma once

#include <chrono>
#include <functional>

namespace ohhell::bench {

/// Milliseconds from the start of `act` to the last change on the screen, once it has then been still for
/// `still`. The X server reports the changes, so any program is measured alike.
[[nodiscard]] double time_to_paint(const std::function<void()>& act, std::chrono::milliseconds still);

}  // namespace ohhell::bench
