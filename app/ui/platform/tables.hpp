#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include <wx/dataview.h>

#include "app/present/text.hpp"

/// What parts/table.hpp needs of a wxDataViewCtrl.
namespace ohhell::ui::platform {

/// Gives a new table our colours and border.
void style_table(wxDataViewCtrl& table);
void forbid_selection(wxDataViewCtrl& table);

/// What a table's scroll bar takes from the width of its columns.
[[nodiscard]] int scroll_bar_room();

/// Draws values made by cell_value(), and cuts them short with an ellipsis. Its column will own it.
[[nodiscard]] wxDataViewRenderer* make_cell_renderer(wxAlignment alignment);
[[nodiscard]] wxVariant cell_value(const Text& text, double pixels);

/// Call when columns have been added.
void finish_columns(wxDataViewCtrl& table);
void set_heading(wxDataViewColumn& column, const Text& title, double pixels);
/// `padding` is left free at both sides of the heading and of each cell.
void set_cell_size(wxDataViewColumn& column, int row_height, int padding);

/// Calls `clicked` with the row, on a single click or Enter. It must not throw.
void on_row_click(wxDataViewCtrl& table, std::function<void(std::size_t)> clicked);
/// Calls `clicked` when the heading is clicked, or pressed with the keyboard. It must not throw.
void on_heading_click(wxDataViewColumn& column, std::function<void()> clicked);

void redraw_row(wxDataViewCtrl& table, std::size_t row);
void redraw_all_rows(wxDataViewCtrl& table);
/// `place` is where the row is to be: 0 is the top of the view and 1 is the bottom. With none, the table
/// scrolls as little as it can.
void scroll_to_row(wxDataViewCtrl& table, std::size_t row, std::optional<float> place);

}  // namespace ohhell::ui::platform
