#include "app/ui/platform/platform.hpp"

#include <cmath>
#include <memory>

#include <gtk/gtk.h>
#include <wx/dataview.h>

#include <wx/textctrl.h>
#include <algorithm>
#include <map>
#include <set>

#include "model/text.hpp"

namespace ohhell::ui::platform {
namespace {

double pixels_per_point() {
    constexpr double usual_dpi = 96;
    const double dpi = gdk_screen_get_resolution(gdk_screen_get_default());
    return (dpi > 0 ? dpi : usual_dpi) / 72;
}

using Font = std::unique_ptr<PangoFontDescription, decltype(&pango_font_description_free)>;

Font desktop_font() {
    char* name = nullptr;
    g_object_get(gtk_settings_get_default(), "gtk-font-name", &name, nullptr);
    Font font(pango_font_description_from_string(name), pango_font_description_free);
    g_free(name);
    return font;
}

std::optional<double>& known_text_pixels() {
    static std::optional<double> pixels;
    return pixels;
}

PangoLayout* new_layout() {
    return gtk_widget_create_pango_layout(GTK_WIDGET(g_object_ref_sink(gtk_label_new(nullptr))), nullptr);
}

/// Text is measured at this size, and scaled.
constexpr double probe_pixels = 100;

Font font_of(int size, bool bold) {
    Font font = desktop_font();
    pango_font_description_set_size(font.get(), size);
    pango_font_description_set_weight(font.get(), bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    return font;
}

int size_for(double pixels) {
    return pango_units_from_double(pixels / pixels_per_point());
}

/// Pango searches on threads of its own, and waits only when the font is first used.
void look_for_font(int size, bool bold) {
    static PangoContext* const context = pango_layout_get_context(new_layout());
    static std::set<std::pair<int, bool>> sought;
    if (!sought.emplace(size, bold).second) return;
    PangoFontset* fonts =
        pango_context_load_fontset(context, font_of(size, bold).get(), pango_context_get_language(context));
    if (fonts != nullptr) g_object_unref(fonts);
}

GtkTreeView* tree_of(wxDataViewCtrl& table) {
    return GTK_TREE_VIEW(table.GtkGetTreeView());
}

/// Connects a signal to `call`, whose last argument is a copy of `handler` that lives as long as the object.
template <class Handler, class... Arguments>
void connect_signal(void* object, const char* signal, Handler handler, void (*call)(Arguments...)) {
    g_signal_connect_data(
        object, signal, G_CALLBACK(call), new Handler(std::move(handler)),
        [](void* owned, GClosure* /*closure*/) { delete static_cast<Handler*>(owned); }, G_CONNECT_AFTER);
}

}  // namespace

bool connect() {
    g_setenv("GDK_GL", "disable", FALSE);
    g_set_prgname("ohhell");
    // This starts reading the list of fonts on another thread, while GTK reads its theme on this one.
    pango_cairo_font_map_get_default();
    return gdk_init_check(nullptr, nullptr) != FALSE;
}

void tune() {
    // Hinting is worked out anew for each size of text, and a page has a dozen.
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-xft-hinting", 0, nullptr);
    g_log_set_handler(
        "Gtk", G_LOG_LEVEL_CRITICAL,
        [](const char* domain, GLogLevelFlags level, const char* message, void* data) {
            if (!is_harmless(message)) g_log_default_handler(domain, level, message, data);
        },
        nullptr);
}

bool is_nested() {
    return g_main_depth() > 1;
}

bool menu_is_open() {
    return GTK_IS_MENU_SHELL(gtk_grab_get_current());
}

bool is_harmless(std::string_view message) {
    // wxWidgets 3.2 moves a window's hidden children too when it scrolls, and GTK objects to each.
    return message.starts_with("gtk_widget_set_allocation:");
}

void set_text_size(int percent) {
    constexpr int least_points = 11;
    const Font font = desktop_font();
    static const int usual =
        std::max(pango_font_description_get_size(font.get()), least_points * PANGO_SCALE);
    const int size = usual * percent / 100;
    known_text_pixels().reset();
    pango_font_description_set_size(font.get(), size);
    // Under an alias such as Sans, Pango would look each size up twice: by that name and by the real one.
    PangoContext* context = gdk_pango_context_get();
    if (PangoFont* found = pango_context_load_font(context, font.get())) {
        const Font real(pango_font_describe(found), pango_font_description_free);
        pango_font_description_set_family(font.get(), pango_font_description_get_family(real.get()));
        g_object_unref(found);
    }
    g_object_unref(context);
    char* name = pango_font_description_to_string(font.get());
    g_object_set(gtk_settings_get_default(), "gtk-font-name", name, nullptr);
    g_free(name);
    for (const bool bold : {false, true}) look_for_font(size_for(probe_pixels), bold);
}

void prepare_to_show(wxWindow& window) {
    gtk_widget_realize(window.GetHandle());
}

void paint_when_settled(wxWindow& window) {
    const auto mapped = +[](GtkWidget* widget, GdkEvent* /*event*/, void* data) -> gboolean {
        g_signal_handlers_disconnect_by_data(widget, data);
        const auto thaw = [](void* surface) -> gboolean {
            if (gdk_window_is_destroyed(GDK_WINDOW(surface)) == 0)
                gdk_window_thaw_updates(GDK_WINDOW(surface));
            return G_SOURCE_REMOVE;
        };
        g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, thaw, g_object_ref(data), g_object_unref);
        return FALSE;
    };
    GdkWindow* surface = gtk_widget_get_window(window.GetHandle());
    gdk_window_freeze_updates(surface);
    g_signal_connect(window.GetHandle(), "map-event", G_CALLBACK(mapped), surface);
}

void keep_layout_inside(wxWindow& window) {
    g_object_set(window.GetHandle(), "resize-mode", GTK_RESIZE_QUEUE, nullptr);
}

void set_style_sheet(const std::string& css) {
    static GtkCssProvider* const provider = [] {
        GtkCssProvider* made = gtk_css_provider_new();
        gtk_style_context_add_provider_for_screen(gdk_screen_get_default(), GTK_STYLE_PROVIDER(made),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
        return made;
    }();
    gtk_css_provider_load_from_data(provider, css.c_str(), -1, nullptr);
}

void set_style_class(wxWindow& window, const char* name, bool on) {
    GtkStyleContext* style = gtk_widget_get_style_context(window.GetHandle());
    (on ? gtk_style_context_add_class : gtk_style_context_remove_class)(style, name);
}

void set_accessible_name(wxWindow& window, const std::string& name) {
    auto* table = dynamic_cast<wxDataViewCtrl*>(&window);
    GtkWidget* widget = table != nullptr ? table->GtkGetTreeView() : window.GetConnectWidget();
    atk_object_set_name(gtk_widget_get_accessible(widget), name.c_str());
}

void announce(wxWindow& window, const std::string& words) {
    g_signal_emit_by_name(gtk_widget_get_accessible(window.GetHandle()), "announcement", words.c_str());
}

double text_pixels() {
    std::optional<double>& pixels = known_text_pixels();
    if (!pixels)
        pixels =
            pango_units_to_double(pango_font_description_get_size(desktop_font().get())) * pixels_per_point();
    return *pixels;
}

double size_in_use(double pixels) {
    // Each size is another font to find and load, which is most of the time that a page takes to open. So
    // sizes go in steps from that of ordinary text.
    constexpr double step = 1.125;
    constexpr double nearly = 0.4;
    const double steps =
        std::floor(std::log(std::max(1.0, pixels) / text_pixels()) / std::log(step) + nearly);
    return text_pixels() * std::pow(step, steps);
}

int markup_size(double pixels, bool bold) {
    const int size = size_for(size_in_use(pixels));
    look_for_font(size, bold);
    return size;
}

wxRealPoint proportions(const std::string& text, bool bold) {
    constexpr std::size_t most_remembered = 4000;
    static std::map<std::pair<std::string, bool>, wxRealPoint> known;
    if (const auto found = known.find({text, bold}); found != known.end()) return found->second;
    if (known.size() == most_remembered) known.clear();

    static PangoLayout* const layout = new_layout();
    pango_layout_set_font_description(layout, font_of(size_for(probe_pixels), bold).get());
    pango_layout_set_text(layout, text.c_str(), -1);
    wxSize size;
    pango_layout_get_pixel_size(layout, &size.x, &size.y);
    return known[{text, bold}] = {size.x / probe_pixels, size.y / probe_pixels};
}

wxSize measure(const std::string& markup, std::optional<int> width) {
    static PangoLayout* const layout = new_layout();
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout, width ? *width * PANGO_SCALE : -1);
    pango_layout_set_markup(layout, markup.c_str(), -1);
    wxSize size;
    pango_layout_get_pixel_size(layout, &size.x, &size.y);
    return size;
}

Canvas canvas_on(wxWindow& window, Shade shade) {
    const Font font = desktop_font();
    const char* family = pango_font_description_get_family(font.get());
    return {window.GTKPaintContext(), shade, family != nullptr ? family : "Sans"};
}

void set_markup(wxWindow& control, const std::string& markup) {
    GtkWidget* widget = control.GetHandle();
    gtk_label_set_markup(GTK_LABEL(GTK_IS_BIN(widget) ? gtk_bin_get_child(GTK_BIN(widget)) : widget),
                         markup.c_str());
}

bool has_focus(const wxWindow& control) {
    GtkWidget* widget = control.GetHandle();
    GtkWidget* focus = gtk_window_get_focus(GTK_WINDOW(gtk_widget_get_toplevel(widget)));
    return focus != nullptr && (focus == widget || gtk_widget_is_ancestor(focus, widget) != FALSE);
}

void keep_scroll_bar(wxWindow& scroller) {
    gtk_scrolled_window_set_overlay_scrolling(GTK_SCROLLED_WINDOW(scroller.GetHandle()), FALSE);
}

void wrap_anywhere(wxWindow& label) {
    gtk_label_set_line_wrap_mode(GTK_LABEL(label.GetHandle()), PANGO_WRAP_WORD_CHAR);
}

void let_tab_leave(wxTextCtrl& field) {
    gtk_text_view_set_accepts_tab(GTK_TEXT_VIEW(field.GetConnectWidget()), FALSE);
}

void show_tabs(wxWindow& notebook, bool shown) {
    gtk_notebook_set_show_tabs(GTK_NOTEBOOK(notebook.GetHandle()), shown ? TRUE : FALSE);
}

char32_t character_of(const wxKeyEvent& key) {
    return gdk_keyval_to_unicode(key.GetRawKeyCode());
}

void on_enter(wxTextCtrl& field, std::function<void()> entered) {
    using Entered = std::function<void()>;
    connect_signal(
        field.GetHandle(), "activate", std::move(entered),
        +[](GtkEntry* /*entry*/, Entered* call) { (*call)(); });
}

void complete_from(wxTextCtrl& field, const std::vector<std::string>& names) {
    GtkListStore* store = gtk_list_store_new(1, G_TYPE_STRING);
    for (const std::string& name : names)
        gtk_list_store_insert_with_values(store, nullptr, -1, 0, name.c_str(), -1);
    GtkEntryCompletion* completion = gtk_entry_completion_new();
    gtk_entry_completion_set_model(completion, GTK_TREE_MODEL(store));
    gtk_entry_completion_set_text_column(completion, 0);
    // An open list takes the next click for itself. So there is none for a name that is whole, as one is
    // that the program has filled in.
    gtk_entry_completion_set_match_func(
        completion,
        [](GtkEntryCompletion* list, const char* /*key*/, GtkTreeIter* row, void* all) -> gboolean {
            const std::string typed =
                text::fold(gtk_entry_get_text(GTK_ENTRY(gtk_entry_completion_get_entry(list))));
            const auto& known = *static_cast<std::vector<std::string>*>(all);
            if (std::ranges::any_of(known,
                                    [&](const std::string& name) { return text::fold(name) == typed; }))
                return FALSE;
            char* name = nullptr;
            gtk_tree_model_get(gtk_entry_completion_get_model(list), row, 0, &name, -1);
            const bool begins = text::fold(name).starts_with(typed);
            g_free(name);
            return begins ? TRUE : FALSE;
        },
        new std::vector(names), [](void* all) { delete static_cast<std::vector<std::string>*>(all); });
    gtk_entry_set_completion(GTK_ENTRY(field.GetHandle()), completion);
    g_object_unref(store);
    g_object_unref(completion);
    const auto picked = +[](GtkEntryCompletion* list, GtkTreeModel* model, GtkTreeIter* row, void* /*data*/) {
        char* name = nullptr;
        gtk_tree_model_get(model, row, 0, &name, -1);
        GtkWidget* entry = gtk_entry_completion_get_entry(list);
        gtk_entry_set_text(GTK_ENTRY(entry), name);
        g_free(name);
        gtk_widget_activate(entry);
        return gboolean{TRUE};
    };
    g_signal_connect(completion, "match-selected", G_CALLBACK(picked), nullptr);
}

void style_column(wxDataViewColumn& column, const std::string& title_markup, int row_height, int padding) {
    GtkCellRenderer* cell = column.GetRenderer()->GetGtkHandle();
    // With a width too, GTK does not lay out every cell just to measure it. The cell still fills its column.
    gtk_cell_renderer_set_fixed_size(cell, 1, row_height);
    gtk_cell_renderer_set_padding(cell, padding, 0);

    GtkTreeViewColumn* handle = GTK_TREE_VIEW_COLUMN(column.GetGtkHandle());
    GList* parts = gtk_container_get_children(GTK_CONTAINER(gtk_tree_view_column_get_widget(handle)));
    for (const GList* part = parts; part != nullptr; part = part->next) {
        if (!GTK_IS_LABEL(part->data)) continue;
        gtk_label_set_markup(GTK_LABEL(part->data), title_markup.c_str());
        g_object_set(part->data, "margin-start", padding, "margin-end", padding, "margin-top", 4,
                     "margin-bottom", 4, nullptr);
    }
    g_list_free(parts);
    gtk_tree_view_column_queue_resize(handle);
}

void on_row_click(wxDataViewCtrl& table, std::function<void(std::size_t)> clicked) {
    using Clicked = std::function<void(std::size_t)>;
    gtk_tree_view_set_activate_on_single_click(tree_of(table), TRUE);
    connect_signal(
        tree_of(table), "row-activated", std::move(clicked),
        +[](GtkTreeView* /*tree*/, GtkTreePath* path, GtkTreeViewColumn* /*column*/, Clicked* call) {
            (*call)(static_cast<std::size_t>(*gtk_tree_path_get_indices(path)));
        });
}

void on_header_click(wxDataViewColumn& column, std::function<void()> clicked) {
    using Clicked = std::function<void()>;
    gtk_tree_view_column_set_clickable(GTK_TREE_VIEW_COLUMN(column.GetGtkHandle()), TRUE);
    connect_signal(
        column.GetGtkHandle(), "clicked", std::move(clicked),
        +[](GtkTreeViewColumn* /*column*/, Clicked* call) { (*call)(); });
}

void redraw_rows(wxDataViewCtrl& table) {
    gtk_widget_queue_draw(table.GtkGetTreeView());
}

void redraw_row(wxDataViewCtrl& table, std::size_t row) {
    GtkTreeView* tree = tree_of(table);
    GdkWindow* rows = gtk_tree_view_get_bin_window(tree);
    if (rows == nullptr) return;
    GtkTreePath* path = gtk_tree_path_new_from_indices(static_cast<int>(row), -1);
    GdkRectangle area{};
    gtk_tree_view_get_background_area(tree, path, nullptr, &area);
    gtk_tree_path_free(path);
    area.width = gdk_window_get_width(rows);
    gdk_window_invalidate_rect(rows, &area, FALSE);
}

void scroll_to_row(wxDataViewCtrl& table, std::size_t row, std::optional<float> place) {
    GtkTreePath* path = gtk_tree_path_new_from_indices(static_cast<int>(row), -1);
    gtk_tree_view_scroll_to_cell(tree_of(table), path, nullptr, place ? TRUE : FALSE, place.value_or(0), 0);
    gtk_tree_path_free(path);
}

void forbid_selection(wxDataViewCtrl& table) {
    gtk_tree_selection_set_mode(gtk_tree_view_get_selection(tree_of(table)), GTK_SELECTION_NONE);
}

}  // namespace ohhell::ui::platform
