#include <wx/app.h>

#include "app/ui/platform/application.hpp"

namespace ohhell::ui::platform {

void reporting_errors(const std::function<void()>& work) {
    try {
        work();
    } catch (...) {
        wxTheApp->OnExceptionInMainLoop();
    }
}

}  // namespace ohhell::ui::platform
