#include "app/ui/platform/msw/tabs.hpp"

#include <wx/notebook.h>

#include "app/ui/platform/msw/painter.hpp"
#include "app/ui/platform/pango/markup.hpp"
#include "app/ui/platform/scaling.hpp"

namespace ohhell::ui::platform {
namespace {

struct TabStrip {
    bool shown = true;
};

wxRect place_of_tab(const wxNotebook& notebook, std::size_t tab) {
    RECT place{};
    SendMessageW(notebook.GetHWND(), TCM_GETITEMRECT, tab, reinterpret_cast<LPARAM>(&place));
    return rect_of(place);
}

int strip_height(const wxNotebook& notebook) {
    const wxRect first = place_of_tab(notebook, 0);
    return first.y + first.height;
}

void paint_tabs(const wxNotebook& notebook, Painter& painter) {
    const Area whole = as_area(notebook.GetClientRect());
    const double bottom = strip_height(notebook);
    painter.fill(whole, ColourRole::paper);
    painter.fill({0, bottom - 1, whole.width, 1}, ColourRole::line);
    for (std::size_t tab = 0; tab < notebook.GetPageCount(); ++tab) {
        const wxRect place = place_of_tab(notebook, tab);
        const bool chosen = static_cast<int>(tab) == notebook.GetSelection();
        const double underline = scaled(3);
        if (chosen)
            painter.fill({1.0 * place.x, bottom - underline, 1.0 * place.width, underline},
                         ColourRole::accent);
        if (chosen && shows_focus(notebook))
            painter.outline(as_area(place).inset(scaled(4)), scaled(4), ColourRole::text, 1);
        const Run title =
            plain(notebook.GetPageText(tab).utf8_string(), chosen ? ColourRole::text : ColourRole::muted);
        painter.write_markup(markup_of({title}, text_pixels()), place, wxALIGN_CENTRE_HORIZONTAL,
                             Overflow::none);
    }
}

}  // namespace

void dress_notebook(wxNotebook& notebook) {
    notebook.SetPadding({scaled(28), scaled(7)});
    paint_instead(notebook, [&notebook](Painter& painter) { paint_tabs(notebook, painter); });
    intercept(notebook, [&notebook](const WindowMessage& message) -> std::optional<LRESULT> {
        if (message.id != TCM_ADJUSTRECT) return std::nullopt;
        // It asks for the page's rectangle, given the notebook's, or the other way round.
        const int strip = Kept<TabStrip>::of(notebook).shown ? strip_height(notebook) : 0;
        message.pointee<RECT>().top += message.word == FALSE ? strip : -strip;
        return 0;
    });
}

void show_tabs(wxNotebook& notebook, bool shown) {
    Kept<TabStrip>::of(notebook).shown = shown;
    notebook.SendSizeEvent();
}

}  // namespace ohhell::ui::platform
