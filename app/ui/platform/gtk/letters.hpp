#pragma once

#include <string>

namespace ohhell::ui::platform {

/// Has another thread hint and draw those of these letters that are new in this size. Cairo keeps the
/// results, and a label finds them ready. That opens the Game page about 25 ms sooner.
void prepare_letters(const std::string& words, double pixels, bool bold);

}  // namespace ohhell::ui::platform
