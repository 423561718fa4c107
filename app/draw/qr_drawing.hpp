#pragma once

#include <string>

#include "app/draw/canvas.hpp"

namespace ohhell {

/// Draws the link as a QR code, in the middle of the area. It is black on white in either theme, since not
/// every camera reads the reverse.
void draw_qr_code(Canvas& canvas, const Area& area, const std::string& link);

}  // namespace ohhell
