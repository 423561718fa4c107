#include "app/ui/platform/msw/labels.hpp"

#include <string>
#include <utility>

#include <wx/button.h>
#include <wx/stattext.h>

#include "app/ui/platform/msw/buttons.hpp"
#include "app/ui/platform/pango/markup.hpp"

namespace ohhell::ui::platform {
namespace {

struct LabelLook {
    std::string markup;
    Overflow overflow = Overflow::none;
};

void repaint_place_of(const wxWindow& label) {
    // A letter may reach a little past the box that it is measured by.
    constexpr int overhang = 2;
    // Not wxWidgets' GetRect(), which during a layout already gives the place to come.
    RECT area{};
    GetWindowRect(label.GetHWND(), &area);
    MapWindowPoints(nullptr, label.GetParent()->GetHWND(), reinterpret_cast<POINT*>(&area), 2);
    InflateRect(&area, overhang, overhang);
    InvalidateRect(label.GetParent()->GetHWND(), &area, FALSE);
}

LabelLook& look_of_label(wxWindow& label) {
    if (LabelLook* known = Kept<LabelLook>::find(label)) return *known;
    // With no shape of its own, it neither paints nor hides any of its panel.
    SetWindowRgn(label.GetHWND(), CreateRectRgn(0, 0, 0, 0), FALSE);
    intercept(label, [&label](const WindowMessage& message) {
        if (message.id == WM_WINDOWPOSCHANGING || message.id == WM_WINDOWPOSCHANGED) repaint_place_of(label);
        return std::nullopt;
    });
    label.Bind(wxEVT_DESTROY, [&label](wxWindowDestroyEvent& event) {
        if (!label.GetParent()->IsBeingDeleted()) repaint_place_of(label);
        event.Skip();
    });
    return Kept<LabelLook>::of(label);
}

}  // namespace

void paint_labels_in(const wxWindow& panel, Painter& painter) {
    for (const wxWindow* child : panel.GetChildren()) {
        const LabelLook* look = Kept<LabelLook>::find(*child);
        if (look == nullptr || !child->IsShown()) continue;
        const int alignment = static_cast<int>(child->GetWindowStyle() & wxALIGN_MASK);
        painter.write_markup(look->markup, child->GetRect(), alignment, look->overflow);
    }
}

void set_text(wxControl& control, const Text& text, double pixels) {
    std::string markup = markup_of(text, pixels);
    auto* button = dynamic_cast<wxButton*>(&control);
    std::string& shown = button != nullptr ? markup_on(*button) : look_of_label(control).markup;
    if (markup == shown) return;
    shown = std::move(markup);
    // For a screen reader. A button repaints itself at this, too.
    SetWindowTextW(control.GetHWND(),
                   wxControl::EscapeMnemonics(wxString::FromUTF8(words_of(text))).wc_str());
    if (button == nullptr) repaint_place_of(control);
}

void set_overflow(wxStaticText& label, Overflow overflow) {
    if (std::exchange(look_of_label(label).overflow, overflow) != overflow) repaint_place_of(label);
}

}  // namespace ohhell::ui::platform
