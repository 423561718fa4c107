#pragma once

#include <wx/stattext.h>

#include "app/ui/parts/styled_text.hpp"

namespace ohhell::ui {

/// A line or two of text in a box. It shrinks to fit, and is cut short only when it would get too small to
/// read.
class Label : public wxStaticText {
public:
    explicit Label(wxWindow* parent, wxAlignment alignment = wxALIGN_CENTRE_HORIZONTAL);

    void show(Text text);
    /// `pixels` is the size of the text if there is room for it.
    void place(const wxRect& box, double pixels);
    /// Both at once, which is quicker.
    void show(Text text, const wxRect& box, double pixels);

private:
    void fit();

    Text text_;
    wxRect box_;
    double pixels_ = 0;
};

/// Text in a form. It wraps to the width that its sizer gives it, and asks for the height that takes.
class Paragraph : public wxStaticText {
public:
    explicit Paragraph(wxWindow* parent, Text text = {});

    /// With no text it takes no room.
    void show(Text text);

private:
    void fit();

    Text text_;
};

/// One line of text in a form, as wide as it needs.
wxStaticText* make_caption(wxWindow* parent, const Text& text);
wxStaticText* make_heading(wxWindow* parent, const std::string& text);

/// Lays a form out again after `changed` has been shown, hidden or has changed its size.
void lay_out_around(wxWindow& changed);

}  // namespace ohhell::ui
