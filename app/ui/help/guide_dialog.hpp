#pragma once

#include "app/ui/page.hpp"

namespace ohhell::ui {

/// How to play by the rules that this page has in view.
void show_guide(Page& page, const std::string& game_name);

}  // namespace ohhell::ui
