#pragma once

#include <chrono>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <vector>

#include <condition_variable>
#include <stdexcept>

#include "app/session/event_loop.hpp"

namespace ohhell::test {

/// An event loop that runs only when the test says so.
class TestLoop : public EventLoop {
public:
    void post(std::function<void()> task) override {
        const std::lock_guard lock(mutex_);
        tasks_.push_back(std::move(task));
        posted_.notify_one();
    }
    void report(const std::exception_ptr& error) override { reported.push_back(error); }

    /// Waits for a task to be posted, and runs it.
    void run_one() {
        std::unique_lock lock(mutex_);
        if (!posted_.wait_for(lock, std::chrono::minutes(1), [this] { return !tasks_.empty(); }))
            throw std::runtime_error("nothing was posted");
        const std::function<void()> task = std::move(tasks_.front());
        tasks_.pop_front();
        lock.unlock();
        task();
    }

    /// Runs what is posted until `is_done`, which another thread may bring about.
    void run_until(const std::function<bool()>& is_done) {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
        while (!is_done()) {
            if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("it never happened");
            if (has_task_within(std::chrono::milliseconds(1))) run_one();
        }
    }

    std::vector<std::exception_ptr> reported;

private:
    bool has_task_within(std::chrono::milliseconds time) {
        std::unique_lock lock(mutex_);
        return posted_.wait_for(lock, time, [this] { return !tasks_.empty(); });
    }

    std::mutex mutex_;
    std::condition_variable posted_;
    std::deque<std::function<void()>> tasks_;
};

}  // namespace ohhell::test
