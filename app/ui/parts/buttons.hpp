#pragma once

#include <functional>
#include <string>

#include <wx/button.h>

#include "app/ui/parts/styled_text.hpp"
#include "app/ui/platform/looks.hpp"

namespace ohhell::ui {

/// A button in a form, as large as its label needs.
wxButton* make_button(wxWindow* parent, const std::string& label, std::function<void()> pressed,
                      Look look = Look::ordinary);

/// A square button in a player's colour.
wxButton* make_swatch(wxWindow* parent, PlayerColour colour, std::function<void()> pressed);

/// Changes the label of a button from make_button(), and its width to match.
void relabel(wxButton& button, const std::string& label, Look look = Look::ordinary);

/// Tints a button to show that what it stands for, such as a filter, is switched on.
void set_highlighted(wxButton& button, bool highlighted);

/// A button whose text fits the box that it is given.
class FittedButton : public wxButton {
public:
    /// During a round a button must not take the focus, since Enter and Space have their own meanings.
    enum class Focus : std::uint8_t { refused, taken };

    FittedButton(wxWindow* parent, std::function<void()> pressed, Focus focus = Focus::refused);

    /// With no text it is hidden.
    void show(Text text, Look look = Look::ordinary);
    /// `pixels` is the size of the text if there is room for it.
    void place(const wxRect& box, double pixels);

private:
    void fit();

    Text text_;
    Look look_ = Look::ordinary;
    double pixels_ = 0;
};

}  // namespace ohhell::ui
