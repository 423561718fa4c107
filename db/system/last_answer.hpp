#pragma once

#include <mutex>
#include <optional>

namespace ohhell {

/// Remembers the answer to the latest question, for any thread.
///
/// A `thread_local` would need no lock, but MinGW frees its memory before it runs its destructor.
template <class Question, class Answer>
class LastAnswer {
public:
    /// Calls `work_out()` unless the question is the same as last time. If that throws, nothing changes.
    [[nodiscard]] Answer to(const Question& question, const auto& work_out) {
        const std::lock_guard lock(mutex_);
        if (question_ != question) {
            answer_ = work_out();
            question_ = question;
        }
        return answer_;
    }

private:
    std::mutex mutex_;
    std::optional<Question> question_;
    Answer answer_{};
};

}  // namespace ohhell
