#pragma once

#include <string>

namespace ohhell {

/// Call first in main(). A write past a file-size quota then fails, as it does on a full disk, and does not
/// kill the program.
void prepare_process();

[[nodiscard]] bool standard_error_is_terminal();

/// Empty if it is not set.
[[nodiscard]] std::string environment_variable(const char* name);

}  // namespace ohhell
