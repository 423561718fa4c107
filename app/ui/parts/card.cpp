#include "app/ui/parts/card.hpp"

#include <algorithm>

#include "app/draw/shapes.hpp"
#include "app/ui/platform/surfaces.hpp"

namespace ohhell::ui {

Card::Card(wxWindow* parent, ColourRole fill) : fill_(fill) {
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, {}, wxDefaultSize, wxTAB_TRAVERSAL | wxFULL_REPAINT_ON_RESIZE);
    // The focus goes to the controls on a card, never to the card.
    m_container.DisableSelfFocus();
    platform::on_paint(*this, [this](Canvas& canvas) {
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
    draw_card(canvas, as_area(GetClientRect()), corner, fill_);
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
    const int length = std::max(1, wxRound(size));
    const int taken = length + after;
    wxRect strip = box;
    if (side == wxLEFT || side == wxRIGHT) {
        strip.width = length;
        if (side == wxRIGHT) strip.x += box.width - length;
        if (side == wxLEFT) box.x += taken;
        box.width = std::max(1, box.width - taken);
    } else {
        strip.height = length;
        if (side == wxBOTTOM) strip.y += box.height - length;
        if (side == wxTOP) box.y += taken;
        box.height = std::max(1, box.height - taken);
    }
    return strip;
}

}  // namespace ohhell::ui
