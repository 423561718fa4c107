#include "app/session/background_job.hpp"

#include <atomic>
#include <future>

namespace ohhell {

struct BackgroundJob::Running {
    OnError on_error;
    /// Newer work has been asked for, so nobody wants this result.
    bool out_of_date = false;
    std::atomic<bool> cancelled = false;
    std::atomic<double> progress = 0;
    /// Last, because its destructor waits for the thread, which uses the members above.
    std::future<Delivery> outcome;
};

BackgroundJob::BackgroundJob(EventLoop& loop) : loop_(loop) {}

BackgroundJob::~BackgroundJob() {
    cancel();
    if (running_) running_->outcome.wait();
}

void BackgroundJob::request(Request request) {
    if (running_) {
        running_->cancelled = true;
        running_->out_of_date = true;
        waiting_ = std::move(request);
    } else {
        launch(std::move(request));
    }
}

void BackgroundJob::launch(Request request) {
    auto running = std::make_shared<Running>();
    running->on_error = std::move(request.on_error);
    const Progress progress([&state = *running](double done) {
        if (state.cancelled) throw Cancelled{};
        state.progress = done;
    });
    // It has expired if this object is gone, or if finish() has delivered the result already.
    const auto deliver_if_awaited = [this, awaited = std::weak_ptr(running)] {
        if (!awaited.expired()) deliver();
    };
    running->outcome =
        std::async(std::launch::async, [this, progress, deliver_if_awaited, work = std::move(request.work)] {
            try {
                Delivery delivery = work(progress);
                loop_.post(deliver_if_awaited);
                return delivery;
            } catch (...) {
                loop_.post(deliver_if_awaited);
                throw;
            }
        });
    running_ = std::move(running);
}

void BackgroundJob::deliver() {
    running_->outcome.wait();
    std::future<Delivery> outcome = std::move(running_->outcome);
    const OnError on_error = std::move(running_->on_error);
    const bool out_of_date = running_->out_of_date;
    running_.reset();
    if (waiting_) {
        Request next = std::move(*waiting_);
        waiting_.reset();
        launch(std::move(next));
    }
    if (out_of_date) return;

    try {
        outcome.get()();
    } catch (const Cancelled&) {
        return;
    } catch (const std::exception&) {
        if (on_error) {
            on_error(std::current_exception());
        } else {
            loop_.report(std::current_exception());
        }
    }
}

void BackgroundJob::cancel() {
    if (!running_) return;
    running_->cancelled = true;
    waiting_.reset();
}

double BackgroundJob::progress() const {
    return running_ ? running_->progress.load() : 1;
}

bool BackgroundJob::finish_within(std::chrono::milliseconds time) {
    const auto deadline = std::chrono::steady_clock::now() + time;
    while (running_ && running_->outcome.wait_until(deadline) == std::future_status::ready) deliver();
    return !running_;
}

void BackgroundJob::finish() {
    while (running_) deliver();
}

}  // namespace ohhell
