#pragma once

#include <string>

#include <tl/expected.hpp>

#include "app/draw/printout.hpp"

class wxWindow;

namespace ohhell::ui::platform {

/// Prints through the desktop's print dialog, on the paper chosen there. If that fails, it returns the
/// system's reason. Cancelling is not a failure.
[[nodiscard]] tl::expected<void, std::string> print(wxWindow& parent, const std::string& title,
                                                    const Printout& printout);

}  // namespace ohhell::ui::platform
