#pragma once

#include <sys/types.h>

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tests/system/temp_folder.hpp"

namespace ohhell::test {

struct Command {
    /// The program, which is looked for on PATH, and then its arguments.
    std::vector<std::string> words;
    /// Changes to this process's environment. A variable without a value is removed.
    std::map<std::string, std::optional<std::string>> environment{};
    /// Where it runs, if not here.
    std::filesystem::path folder{};
    std::string input{};
};

struct Finished {
    /// As a shell gives it: 127 if the program could not start, and 128 + N after signal N.
    int status = 0;
    std::string out;
    std::string err;
};

/// A running program. It is killed when this is destroyed, and also if the test program dies.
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

[[nodiscard]] Finished run_to_end(const Command& command);

}  // namespace ohhell::test
