#include "app/ui/parts/card.hpp"

#include <memory>

#include <wx/dcclient.h>

#include "app/ui/parts/theme.hpp"

namespace ohhell::ui {

Card::Card(wxWindow* parent, Ink fill) : fill_(fill) {
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, {}, wxDefaultSize, wxTAB_TRAVERSAL | wxFULL_REPAINT_ON_RESIZE);
    Bind(wxEVT_PAINT, [this](wxPaintEvent& /*event*/) {
        wxPaintDC surface(this);
        surface.SetBackground(colour_of(Ink::page));
        surface.Clear();
        paint(*std::unique_ptr<wxGraphicsContext>(wxGraphicsContext::Create(surface)));
    });
}

void Card::set_fill(Ink fill) {
    if (fill == fill_) return;
    fill_ = fill;
    Refresh();
}

void Card::paint(wxGraphicsContext& canvas) {
    const wxSize size = GetClientSize();
    canvas.SetBrush(colour_of(fill_));
    canvas.SetPen(colour_of(fill_ == Ink::paper ? Ink::line : fill_));
    canvas.DrawRoundedRectangle(0, 0, size.x - 1, size.y - 1, corner);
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
