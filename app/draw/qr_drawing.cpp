#include "app/draw/qr_drawing.hpp"

#include <qrcodegen/qrcodegen.h>
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <stdexcept>

namespace ohhell {

void draw_qr_code(Canvas& canvas, const Area& area, const std::string& link) {
    std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX> code{};
    std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX> scratch{};
    if (!qrcodegen_encodeText(link.c_str(), scratch.data(), code.data(), qrcodegen_Ecc_MEDIUM,
                              qrcodegen_VERSION_MIN, qrcodegen_VERSION_MAX, qrcodegen_Mask_AUTO, true))
        throw std::length_error("the link does not fit in a QR code");

    // The standard asks for a blank border of four squares. Whole pixels keep the edges sharp.
    constexpr int border = 4;
    const int squares = qrcodegen_getSize(code.data());
    const double square = std::floor(std::min(area.width, area.height) / (squares + 2 * border));
    const double side = square * squares;
    const Area marks{std::floor(area.centre().x - side / 2), std::floor(area.centre().y - side / 2), side,
                     side};
    canvas.fill(marks.inset(-border * square), ColourRole::white);
    for (int y = 0; y < squares; ++y) {
        for (int x = 0; x < squares; ++x) {
            if (qrcodegen_getModule(code.data(), x, y))
                canvas.fill({marks.x + x * square, marks.y + y * square, square, square},
                            ColourRole::card_black);
        }
    }
}

}  // namespace ohhell
