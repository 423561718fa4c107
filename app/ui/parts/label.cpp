#include "app/ui/parts/label.hpp"

#include <wx/scrolwin.h>

#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/platform.hpp"

namespace ohhell::ui {

Label::Label(wxWindow* parent, wxAlignment alignment)
    : wxStaticText(parent, wxID_ANY, {}, {}, {1, 1},
                   long{alignment} | wxST_NO_AUTORESIZE | wxST_ELLIPSIZE_END) {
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
    constexpr double smallest = 11;
    const double pixels = size_to_fit(text_, box_.width, pixels_, std::max(smallest, pixels_ / 2));
    const int height = rough_size_of(text_, pixels).y;
    if (std::string markup = markup_of(text_, pixels); markup != markup_)
        platform::set_markup(*this, markup_ = std::move(markup));
    if (const wxRect place(box_.x, box_.y + (box_.height - height) / 2, box_.width, height);
        place != GetRect())
        SetSize(place, wxSIZE_ALLOW_MINUS_ONE);
}

Paragraph::Paragraph(wxWindow* parent, Text text)
    : wxStaticText(parent, wxID_ANY, {}, {}, {1, 1}, wxST_NO_AUTORESIZE) {
    platform::wrap_anywhere(*this);
    on_theme_change(*this,
                    [this] { platform::set_markup(*this, markup_of(text_, platform::text_pixels())); });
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
    platform::set_markup(*this, markup_of(text_, platform::text_pixels()));
    if (Show(!words_of(text_).empty())) CallAfter([this] { lay_out_around(*this); });
    fit();
}

void Paragraph::fit() {
    constexpr int not_laid_out = 40;
    const int width = GetSize().x;
    const int height = platform::measure(markup_of(text_, platform::text_pixels()),
                                         width > not_laid_out ? std::optional(width) : std::nullopt)
                           .y;
    if (height == GetMinSize().y) return;
    SetMinSize({1, height});
    CallAfter([this] { lay_out_around(*this); });
}

wxStaticText* make_caption(wxWindow* parent, const Text& text) {
    auto* caption = new wxStaticText(parent, wxID_ANY, {});
    const auto restyle = [caption, text] {
        platform::set_markup(*caption, markup_of(text, platform::text_pixels()));
    };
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
