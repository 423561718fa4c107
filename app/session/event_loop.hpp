#pragma once

#include <exception>
#include <functional>

namespace ohhell {

/// The front end's thread, on which the session lives.
class EventLoop {
public:
    EventLoop() = default;
    EventLoop(const EventLoop&) = delete;
    EventLoop& operator=(const EventLoop&) = delete;
    virtual ~EventLoop() = default;

    /// Runs `task` on the front end's thread, after the event in hand. Any thread may call this.
    virtual void post(std::function<void()> task) = 0;
    /// Tells the user of an error that has no caller to be thrown to.
    virtual void report(const std::exception_ptr& error) = 0;
};

}  // namespace ohhell
