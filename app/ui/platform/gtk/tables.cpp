#include "app/ui/platform/tables.hpp"

#include <string>
#include <utility>

#include <gtk/gtk.h>

#include "app/ui/platform/application.hpp"
#include "app/ui/platform/gtk/glib.hpp"
#include "app/ui/platform/gtk/text.hpp"

namespace ohhell::ui::platform {
namespace {

using TreePath = Owned<GtkTreePath, gtk_tree_path_free>;

TreePath path_to(std::size_t row) {
    return TreePath(gtk_tree_path_new_from_indices(static_cast<int>(row), -1));
}

GtkTreeView* tree_of(wxDataViewCtrl& table) {
    return GTK_TREE_VIEW(table.GtkGetTreeView());
}

GtkTreeViewColumn* handle_of(wxDataViewColumn& column) {
    return GTK_TREE_VIEW_COLUMN(column.GetGtkHandle());
}

/// wxWidgets makes a heading of a box, with an image and then a label in it.
GtkLabel* heading_of(wxDataViewColumn& column) {
    GtkWidget* box = gtk_tree_view_column_get_widget(handle_of(column));
    const Owned<GList, g_list_free> parts(gtk_container_get_children(GTK_CONTAINER(box)));
    return GTK_LABEL(g_list_last(parts.get())->data);
}

}  // namespace

void style_table(wxDataViewCtrl& table) {
    gtk_style_context_add_class(gtk_widget_get_style_context(table.GetHandle()), "oh-table");
}

void forbid_selection(wxDataViewCtrl& table) {
    gtk_tree_selection_set_mode(gtk_tree_view_get_selection(tree_of(table)), GTK_SELECTION_NONE);
}

// It lies over the last column.
int scroll_bar_room() {
    return 0;
}

// Otherwise wxWidgets finishes the headings after the first paint, which causes a second one.
void finish_columns(wxDataViewCtrl& table) {
    GtkWidget* tree = table.GtkGetTreeView();
    if (gtk_widget_get_realized(gtk_widget_get_toplevel(tree)) != FALSE) gtk_widget_realize(tree);
    static_cast<wxWindow&>(table).OnInternalIdle();
}

void set_heading(wxDataViewColumn& column, const Text& title, double pixels) {
    show_on_label(heading_of(column), title, pixels);
    // For a heading of two lines.
    if (column.GetAlignment() == wxALIGN_CENTRE_HORIZONTAL)
        gtk_label_set_justify(heading_of(column), GTK_JUSTIFY_CENTER);
    if (column.GetAlignment() == wxALIGN_RIGHT) gtk_label_set_justify(heading_of(column), GTK_JUSTIFY_RIGHT);
}

void set_cell_size(wxDataViewColumn& column, int row_height, int padding) {
    constexpr int above_and_below_heading = 4;
    GtkCellRenderer* cell = column.GetRenderer()->GetGtkHandle();
    int height_now = 0;
    int padding_now = 0;
    gtk_cell_renderer_get_fixed_size(cell, nullptr, &height_now);
    gtk_cell_renderer_get_padding(cell, &padding_now, nullptr);
    // Measuring the rows again paints the table again, a frame later.
    if (row_height == height_now && padding == padding_now) return;
    // Given a width as well, GTK does not lay out every cell to measure it. The cell still fills its column.
    gtk_cell_renderer_set_fixed_size(cell, 1, row_height);
    gtk_cell_renderer_set_padding(cell, padding, 0);
    g_object_set(heading_of(column), "margin-start", padding, "margin-end", padding, "margin-top",
                 above_and_below_heading, "margin-bottom", above_and_below_heading, nullptr);
    gtk_tree_view_column_queue_resize(handle_of(column));
    // GTK measures one row for all, and does so again only when it is told anew that all are alike.
    gtk_tree_view_set_fixed_height_mode(tree_of(*column.GetOwner()), FALSE);
    gtk_tree_view_set_fixed_height_mode(tree_of(*column.GetOwner()), TRUE);
}

// wxWidgets reports only a double click on a row that cannot be selected.
void on_row_click(wxDataViewCtrl& table, std::function<void(std::size_t)> clicked) {
    using Clicked = std::function<void(std::size_t)>;
    gtk_tree_view_set_activate_on_single_click(tree_of(table), TRUE);
    connect_signal(
        tree_of(table), "row-activated", std::move(clicked),
        +[](GtkTreeView* /*tree*/, GtkTreePath* path, GtkTreeViewColumn* /*column*/, Clicked* call) {
            reporting_errors([&] { (*call)(static_cast<std::size_t>(*gtk_tree_path_get_indices(path))); });
        });
}

// wxEVT_DATAVIEW_COLUMN_HEADER_CLICK is sent only for the mouse.
void on_heading_click(wxDataViewColumn& column, std::function<void()> clicked) {
    gtk_tree_view_column_set_clickable(handle_of(column), TRUE);
    connect_signal(
        handle_of(column), "clicked", std::move(clicked),
        +[](GtkTreeViewColumn* /*column*/, std::function<void()>* call) { reporting_errors(*call); });
}

void redraw_row(wxDataViewCtrl& table, std::size_t row) {
    GdkWindow* rows = gtk_tree_view_get_bin_window(tree_of(table));
    if (rows == nullptr) return;
    GdkRectangle area{};
    gtk_tree_view_get_background_area(tree_of(table), path_to(row).get(), nullptr, &area);
    area.width = gdk_window_get_width(rows);
    gdk_window_invalidate_rect(rows, &area, FALSE);
}

// After wxWindow::Refresh(), GTK would paint the rows from a picture that it has kept.
void redraw_all_rows(wxDataViewCtrl& table) {
    if (GdkWindow* rows = gtk_tree_view_get_bin_window(tree_of(table)))
        gdk_window_invalidate_rect(rows, nullptr, FALSE);
}

// wxDataViewCtrl::EnsureVisible() cannot place the row. It also tries again later, when the row may be gone.
void scroll_to_row(wxDataViewCtrl& table, std::size_t row, std::optional<float> place) {
    gtk_tree_view_scroll_to_cell(tree_of(table), path_to(row).get(), nullptr, place ? TRUE : FALSE,
                                 place.value_or(0), 0);
}

}  // namespace ohhell::ui::platform
