#pragma once

namespace ohhell::ui {

/// wxWidgets, running and themed, for as long as this lives. There must be a display.
class Toolkit {
public:
    Toolkit();
    ~Toolkit();
    Toolkit(const Toolkit&) = delete;
    Toolkit& operator=(const Toolkit&) = delete;
};

}  // namespace ohhell::ui
