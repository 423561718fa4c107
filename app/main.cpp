#include <csignal>

#include "app/cli/command_line.hpp"

int main(int argc, char** argv) {
    // A file-size quota then fails the write, as a full disk does, and does not kill the program.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    // The arguments are read before wxWidgets starts, which would garble them in the C locale.
    return ohhell::cli::run_command_line(argc, argv);
}
