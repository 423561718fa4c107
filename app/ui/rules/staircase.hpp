#pragma once

#include <wx/window.h>

#include "app/draw/canvas.hpp"
#include "app/ui/parts/label.hpp"
#include "model/rules/hand_plan.hpp"

namespace ohhell::ui {

/// A bar for each round, as tall as its hand size, below a caption that gives the number of rounds.
/// Its background is ColourRole::paper.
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
