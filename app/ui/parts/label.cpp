#include "app/ui/parts/label.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include <wx/app.h>
#include <wx/scrolwin.h>
#include <wx/weakref.h>

#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/scaling.hpp"
#include "app/ui/platform/text.hpp"

namespace ohhell::ui {
namespace {

/// Lays out each window that holds any of these once, from the innermost outwards.
void lay_out_around_all(const std::vector<wxWeakRef<wxWindow>>& changed) {
    std::vector<wxWindow*> holders;
    for (const wxWindow* window : changed) {
        for (; window != nullptr && !window->IsTopLevel(); window = window->GetParent()) {
            std::erase(holders, window->GetParent());
            holders.push_back(window->GetParent());
        }
    }
    for (wxWindow* holder : holders) {
        if (holder->GetSizer() == nullptr) continue;
        if (dynamic_cast<wxScrolledWindow*>(holder) != nullptr) holder->FitInside();
        holder->Layout();
    }
}

/// A page has dozens of paragraphs, and laying it out once for each would be slow.
void lay_out_later(wxWindow& changed) {
    static std::vector<wxWeakRef<wxWindow>> waiting;
    if (waiting.empty()) wxTheApp->CallAfter([] { lay_out_around_all(std::exchange(waiting, {})); });
    waiting.emplace_back(&changed);
}

}  // namespace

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

void Label::show(Text text, const wxRect& box, double pixels) {
    const bool is_unchanged = text == text_ && (text.empty() || (box == box_ && pixels == pixels_));
    if (is_unchanged) return;
    text_ = std::move(text);
    // Text that goes may no longer have a box.
    if (!box.IsEmpty()) box_ = box;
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
    if (appeared_or_went) lay_out_later(*this);
    fit();
}

void Paragraph::fit() {
    // A paragraph this narrow has not been laid out yet, and is measured on one line.
    constexpr int not_laid_out = 40;
    const auto width = GetSize().x > not_laid_out ? std::optional(GetSize().x) : std::nullopt;
    const int height = size_of(text_, platform::text_pixels(), width).y;
    if (height == GetMinSize().y) return;
    SetMinSize({1, height});
    lay_out_later(*this);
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
    lay_out_around_all({&changed});
}

}  // namespace ohhell::ui
