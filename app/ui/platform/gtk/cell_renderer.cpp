// Draws the cells of our tables.
//
// GTK's text renderer parses a cell's markup twice and lays it out twice, each time that it is drawn. That
// was most of the time needed to draw a score sheet. This one keeps the layouts. It is still a kind of text
// renderer, so a screen reader can read it.

#include <algorithm>
#include <cstddef>
#include <map>

#include <gtk/gtk.h>

#include "app/ui/platform/gtk/glib.hpp"
#include "app/ui/platform/pango/markup.hpp"
#include "app/ui/platform/tables.hpp"

namespace ohhell::ui::platform {
namespace {

/// The key under which a GTK cell renderer holds the layout that it is to draw next.
constexpr const char* layout_key = "ohhell-layout";

void render_cell(GtkCellRenderer* cell, cairo_t* cairo, GtkWidget* tree, const GdkRectangle* /*background*/,
                 const GdkRectangle* area, GtkCellRendererState /*state*/) {
    auto* layout = static_cast<PangoLayout*>(g_object_get_data(G_OBJECT(cell), layout_key));
    if (layout == nullptr || pango_layout_get_character_count(layout) == 0) return;
    int padding = 0;
    float alignment = 0;
    gtk_cell_renderer_get_padding(cell, &padding, nullptr);
    gtk_cell_renderer_get_alignment(cell, &alignment, nullptr);

    const int room = std::max(0, area->width - 2 * padding);
    pango_layout_set_width(layout, room * PANGO_SCALE);
    PangoRectangle text{};
    pango_layout_get_pixel_extents(layout, nullptr, &text);
    const int left = static_cast<int>(alignment * static_cast<float>(std::max(0, room - text.width)));
    const int top = std::max(0, area->height - text.height) / 2;

    cairo_save(cairo);
    gdk_cairo_rectangle(cairo, area);
    cairo_clip(cairo);
    gtk_render_layout(gtk_widget_get_style_context(tree), cairo, area->x + padding + left - text.x,
                      area->y + top, layout);
    cairo_restore(cairo);
}

GType cell_type() {
    static const GType type = g_type_register_static_simple(
        GTK_TYPE_CELL_RENDERER_TEXT, "OhHellCell", sizeof(GtkCellRendererTextClass),
        [](void* cells, void* /*data*/) { static_cast<GtkCellRendererClass*>(cells)->render = render_cell; },
        sizeof(GtkCellRendererText), nullptr, GTypeFlags{});
    return type;
}

PangoAlignment line_alignment_for(int alignment) {
    if ((alignment & wxALIGN_RIGHT) != 0) return PANGO_ALIGN_RIGHT;
    return (alignment & wxALIGN_CENTRE_HORIZONTAL) != 0 ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT;
}

/// Its values are markup.
class CellRenderer : public wxDataViewRenderer {
public:
    explicit CellRenderer(wxAlignment alignment)
        : wxDataViewRenderer(wxDataViewTextRenderer::GetDefaultType()) {
        m_renderer = GTK_CELL_RENDERER(g_object_new(cell_type(), nullptr));
        wxDataViewRenderer::SetMode(wxDATAVIEW_CELL_INERT);
        wxDataViewRenderer::SetAlignment(alignment);
    }

    bool SetValue(const wxVariant& markup) override {
        PangoLayout* layout = layout_of(markup.GetString());
        g_object_set_data_full(G_OBJECT(m_renderer), layout_key, g_object_ref(layout), g_object_unref);
        // This is what a screen reader gets.
        g_object_set(m_renderer, "text", pango_layout_get_text(layout), nullptr);
        return true;
    }

    /// Only a cell that can be edited is asked for its value.
    bool GetValue(wxVariant& /*markup*/) const override { return false; }

protected:
    void SetAttr(const wxDataViewItemAttr& look) override {
        const GdkRGBA* background = look.GetBackgroundColour();
        g_object_set(m_renderer, "cell-background-rgba", background, nullptr);
    }

private:
    PangoLayout* layout_of(const wxString& markup) {
        constexpr std::size_t most_kept = 200;
        if (const auto found = layouts_.find(markup); found != layouts_.end()) return found->second.get();
        if (layouts_.size() == most_kept) layouts_.clear();

        PangoLayout* layout = gtk_widget_create_pango_layout(GetView()->GtkGetTreeView(), nullptr);
        layouts_[markup].reset(layout);
        pango_layout_set_markup(layout, markup.utf8_string().c_str(), -1);
        pango_layout_set_alignment(layout, line_alignment_for(GetAlignment()));
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
        return layout;
    }

    std::map<wxString, Owned<PangoLayout>> layouts_;
};

}  // namespace

wxDataViewRenderer* make_cell_renderer(wxAlignment alignment) {
    return new CellRenderer(alignment);
}

wxVariant cell_value(const Text& text, double pixels) {
    return wxString::FromUTF8(markup_of(text, pixels));
}

}  // namespace ohhell::ui::platform
