#pragma once

#include <wx/window.h>

#include "app/draw/canvas.hpp"
#include "app/ui/parts/label.hpp"
#include "model/rules/hand_plan.hpp"

namespace ohhell::ui {

/// A bar for each round, as tall as its hand size, below a caption that gives the number of rounds. A special
/// round's bar is amber and has its mark. Its background is ColourRole::paper.
class Staircase : public wxWindow {
public:
    explicit Staircase(wxWindow* parent);

    void show(const Rules& rules, int players);
    [[nodiscard]] bool AcceptsFocus() const override { return false; }

private:
    void arrange();
    void paint(Canvas& canvas);

    Label* caption_;
    Label* legend_;
    std::vector<int> sizes_;
    /// By round; empty for an ordinary one.
    std::vector<std::string> marks_;
    bool has_marks_ = false;
};

}  // namespace ohhell::ui
