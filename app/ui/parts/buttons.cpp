#include "app/ui/parts/buttons.hpp"

#include <array>

#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/platform.hpp"

namespace ohhell::ui {
namespace {

const char* class_of(Look look) {
    constexpr std::array classes{"ordinary", "primary",    "quiet", "chip",
                                 "bid-key",  "tricks-key", "suit",  "chosen-suit"};
    return classes.at(static_cast<std::size_t>(look));
}

void wire(wxButton& button, std::function<void()> pressed) {
    platform::set_style_class(button, "oh");
    button.Bind(wxEVT_BUTTON, [pressed = std::move(pressed)](wxCommandEvent& /*event*/) { pressed(); });
}

}  // namespace

wxButton* make_button(wxWindow* parent, const std::string& label, std::function<void()> pressed, Look look) {
    auto* button = new wxButton(parent, wxID_ANY, to_label(label));
    wire(*button, std::move(pressed));
    platform::set_style_class(*button, class_of(look));

    relabel(*button, label, look);
    return button;
}

void relabel(wxButton& button, const std::string& label, Look look) {
    if (button.GetLabel() != to_label(label)) button.SetLabel(to_label(label));
    // GTK knows the styled size only once the button is on the screen.
    const double em = platform::text_pixels();
    const bool small = look == Look::quiet || look == Look::chip;
    const double sides = look == Look::quiet ? 1.1 : look == Look::primary ? 3.4 : small ? 2 : 2.6;
    const int width = size_of({look == Look::primary ? bold(label) : plain(label)}, em).x;
    button.SetMinSize({width + static_cast<int>(sides * em), static_cast<int>(em * (small ? 2.15 : 2.5))});
}

FittedButton::FittedButton(wxWindow* parent, std::function<void()> pressed) {
    Hide();
    // Given no size, wxWidgets would have GTK style and measure it now.
    Create(parent, wxID_ANY, to_wx(" "), {}, {1, 1});
    wire(*this, std::move(pressed));
    platform::set_style_class(*this, "fitted");
    SetCanFocus(false);
    on_theme_change(*this, [this] { fit(); });
}

void FittedButton::show(Text text, Look look) {
    if (look != look_) {
        platform::set_style_class(*this, class_of(look_), false);
        platform::set_style_class(*this, class_of(look));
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
    constexpr int borders = 8;
    constexpr double smallest = 8;
    if (text_.empty() || pixels_ == 0) return;
    platform::set_markup(*this,
                         markup_of(text_, size_to_fit(text_, GetSize().x - borders, pixels_, smallest)));
}

}  // namespace ohhell::ui
