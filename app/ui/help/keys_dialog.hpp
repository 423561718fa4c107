#pragma once

class wxWindow;

namespace ohhell::ui {

void show_keys(wxWindow* parent);

}  // namespace ohhell::ui
