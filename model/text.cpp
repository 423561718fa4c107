#include "model/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <limits>
#include <memory>
#include <new>
#include <numeric>

#include "model/limits.hpp"

namespace ohhell::text {
namespace {

using CodePoint = utf8proc_int32_t;
constexpr CodePoint replacement = 0xFFFD;

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Takes the first character off `rest`; a byte that is not UTF-8 gives -1.
CodePoint take(std::string_view& rest) {
    CodePoint point = -1;
    const auto used = utf8proc_iterate(bytes_of(rest), std::ssize(rest), &point);
    rest.remove_prefix(used > 0 ? static_cast<std::size_t>(used) : 1);
    return used > 0 ? point : -1;
}

std::vector<CodePoint> decode(std::string_view text) {
    std::vector<CodePoint> points;
    while (!text.empty()) {
        const CodePoint point = take(text);
        points.push_back(point < 0 ? replacement : point);
    }
    return points;
}

std::string encode(CodePoint point) {
    std::array<utf8proc_uint8_t, 4> buffer{};
    const auto size = static_cast<std::size_t>(utf8proc_encode_char(point, buffer.data()));
    return {reinterpret_cast<const char*>(buffer.data()), size};
}

bool is_space(CodePoint point) {
    const auto category = utf8proc_category(point);
    return (point >= '\t' && point <= '\r') || category == UTF8PROC_CATEGORY_ZS ||
           category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

/// Zero-width spaces and byte-order marks come along with pasted text, and would make one name look like two.
bool is_invisible(CodePoint point) {
    return point == 0x200B || point == 0xFEFF;
}

std::string mapped(std::string_view utf8, int options) {
    utf8proc_uint8_t* result = nullptr;
    const auto size =
        utf8proc_map(bytes_of(utf8), std::ssize(utf8), &result,
                     static_cast<utf8proc_option_t>(options));  // NOLINT(*EnumCastOutOfRange): flags
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(result, &std::free);
    if (size < 0) throw std::bad_alloc();
    return {result, result + size};
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

/// A longer word may have more slips in it. A word that was cut short, or has a word added, is near too.
bool is_near(std::string_view typed, std::string_view known, std::size_t edits) {
    const std::size_t shorter = std::min(typed.size(), known.size());
    if (shorter >= 3 && (typed.starts_with(known) || known.starts_with(typed))) return true;
    const bool has_letters_swapped = edits == 2 && std::ranges::is_permutation(typed, known);
    return has_letters_swapped || edits <= std::max(typed.size(), known.size()) / 3;
}

}  // namespace

bool is_utf8(std::string_view bytes) {
    while (!bytes.empty()) {
        const auto* const ascii_end =
            std::ranges::find_if(bytes, [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; });
        bytes.remove_prefix(static_cast<std::size_t>(ascii_end - bytes.begin()));
        if (!bytes.empty() && take(bytes) < 0) return false;
    }
    return true;
}

bool has_control_characters(std::string_view text) {
    return std::ranges::any_of(
        decode(text), [](CodePoint point) { return utf8proc_category(point) == UTF8PROC_CATEGORY_CC; });
}

bool starts_with_letter(std::string_view text) {
    const auto category = utf8proc_category(text.empty() ? replacement : take(text));
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

std::string from_utf16(std::u16string_view units) {
    const auto is_half = [&](std::size_t i, int first) {
        return i < units.size() && (units[i] & 0xFC00) == first;
    };
    constexpr int high = 0xD800;
    constexpr int low = 0xDC00;
    std::string text;
    for (std::size_t i = 0; i < units.size(); ++i) {
        utf8proc_int32_t code = is_half(i, high) || is_half(i, low) ? 0xFFFD : units[i];
        if (is_half(i, high) && is_half(i + 1, low)) {
            code = 0x10000 + (units[i] - high) * 0x400 + (units[i + 1] - low);
            ++i;
        }
        std::array<utf8proc_uint8_t, 4> bytes{};
        text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(code, bytes.data()));
    }
    return text;
}

std::vector<std::string> characters(std::string_view text) {
    std::vector<std::string> result;
    for (const CodePoint point : decode(text)) result.push_back(encode(point));
    return result;
}

std::size_t length(std::string_view text) {
    return decode(text).size();
}

std::string tidy(std::string_view text) {
    std::string result;
    bool space_due = false;
    for (const CodePoint point : decode(text)) {
        if (is_space(point)) {
            space_due = !result.empty();
        } else if (!is_invisible(point)) {
            if (space_due) result += ' ';
            space_due = false;
            result += encode(point);
        }
    }
    return mapped(result, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
}

std::string fold(std::string_view text) {
    std::string tidied = tidy(text);
    // Nearly every cell of a score sheet is ASCII, for which lower case is all there is to do.
    if (std::ranges::all_of(tidied, [](unsigned char byte) { return byte < 0x80; })) {
        for (char& byte : tidied) byte = static_cast<char>(utf8proc_tolower(byte));
        return tidied;
    }
    constexpr int options =
        UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
    // Tidied again, since dropping an invisible mark may leave a space at either end.
    return tidy(mapped(tidied, options));
}

std::string capitalised(std::string_view text) {
    if (text.empty()) return {};
    const CodePoint first = take(text);
    return encode(first < 0 ? replacement : utf8proc_totitle(first)).append(text);
}

std::string shortened(std::string_view text, std::size_t most) {
    if (most == 0) return {};
    const auto points = decode(text);
    const bool cut = points.size() > most;
    std::string result;
    for (std::size_t i = 0; i < (cut ? most - 1 : points.size()); ++i) result += encode(points[i]);
    return cut ? result + "…" : result;
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts(1);
    for (const char byte : text) {
        if (byte == separator) {
            parts.emplace_back();
        } else {
            parts.back() += byte;
        }
    }
    return parts;
}

std::size_t terminal_width(std::string_view text) {
    std::size_t width = 0;
    for (const CodePoint point : decode(text)) width += static_cast<std::size_t>(utf8proc_charwidth(point));
    return width;
}

std::optional<int> whole_number(std::string_view text) {
    // Folding reads full-width digits, but it would also make 102 of "10²".
    const auto is_other_numeral = [](CodePoint point) {
        return utf8proc_category(point) == UTF8PROC_CATEGORY_NO;
    };
    if (std::ranges::any_of(decode(text), is_other_numeral)) return std::nullopt;
    std::string digits = fold(text);
    for (const std::string_view minus : {"−", "–"}) {
        if (digits.starts_with(minus)) digits = "-" + digits.substr(minus.size());
    }
    if (digits.starts_with('+') && !digits.starts_with("+-")) digits = digits.substr(1);
    // Not ".000": that is a thousand in half of Europe.
    for (const std::string_view fraction : {".0", ",0", ".00", ",00"}) {
        if (digits.ends_with(fraction)) {
            digits = digits.substr(0, digits.size() - fraction.size());
            break;
        }
    }
    int number = 0;
    const char* const end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, number);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return number;
}

std::string nearest(std::string_view word, const std::vector<std::string>& candidates) {
    const std::string wanted = fold(word);
    std::string best;
    std::size_t fewest = std::numeric_limits<std::size_t>::max();
    for (const std::string& candidate : candidates) {
        const std::string known = fold(candidate);
        if (const std::size_t edits = edit_distance(wanted, known);
            edits < fewest && is_near(wanted, known, edits)) {
            fewest = edits;
            best = candidate;
        }
    }
    return best;
}

bool is_new_keyword(std::string_view word, const std::vector<std::string>& known) {
    constexpr std::string_view keyword_characters = "abcdefghijklmnopqrstuvwxyz0123456789-_.";
    if (word.empty() || word.size() > limits::name_length ||
        word.find_first_not_of(keyword_characters) != std::string_view::npos) {
        return false;
    }
    return std::ranges::none_of(known, [&](const std::string& each) {
        return each.size() == word.size() && edit_distance(each, word) <= 1;
    });
}

bool is_note(std::string_view text) {
    return is_utf8(text) && length(text) <= limits::note_length && !has_control_characters(tidy(text));
}

std::string skeleton(std::string_view text) {
    std::string letters;
    for (const CodePoint point : decode(mapped(fold(text), UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK))) {
        const auto category = utf8proc_category(point);
        if ((category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) ||
            category == UTF8PROC_CATEGORY_ND)
            letters += encode(point);
    }
    return letters;
}

}  // namespace ohhell::text
