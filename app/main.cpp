#include "app/cli/command_line.hpp"
#include "app/ui/window.hpp"
#include "app/ui/window_loop.hpp"
#include "app/web/sharing.hpp"
#include "db/system/process.hpp"

int main(int argc, char** argv) {
    using namespace ohhell;
    prepare_process();
    // The arguments are read before wxWidgets starts, which would garble them in the C locale.
    return cli::run_command_line(argc, argv, [](const WindowRequest& request) {
        return ui::show_window(request, *web::make_sharing(ui::window_loop()));
    });
}
