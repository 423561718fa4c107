#include "app/present/reading_order.hpp"

#include <algorithm>
#include <cstddef>

namespace ohhell {
namespace {

struct EncodedCharacter {
    std::string_view bytes;
    char32_t code = 0;
};

/// The text is UTF-8, and is not empty.
EncodedCharacter first_character_of(std::string_view text) {
    const auto byte = [text](std::size_t place) -> char32_t {
        return static_cast<unsigned char>(text[place]);
    };
    std::size_t length = 1;
    while (length < std::min<std::size_t>(text.size(), 4) && (byte(length) & 0xC0U) == 0x80U) ++length;
    char32_t code = length == 1 ? byte(0) : byte(0) & (0x7FU >> length);
    for (std::size_t place = 1; place < length; ++place) code = (code << 6U) | (byte(place) & 0x3FU);
    return {text.substr(0, length), code};
}

/// The marks, embeddings, overrides and isolates of Unicode's bidirectional algorithm.
bool steers_direction(char32_t code) {
    return code == 0x061C || code == 0x200E || code == 0x200F || (code >= 0x202A && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

/// The blocks that Unicode sets aside for such scripts.
bool runs_right_to_left(char32_t code) {
    return (code >= 0x0590 && code <= 0x08FF) || (code >= 0xFB1D && code <= 0xFDFF) ||
           (code >= 0xFE70 && code <= 0xFEFC) || (code >= 0x10800 && code <= 0x10FFF) ||
           (code >= 0x1E800 && code <= 0x1EFFF);
}

/// What may stand between the letters of one name: a space, a hyphen, an apostrophe, or an invisible joiner.
bool continues_a_name(char32_t code) {
    return code == U' ' || code == U'-' || code == U'\'' || code == 0x200C || code == 0x200D;
}

}  // namespace

// Left-to-right marks rather than isolates, because Pango takes a line's direction from its first letter,
// even if that is inside an isolate.
std::string in_reading_order(std::string_view text) {
    constexpr std::string_view mark = "\u200E";
    std::string shown;
    // Where the last right-to-left letter ends in `shown`, while its name may still go on. Otherwise 0.
    std::size_t name_end = 0;
    const auto end_name = [&] {
        if (name_end > 0) shown.insert(name_end, mark);
        name_end = 0;
    };
    while (!text.empty()) {
        const auto [bytes, code] = first_character_of(text);
        text.remove_prefix(bytes.size());
        if (steers_direction(code)) continue;
        if (runs_right_to_left(code)) {
            if (name_end == 0) shown += mark;
            name_end = shown.size() + bytes.size();
        } else if (!continues_a_name(code)) {
            end_name();
        }
        shown += bytes;
    }
    end_name();
    return shown;
}

}  // namespace ohhell
