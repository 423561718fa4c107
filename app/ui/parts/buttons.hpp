#pragma once

#include <functional>
#include <string>

#include <wx/button.h>

#include "app/ui/parts/styled_text.hpp"

namespace ohhell::ui {

enum class Look : std::uint8_t { ordinary, primary, quiet, chip, bid_key, tricks_key, suit, chosen_suit };

/// A button in a form, as large as its label needs.
wxButton* make_button(wxWindow* parent, const std::string& label, std::function<void()> pressed,
                      Look look = Look::ordinary);

/// Gives a button from make_button() another label, and the width for it.
void relabel(wxButton& button, const std::string& label, Look look = Look::ordinary);

/// A button whose text fits the box that it is given. It never takes the focus, since on the Game page
/// Enter and Space have their own meanings and every button has its key.
class FittedButton : public wxButton {
public:
    FittedButton(wxWindow* parent, std::function<void()> pressed);

    /// With no text it is hidden.
    void show(Text text, Look look = Look::ordinary);
    void place(const wxRect& box, double pixels);

private:
    void fit();

    Text text_;
    Look look_ = Look::ordinary;
    double pixels_ = 0;
};

}  // namespace ohhell::ui
