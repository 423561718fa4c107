#include "app/ui/window.hpp"
namespace ohhell::ui {
bool connect_to_display() {
    return false;
}
void run_window(const std::filesystem::path&, const std::optional<Opening>&) {}
}  // namespace ohhell::ui
