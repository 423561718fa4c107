#include "app/ui/parts/background.hpp"

#include <exception>

namespace ohhell::ui {

Background::~Background() {
    if (worker_.joinable()) worker_.join();
}

void Background::run(Job job) {
    if (worker_.joinable()) {
        waiting_ = std::move(job);
        return;
    }
    worker_ = std::thread([this, job = std::move(job)] {
        std::function<void()> then;
        try {
            then = job(*history_.second_connection());
        } catch (const std::exception&) {
            then = [error = std::current_exception()] { std::rethrow_exception(error); };
        }
        CallAfter([this, then] {
            worker_.join();
            if (auto next = std::exchange(waiting_, std::nullopt)) return run(std::move(*next));
            if (then) then();
        });
    });
}

}  // namespace ohhell::ui
