#pragma once

#include <cstdint>
#include <string>

namespace ohhell {

/// Call first in main(), so that the program behaves alike on every system. On Linux, a write past a quota
/// then fails as it does on a full disk, and does not kill the program. On Windows, output is then UTF-8 with
/// "\n" for a new line.
void prepare_process();

enum class ProcessId : std::uint32_t {};

[[nodiscard]] ProcessId this_process();
/// False if that cannot be told.
[[nodiscard]] bool has_ended(ProcessId process);

[[nodiscard]] bool standard_error_is_terminal();

/// While one lives, whatever is written to standard error is dropped. It is for libraries that print there.
class QuietStandardError {
public:
    QuietStandardError();
    ~QuietStandardError();
    QuietStandardError(const QuietStandardError&) = delete;
    QuietStandardError& operator=(const QuietStandardError&) = delete;

private:
    int original_;
};

/// Empty if it is not set.
[[nodiscard]] std::string environment_variable(const char* name);

}  // namespace ohhell
