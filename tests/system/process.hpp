#pragma once

#include <sys/types.h>

#include <optional>
#include <string>

#include "tests/system/command.hpp"
#include "tests/system/temp_folder.hpp"

namespace ohhell::test {

/// A running program, on Linux. It is killed when this is destroyed, and also if the test program dies.
class Process {
public:
    explicit Process(const Command& command);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    [[nodiscard]] pid_t id() const { return id_; }
    [[nodiscard]] bool running();
    /// What it has written so far.
    [[nodiscard]] std::string out() const { return bytes_in(streams_ / "out"); }
    [[nodiscard]] std::string err() const { return bytes_in(streams_ / "err"); }

    Finished wait();
    /// Sends the signal and waits for the end.
    Finished stop(int signal);

private:
    void reap(int options);

    TempFolder streams_;
    pid_t id_ = 0;
    std::optional<int> status_;
};

}  // namespace ohhell::test
