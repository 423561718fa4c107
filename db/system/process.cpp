#include "db/system/process.hpp"

#include <fcntl.h>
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

QuietStandardError::QuietStandardError() : original_(fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)) {
    if (original_ < 0) return;
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (nowhere < 0) return;
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
}

QuietStandardError::~QuietStandardError() {
    if (original_ < 0) return;
    dup2(original_, STDERR_FILENO);
    close(original_);
}

std::string environment_variable(const char* name) {
    const char* value =
        std::getenv(name);  // NOLINT(concurrency-mt-unsafe): set only while no other thread runs
    return value == nullptr ? "" : value;
}

}  // namespace ohhell
