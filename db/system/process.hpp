#pragma once

#include <string>

namespace ohhell {

/// Call first in main(). A write past a file-size quota then fails, as it does on a full disk, and does not
/// kill the program.
void prepare_process();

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
