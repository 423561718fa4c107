#pragma once

namespace ohhell::ui {

class MainFrame;

void edit_settings(MainFrame& frame);

}  // namespace ohhell::ui
