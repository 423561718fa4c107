#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

#include "db/system/file_error.hpp"

namespace ohhell {

// These throw FileError.

[[nodiscard]] std::string read_bytes(const std::filesystem::path& file, std::size_t most_bytes);

/// The text as UTF-8, with "\n" at the end of each line. The bytes may be UTF-8, Windows-1252, or UTF-16 or
/// UTF-32 with a byte-order mark. `file` is only named in the error.
[[nodiscard]] std::string as_text(std::string bytes, const std::filesystem::path& file);

struct DecodedText {
    std::string text;
    /// The bytes were in no form of Unicode, so they were taken to be Windows-1252.
    bool encoding_assumed = false;
};
/// The same, and whether the encoding is only a guess.
[[nodiscard]] DecodedText decode_text(std::string bytes, const std::filesystem::path& file);

/// read_bytes() and then as_text().
[[nodiscard]] std::string read_text_file(const std::filesystem::path& file, std::size_t most_bytes);

}  // namespace ohhell
