#pragma once

namespace ohhell::ui {

class MainFrame;

void add_menus(MainFrame& frame);

}  // namespace ohhell::ui
