#pragma once

#include <wx/window.h>

#include "app/draw/canvas.hpp"
#include "app/ui/parts/label.hpp"
#include "model/rules/hand_plan.hpp"

namespace ohhell::ui {

/// The hand sizes as steps, under the number of rounds. It lies on paper.
class Staircase : public wxWindow {
public:
    explicit Staircase(wxWindow* parent);

    void show(const Rules& rules, int players);
    [[nodiscard]] bool AcceptsFocus() const override { return false; }

private:
    void paint(Canvas& canvas);

    Label* caption_;
    std::vector<int> sizes_;
};

}  // namespace ohhell::ui
