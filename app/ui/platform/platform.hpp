#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <wx/gdicmn.h>

#include "app/draw/canvas.hpp"

class wxDataViewColumn;
class wxDataViewCtrl;

class wxKeyEvent;
class wxTextCtrl;
class wxWindow;

/// What wxWidgets does not offer, asked of GTK itself. A port to another system rewrites only this.
namespace ohhell::ui::platform {

/// False if there is no display.
[[nodiscard]] bool connect();
/// Turns off what delays a repaint.
void tune();
/// Against the desktop's font, or against the least that a table can read if that is smaller. Windows made
/// before keep their layout.
void set_text_size(int percent);

/// Call before showing a window. Otherwise wxWidgets waits for the window manager, and GTK meanwhile lays
/// the window out at one pixel and fills the terminal with warnings.
void prepare_to_show(wxWindow& window);
/// A new window is laid out several times over. This paints only the last.
void paint_when_settled(wxWindow& window);
/// For a window whose size does not depend on what it holds. Otherwise every change of a label reaches the
/// notebook, which then repaints all of itself.
void keep_layout_inside(wxWindow& window);
/// Whether the present event came while an earlier one waits, as for a dialog or a menu that it opened.
[[nodiscard]] bool is_nested();
[[nodiscard]] bool menu_is_open();
/// Whether this complaint of GTK's is one that wxWidgets causes in its ordinary work.
[[nodiscard]] bool is_harmless(std::string_view message);

void set_style_sheet(const std::string& css);
void set_style_class(wxWindow& window, const char* name, bool on = true);
/// What a screen reader calls a control that has no text of its own.
void set_accessible_name(wxWindow& window, const std::string& name);

/// Has a screen reader say it now, wherever the focus is.
void announce(wxWindow& window, const std::string& words);

/// The size of ordinary text.
[[nodiscard]] double text_pixels();
/// The size at which text is drawn when this one is asked for.
[[nodiscard]] double size_in_use(double pixels);
/// A font size, in the unit of markup's `size`. It starts the search for that font on another thread.
[[nodiscard]] int markup_size(double pixels, bool bold);
/// The room that text takes in a font one pixel high. Unlike measure(), it loads no font for each size.
[[nodiscard]] wxRealPoint proportions(const std::string& text, bool bold);
/// The room that markup takes, on one line or wrapped to a width.
[[nodiscard]] wxSize measure(const std::string& markup, std::optional<int> width = {});
/// For use in the window's paint event. It writes in the desktop's font.
[[nodiscard]] Canvas canvas_on(wxWindow& window, Shade shade);
/// On a label or a button. wxWidgets would parse the markup twice more, and build the button's label anew.
void set_markup(wxWindow& control, const std::string& markup);
/// Whether the keyboard is in it. wxWidgets does not notice a list that Tab has come to.
[[nodiscard]] bool has_focus(const wxWindow& control);

/// A scroll bar that hides until it is touched does not tell that there is more.
void keep_scroll_bar(wxWindow& scroller);
void wrap_anywhere(wxWindow& label);
/// In a field of several lines, Tab would be typed, and the keyboard could not get out.
void let_tab_leave(wxTextCtrl& field);

void show_tabs(wxWindow& notebook, bool shown);

/// The character that a key types in the user's layout; 0 if none.
[[nodiscard]] char32_t character_of(const wxKeyEvent& key);

/// Offers `names` in a list as one types. Nothing is filled in unasked, so Ann never becomes Anne.
void complete_from(wxTextCtrl& field, const std::vector<std::string>& names);
/// Whether Enter picks from that list or not. `entered` must not throw.
void on_enter(wxTextCtrl& field, std::function<void()> entered);

void style_column(wxDataViewColumn& column, const std::string& title_markup, int row_height, int padding);
/// Calls `clicked` with the row, on a single click or Enter.
void on_row_click(wxDataViewCtrl& table, std::function<void(std::size_t)> clicked);
void on_header_click(wxDataViewColumn& column, std::function<void()> clicked);
/// Draws the rows again, and keeps the scroll position.
void redraw_rows(wxDataViewCtrl& table);
void redraw_row(wxDataViewCtrl& table, std::size_t row);
/// `place` is 0 for the top of the view and 1 for its foot. With none, it scrolls as little as it can.
void scroll_to_row(wxDataViewCtrl& table, std::size_t row, std::optional<float> place = {});
void forbid_selection(wxDataViewCtrl& table);

}  // namespace ohhell::ui::platform
