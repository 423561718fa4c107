#pragma once

#include <wx/iconbndl.h>

namespace ohhell::ui {

[[nodiscard]] wxIconBundle program_icons();

}  // namespace ohhell::ui
