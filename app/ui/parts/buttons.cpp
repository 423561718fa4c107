#include "app/ui/parts/buttons.hpp"

#include <utility>

#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/scaling.hpp"
#include "app/ui/platform/text.hpp"

namespace ohhell::ui {
namespace {

/// In multiples of the size of the text.
struct ButtonRoom {
    /// At both sides of the label together.
    double padding;
    double height;
};

ButtonRoom room_for(Look look) {
    if (look == Look::quiet) return {.padding = 1.1, .height = 2.15};
    if (look == Look::chip) return {.padding = 2, .height = 2.15};
    if (look == Look::primary) return {.padding = 3.4, .height = 2.5};
    return {.padding = 2.6, .height = 2.5};
}

void on_press(wxButton& button, std::function<void()> pressed) {
    button.Bind(wxEVT_BUTTON, [pressed = std::move(pressed)](wxCommandEvent& /*event*/) { pressed(); });
}

}  // namespace

wxButton* make_button(wxWindow* parent, const std::string& label, std::function<void()> pressed, Look look) {
    auto* button = new wxButton(parent, wxID_ANY, to_label(label));
    on_press(*button, std::move(pressed));
    platform::set_look(*button, look);
    relabel(*button, label, look);
    return button;
}

wxButton* make_swatch(wxWindow* parent, PlayerColour colour, std::function<void()> pressed) {
    wxButton* swatch = make_button(parent, " ", std::move(pressed), Look::quiet);
    const int side = swatch->GetMinSize().y + 2;
    swatch->SetMinSize({side, side});
    platform::fill_with(*swatch, colour);
    return swatch;
}

void relabel(wxButton& button, const std::string& label, Look look) {
    if (button.GetLabel() != to_label(label)) button.SetLabel(to_label(label));
    // The button's own best size takes account of its look only once it is on the screen.
    const double em = platform::text_pixels();
    const ButtonRoom room = room_for(look);
    const int width = size_of({look == Look::primary ? bold(label) : plain(label)}, em).x;
    button.SetMinSize({width + static_cast<int>(room.padding * em), static_cast<int>(room.height * em)});
}

void set_highlighted(wxButton& button, bool highlighted) {
    platform::set_highlighted(button, highlighted);
}

FittedButton::FittedButton(wxWindow* parent, std::function<void()> pressed, Focus focus) {
    Hide();
    // Given no size, wxWidgets would measure it now, which is slow.
    Create(parent, wxID_ANY, to_wx(" "), {}, {1, 1});
    on_press(*this, std::move(pressed));
    platform::set_look(*this, look_);
    platform::remove_padding(*this);
    if (focus == Focus::refused) platform::never_focus(*this);
    on_theme_change(*this, [this] { fit(); });
}

void FittedButton::show(Text text, Look look) {
    if (look != look_) {
        platform::set_look(*this, look);
        look_ = look;
    }
    if (text == text_) return;
    text_ = std::move(text);
    Show(!text_.empty());
    fit();
}

void FittedButton::place(const wxRect& box, double pixels) {
    if (box == GetRect() && pixels == pixels_) return;
    pixels_ = pixels;
    SetSize(box);
    fit();
}

void FittedButton::fit() {
    const int borders = platform::scaled(8);
    const double smallest = platform::scaled(8);
    if (text_.empty() || pixels_ == 0) return;
    platform::set_text(*this, text_, size_to_fit(text_, GetSize().x - borders, pixels_, smallest));
}

}  // namespace ohhell::ui
