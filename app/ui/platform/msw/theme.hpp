#pragma once

class wxWindow;

namespace ohhell::ui::platform {

/// Has Windows draw the title bar or the scroll bars of this window in our shade, as far as it can.
void follow_shade(wxWindow& window);

}  // namespace ohhell::ui::platform
