#include "app/cli/command_line.hpp"
#include "app/ui/window.hpp"
#include "db/system/process.hpp"

int main(int argc, char** argv) {
    ohhell::prepare_process();
    // The arguments are read before wxWidgets starts, which would garble them in the C locale.
    return ohhell::cli::run_command_line(argc, argv, ohhell::ui::show_window);
}
