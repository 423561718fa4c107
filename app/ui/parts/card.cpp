#include "app/ui/parts/card.hpp"

#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/platform.hpp"

namespace ohhell::ui {

Card::Card(wxWindow* parent, ColourRole fill) : fill_(fill) {
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, {}, wxDefaultSize, wxTAB_TRAVERSAL | wxFULL_REPAINT_ON_RESIZE);
    // It holds controls, but is none itself.
    m_container.DisableSelfFocus();
    Bind(wxEVT_PAINT, [this](wxPaintEvent& /*event*/) {
        Canvas canvas = platform::canvas_on(*this, shade());
        canvas.fill(as_area(GetClientRect()), ColourRole::page);
        paint(canvas);
    });
}

void Card::set_fill(ColourRole fill) {
    if (fill == fill_) return;
    fill_ = fill;
    Refresh();
}

void Card::paint(Canvas& canvas) {
    const Area card = as_area(GetClientRect());
    canvas.fill_rounded(card, corner, fill_ == ColourRole::paper ? ColourRole::line : fill_);
    if (fill_ == ColourRole::paper) canvas.fill_rounded(card.inset(1), corner - 1, fill_);
}

Area as_area(const wxRect& box) {
    return {1.0 * box.x, 1.0 * box.y, 1.0 * box.width, 1.0 * box.height};
}

wxRect part_of(const wxRect& box, double left, double top, double right, double bottom) {
    return {box.x + wxRound(box.width * left), box.y + wxRound(box.height * top),
            wxRound(box.width * (right - left)), wxRound(box.height * (bottom - top))};
}

wxRect cell_of(const wxRect& row, int index, int count, int between) {
    const auto start = [&](int cell) { return cell * (row.width + between) / count; };
    return {row.x + start(index), row.y, std::max(1, start(index + 1) - start(index) - between), row.height};
}

wxRect cut(wxRect& box, wxDirection side, double size, int after) {
    const bool across = side == wxLEFT || side == wxRIGHT;
    int wxRect::* const start = across ? &wxRect::x : &wxRect::y;
    int wxRect::* const length = across ? &wxRect::width : &wxRect::height;
    wxRect strip = box;
    strip.*length = std::max(1, wxRound(size));
    if (side == wxLEFT || side == wxTOP) {
        box.*start += strip.*length + after;
    } else {
        strip.*start += box.*length - strip.*length;
    }
    box.*length = std::max(1, box.*length - strip.*length - after);
    return strip;
}

}  // namespace ohhell::ui
