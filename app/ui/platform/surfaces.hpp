#pragma once

#include <functional>

#include <wx/gdicmn.h>

#include "app/draw/canvas.hpp"

class wxFrame;
class wxNotebook;
class wxTopLevelWindow;
class wxWindow;

namespace ohhell::ui {

[[nodiscard]] inline Area as_area(const wxRect& box) {
    return {1.0 * box.x, 1.0 * box.y, 1.0 * box.width, 1.0 * box.height};
}

}  // namespace ohhell::ui

/// Showing, laying out and painting windows.
namespace ohhell::ui::platform {

/// Call before a frame or a dialog is first shown.
void prepare_to_show(wxTopLevelWindow& window);
/// What a frame's menu bar takes from the client size that the frame had before it.
[[nodiscard]] int menu_bar_height(const wxFrame& frame);
/// Runs `build`, which makes many controls within `holder`, and shows them only when all are there.
void build_unseen(wxWindow& holder, const std::function<void()>& build);
/// Promises that the window's size does not depend on what it holds, so that a change inside it need not lay
/// out or repaint what is around it.
void keep_layout_inside(wxWindow& window);

/// Calls `paint` whenever the window needs painting. The canvas writes in the desktop's font.
void on_paint(wxWindow& window, std::function<void(Canvas&)> paint);

/// Shows the scroll bar whenever there is more to see, even on a desktop that hides it until it is touched.
void keep_scroll_bar(wxWindow& scroller);
/// Without its tabs, the page in view fills the notebook.
void show_tabs(wxNotebook& notebook, bool shown);

}  // namespace ohhell::ui::platform
