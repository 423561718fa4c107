#include "app/ui/parts/label.hpp"

#include <algorithm>
#include <optional>

#include <wx/scrolwin.h>

#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/scaling.hpp"
#include "app/ui/platform/text.hpp"

namespace ohhell::ui {

Label::Label(wxWindow* parent, wxAlignment alignment)
    : wxStaticText(parent, wxID_ANY, {}, {}, {1, 1}, long{alignment} | wxST_NO_AUTORESIZE) {
    on_theme_change(*this, [this] { fit(); });
}

void Label::show(Text text) {
    if (text == text_) return;
    text_ = std::move(text);
    fit();
}

void Label::place(const wxRect& box, double pixels) {
    if (box == box_ && pixels == pixels_) return;
    box_ = box;
    pixels_ = pixels;
    fit();
}

void Label::fit() {
    if (box_.IsEmpty()) return;
    const double smallest = platform::scaled(11);
    const double pixels = size_to_fit(text_, box_.width, pixels_, std::max(smallest, pixels_ / 2));
    const wxSize size = rough_size_of(text_, pixels);
    platform::set_overflow(*this,
                           size.x > box_.width ? platform::Overflow::ellipsis : platform::Overflow::none);
    platform::set_text(*this, text_, pixels);
    const wxRect place(box_.x, box_.y + (box_.height - size.y) / 2, box_.width, size.y);
    if (place != GetRect()) SetSize(place, wxSIZE_ALLOW_MINUS_ONE);
}

Paragraph::Paragraph(wxWindow* parent, Text text)
    : wxStaticText(parent, wxID_ANY, {}, {}, {1, 1}, wxST_NO_AUTORESIZE) {
    platform::set_overflow(*this, platform::Overflow::wrap);
    on_theme_change(*this, [this] { platform::set_text(*this, text_, platform::text_pixels()); });
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        fit();
        event.Skip();
    });
    Hide();
    show(std::move(text));
}

void Paragraph::show(Text text) {
    if (text == text_) return;
    text_ = std::move(text);
    platform::set_text(*this, text_, platform::text_pixels());
    const bool appeared_or_went = Show(!words_of(text_).empty());
    if (appeared_or_went) CallAfter([this] { lay_out_around(*this); });
    fit();
}

void Paragraph::fit() {
    // A paragraph this narrow has not been laid out yet, and is measured on one line.
    constexpr int not_laid_out = 40;
    const auto width = GetSize().x > not_laid_out ? std::optional(GetSize().x) : std::nullopt;
    const int height = size_of(text_, platform::text_pixels(), width).y;
    if (height == GetMinSize().y) return;
    SetMinSize({1, height});
    CallAfter([this] { lay_out_around(*this); });
}

wxStaticText* make_caption(wxWindow* parent, const Text& text) {
    auto* caption = new wxStaticText(parent, wxID_ANY, {});
    const auto restyle = [caption, text] { platform::set_text(*caption, text, platform::text_pixels()); };
    restyle();
    caption->SetMinSize(size_of(text, platform::text_pixels()) + wxSize(2, 0));
    on_theme_change(*caption, restyle);
    return caption;
}

wxStaticText* make_heading(wxWindow* parent, const std::string& text) {
    constexpr double larger = 1.35;
    return make_caption(parent, {bold(text, ColourRole::text, larger)});
}

void lay_out_around(wxWindow& changed) {
    for (wxWindow* around = changed.GetParent(); around != nullptr; around = around->GetParent()) {
        if (around->GetSizer() != nullptr) {
            if (dynamic_cast<wxScrolledWindow*>(around) != nullptr) around->FitInside();
            around->Layout();
        }
        if (around->IsTopLevel()) return;
    }
}

}  // namespace ohhell::ui
