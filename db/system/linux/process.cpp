#include "db/system/process.hpp"

#include <fcntl.h>
#include <unistd.h>
#include <cerrno>
#include <csignal>

namespace ohhell {

void prepare_process() {
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

ProcessId this_process() {
    return static_cast<ProcessId>(getpid());
}

bool has_ended(ProcessId process) {
    return kill(static_cast<pid_t>(process), 0) != 0 && errno == ESRCH;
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

}  // namespace ohhell
