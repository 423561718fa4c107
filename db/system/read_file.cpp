#include "db/system/read_file.hpp"

#include <wx/convauto.h>
#include <wx/string.h>
#include <algorithm>
#include <array>
#include <cstdio>
#include <optional>
#include <string_view>
#include <utility>

#include "db/system/disk.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

namespace fs = std::filesystem;
using Cause = FileError::Cause;

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// Nothing if wxConvAuto cannot read the bytes.
std::optional<DecodedText> to_utf8(std::string bytes) {
    if (bytes.empty()) return DecodedText{};
    const wxConvAuto decoder(wxFONTENCODING_CP1252);
    // With no destination it only checks the bytes. That spares UTF-8 a wide copy of four times its size.
    if (decoder.ToWChar(nullptr, 0, bytes.data(), bytes.size()) == wxCONV_FAILED) return std::nullopt;
    if (decoder.IsUTF8()) return DecodedText{std::move(bytes)};
    // The file says that it is UTF-8, so it is damaged, and Windows-1252 would garble all its accents.
    if (bytes.starts_with(byte_order_mark)) return std::nullopt;

    const wxString wide(bytes.data(), decoder, bytes.size());
    // UTF-32 can hold numbers that are not characters, and wxWidgets asserts when it is asked to encode one.
    constexpr wxUniChar::value_type last_character = 0x10FFFF;
    for (const wxUniChar character : wide) {
        if (character.GetValue() > last_character) return std::nullopt;
        // Windows turns the bytes that Windows-1252 does not use into these control characters.
        const bool is_unused = character.GetValue() >= 0x80 && character.GetValue() < 0xA0;
        if (is_unused && decoder.IsUsingFallbackEncoding()) return std::nullopt;
    }
    // On Windows, half a surrogate pair gets this far, and then gives nothing.
    std::string utf8 = wide.utf8_string();
    if (utf8.empty() && !wide.empty()) return std::nullopt;
    return DecodedText{std::move(utf8), decoder.IsUsingFallbackEncoding()};
}

void remove_marks_and_padding(std::string& text) {
    std::size_t start = 0;
    while (std::string_view(text).substr(start).starts_with(byte_order_mark)) start += byte_order_mark.size();
    text.erase(0, start);
    // Some programs pad a file with zeros, or end it with DOS's end-of-file mark.
    while (text.ends_with('\0') || text.ends_with('\x1A')) text.pop_back();
}

/// Turns "\r", "\r\n" and "\r\r\n" into "\n".
void unify_line_ends(std::string& text) {
    std::size_t kept = std::min(text.find('\r'), text.size());
    for (std::size_t i = kept; i < text.size(); ++i) {
        if (text[i] != '\r') {
            text[kept++] = text[i];
            continue;
        }
        const std::string_view rest = std::string_view(text).substr(i);
        if (!rest.starts_with("\r\n") && !rest.starts_with("\r\r\n")) text[kept++] = '\n';
    }
    text.resize(kept);
}

}  // namespace

std::string read_bytes(const fs::path& file, std::size_t most_bytes) {
    std::string bytes;
    std::error_code no_size;  // A pipe has no size, so the limit is also checked while reading.
    if (const auto size = fs::file_size(file, no_size); !no_size) {
        if (size > most_bytes) throw FileError(Cause::too_large, file, {}, most_bytes);
        bytes.reserve(size);
    }
    const CFile in = open_to_read(file);
    if (!in) throw FileError(Cause::cannot_read, file, last_system_error());
    std::array<char, BUFSIZ> block{};
    while (std::feof(in.get()) == 0) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), in.get()));
        if (std::ferror(in.get()) != 0) throw FileError(Cause::cannot_read, file, last_system_error());
        if (bytes.size() > most_bytes) throw FileError(Cause::too_large, file, {}, most_bytes);
    }
    return bytes;
}

DecodedText decode_text(std::string bytes, const fs::path& file) {
    std::optional<DecodedText> decoded = to_utf8(std::move(bytes));
    if (!decoded) throw FileError(Cause::not_text, file);
    std::string& utf8 = decoded->text;
    remove_marks_and_padding(utf8);
    // Text holds no zeros, but a binary file does, and so does UTF-16 without a byte-order mark. wxWidgets
    // also lets a few sequences pass that are not valid UTF-8.
    if (utf8.find('\0') != std::string::npos || !text::is_utf8(utf8)) throw FileError(Cause::not_text, file);
    unify_line_ends(utf8);
    return std::move(*decoded);
}

std::string as_text(std::string bytes, const fs::path& file) {
    return decode_text(std::move(bytes), file).text;
}

std::string read_text_file(const fs::path& file, std::size_t most_bytes) {
    return as_text(read_bytes(file, most_bytes), file);
}

}  // namespace ohhell
