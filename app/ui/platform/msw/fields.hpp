#pragma once

class wxChoice;
class wxControl;
class wxGauge;
class wxTextCtrl;
class wxWindow;

/// Our look for the controls of a form. Each is called once, as the control is made.
namespace ohhell::ui::platform {

void dress_text_field(wxTextCtrl& field);
void dress_choice(wxChoice& choice);
void dress_check_box(wxControl& box);
void dress_radio_button(wxControl& button);
void dress_gauge(wxGauge& gauge);

/// Paints the outermost pixel of a window that has a border and scroll bars.
void draw_line_around(wxWindow& window);

}  // namespace ohhell::ui::platform
