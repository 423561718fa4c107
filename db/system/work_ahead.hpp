#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <optional>
#include <utility>

#include "db/system/progress.hpp"

namespace ohhell {

/// Lets one thread make things while another uses them, so that long work takes two cores.
template <class Item>
class WorkAhead {
public:
    /// Waits while the queue is full. It throws Cancelled once no more items are wanted.
    using Send = std::function<void(Item)>;

    /// Starts `make(send)` on another thread. At most `most_waiting` items wait to be taken.
    WorkAhead(std::size_t most_waiting, std::function<void(const Send&)> make)
        : most_waiting_(most_waiting), making_(std::async(std::launch::async, [this, make = std::move(make)] {
              try {
                  make([this](Item item) { send(std::move(item)); });
              } catch (...) {
                  close();
                  throw;
              }
              close();
          })) {}

    /// Waits until the other thread next sends an item, or ends.
    ~WorkAhead() { close(); }
    WorkAhead(const WorkAhead&) = delete;
    WorkAhead& operator=(const WorkAhead&) = delete;

    /// The items in the order in which they were sent. After the last it throws whatever `make` threw, or
    /// else gives nothing.
    [[nodiscard]] std::optional<Item> next() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return is_closed_ || !waiting_.empty(); });
        if (waiting_.empty()) {
            lock.unlock();
            if (making_.valid()) making_.get();
            return std::nullopt;
        }
        std::optional<Item> item = std::move(waiting_.front());
        waiting_.pop_front();
        changed_.notify_all();
        return item;
    }

private:
    void send(Item item) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return is_closed_ || waiting_.size() < most_waiting_; });
        if (is_closed_) throw Cancelled{};
        waiting_.push_back(std::move(item));
        changed_.notify_all();
    }

    void close() {
        const std::lock_guard lock(mutex_);
        is_closed_ = true;
        changed_.notify_all();
    }

    std::size_t most_waiting_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Item> waiting_;
    bool is_closed_ = false;
    /// Last, because its destructor waits for the thread, which uses the members above.
    std::future<void> making_;
};

}  // namespace ohhell
