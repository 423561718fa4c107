#pragma once

namespace ohhell::ui {

/// Starts wxWidgets with our theme, and shuts it down when destroyed. There must be a display.
class Toolkit {
public:
    Toolkit();
    ~Toolkit();
    Toolkit(const Toolkit&) = delete;
    Toolkit& operator=(const Toolkit&) = delete;
};

}  // namespace ohhell::ui
