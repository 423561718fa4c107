#pragma once

#include <string>

class wxButton;

namespace ohhell::ui::platform {

/// What set_text() has put on the button. While that is empty, the button shows its label.
[[nodiscard]] std::string& markup_on(wxButton& button);

}  // namespace ohhell::ui::platform
