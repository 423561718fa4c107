#pragma once

#include <chrono>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <type_traits>

#include "app/session/event_loop.hpp"
#include "db/store/database.hpp"
#include "db/system/progress.hpp"

namespace ohhell {

/// Makes work for a BackgroundJob out of `work(history, progress)`. Threads may not share a connection to the
/// history, so the work gets one of its own.
template <class Work>
[[nodiscard]] auto with_own_connection(const Database& history, Work work) {
    return [&history, work = std::move(work)](const Progress& progress) {
        return work(*history.second_connection(), progress);
    };
}

/// Does slow work on another thread, one piece at a time, so that the window never freezes.
///
/// A window keeps one as a member. Destroying it cancels the work, so neither a result nor an error can reach
/// a window that is gone. All members are for the front end's thread.
class BackgroundJob {
public:
    using OnError = std::function<void(const std::exception_ptr&)>;

    explicit BackgroundJob(EventLoop& loop);
    /// Waits until the work next tells its progress, or ends.
    ~BackgroundJob();
    BackgroundJob(const BackgroundJob&) = delete;
    BackgroundJob& operator=(const BackgroundJob&) = delete;

    /// Calls `work(progress)` on another thread. Then, on this thread, it calls `done` with the result, or
    /// `on_error`. With no `on_error` the loop reports the error.
    ///
    /// Earlier work that has not been delivered is out of date: it is cancelled, and its result is dropped.
    template <class Work, class Done>
    void start(Work work, Done done, OnError on_error = {}) {
        const auto work_and_wrap = [work = std::move(work),
                                    done = std::move(done)](const Progress& progress) -> Delivery {
            if constexpr (std::is_void_v<decltype(work(progress))>) {
                work(progress);
                return done;
            } else {
                return [done, result = work(progress)] { done(result); };
            }
        };
        request({work_and_wrap, std::move(on_error)});
    }

    /// Stops the work when it next tells its progress, and then nothing is delivered. Work that is already
    /// past its last such point has had its effect, so its result is still delivered.
    void cancel();

    /// Whether a result is still to come.
    [[nodiscard]] bool is_running() const { return running_ != nullptr; }
    /// From 0 to 1.
    [[nodiscard]] double progress() const;
    /// Waits for at most `time`. If the work ends meanwhile, this delivers its result and returns true.
    bool finish_within(std::chrono::milliseconds time);
    /// Waits for the work to end, and delivers its result.
    void finish();

private:
    /// Hands a result to its window.
    using Delivery = std::function<void()>;
    struct Request {
        std::function<Delivery(const Progress&)> work;
        OnError on_error;
    };
    struct Running;

    void request(Request request);
    void launch(Request request);
    void deliver();

    EventLoop& loop_;
    std::shared_ptr<Running> running_;
    std::optional<Request> waiting_;
};

}  // namespace ohhell
