#pragma once

#include <functional>

#include "app/draw/canvas.hpp"

class wxNotebook;
class wxTopLevelWindow;
class wxWindow;

/// Showing, laying out and painting windows.
namespace ohhell::ui::platform {

/// Call before a frame or a dialog is first shown.
void prepare_to_show(wxTopLevelWindow& window);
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
