#pragma once

#include <functional>
#include <future>
#include <memory>

namespace ohhell::test {

/// Runs wxWidgets on this thread and `script` on another, so that a script goes on while a dialog is open.
/// Returns the script's result.
int run_beside_gui(const std::function<int()>& script);

void post_to_gui(std::function<void()> work);

/// Runs `work` on the window's thread and waits for its result, or its exception.
template <class Work>
auto on_gui(Work work) {
    const auto task = std::make_shared<std::packaged_task<decltype(work())()>>(std::move(work));
    auto result = task->get_future();
    post_to_gui([task] { (*task)(); });
    return result.get();
}

/// Returns once the window has handled all the input sent so far, and what that set off.
void settle();

}  // namespace ohhell::test
