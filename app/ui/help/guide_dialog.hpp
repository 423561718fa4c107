#pragma once

#include "app/ui/page.hpp"

namespace ohhell::ui {

/// Opens "How to play", written for the rules that this page shows.
void show_guide(Page& page, const std::string& game_name);

}  // namespace ohhell::ui
