#include "app/draw/fonts.hpp"

namespace ohhell {

// Pango finds the desktop's fonts by itself.
void load_fonts() {}

}  // namespace ohhell
