#pragma once

#include <optional>
#include <string>
#include "app/ui/page.hpp"

namespace ohhell::ui {

// Each returns a notice that says what it has done, or nothing if the user has cancelled.

[[nodiscard]] std::string copy_picture(Shell& shell, const Ending& ending);
[[nodiscard]] std::string save_picture(wxWindow* parent, Shell& shell, const Ending& ending,
                                       const SavedGame& saved);

/// The ending `in_view`, or if that is null the game's own. Nothing if the user will not wait for it.
[[nodiscard]] std::optional<Ending> ending_to_share(wxWindow* parent, Shell& shell, const SavedGame& saved,
                                                    const Ending* in_view);

}  // namespace ohhell::ui
