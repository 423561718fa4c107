#include "db/system/process.hpp"

#include <unistd.h>
#include <csignal>
#include <cstdlib>

namespace ohhell {

void prepare_process() {
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

bool standard_error_is_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

std::string environment_variable(const char* name) {
    const char* value =
        std::getenv(name);  // NOLINT(concurrency-mt-unsafe): set only while no other thread runs
    return value == nullptr ? "" : value;
}

}  // namespace ohhell
