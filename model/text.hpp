#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// All text in the program is UTF-8.
namespace ohhell::text {

[[nodiscard]] bool is_utf8(std::string_view bytes);
[[nodiscard]] bool has_control_characters(std::string_view text);

/// Whether the text begins with a letter of any alphabet.
[[nodiscard]] bool starts_with_letter(std::string_view text);

/// Text within the limit for a note. It may have several lines.
[[nodiscard]] bool is_note(std::string_view text);

/// Half a surrogate pair comes back as U+FFFD.
[[nodiscard]] std::string from_utf16(std::u16string_view units);

/// Each character on its own. A byte that is not UTF-8 comes back as U+FFFD.
[[nodiscard]] std::vector<std::string> characters(std::string_view text);
[[nodiscard]] std::size_t length(std::string_view text);

/// Composed (NFC), with no space at either end and every run of spaces of any kind made one.
[[nodiscard]] std::string tidy(std::string_view text);

/// Equal for texts that differ only in letter case, spacing, Unicode form or marks that print nothing.
[[nodiscard]] std::string fold(std::string_view text);

/// Folded, without accents, and with only its letters and digits: "Tricks taken:" is "trickstaken".
[[nodiscard]] std::string skeleton(std::string_view text);

[[nodiscard]] std::string capitalised(std::string_view text);

/// At most `most` characters, the last of them an ellipsis if any were cut.
[[nodiscard]] std::string shortened(std::string_view text, std::size_t most);

/// The parts between the separators, empty ones too.
[[nodiscard]] std::vector<std::string> split(std::string_view text, char separator);

/// Columns that the text takes in a terminal.
[[nodiscard]] std::size_t terminal_width(std::string_view text);

/// A whole number as people type it: "7", "+7", "−7" or a spreadsheet's "7.0".
[[nodiscard]] std::optional<int> whole_number(std::string_view text);

/// The candidate that the fewest edits turn `word` into; the first, if several tie. Empty if none is near
/// enough to be what was meant.
[[nodiscard]] std::string nearest(std::string_view word, const std::vector<std::string>& candidates);

/// Whether a stored word that is none of the `known` ones could be a keyword of a later release, rather than
/// a known one with a damaged byte. A keyword is made of small ASCII letters, digits, '-', '_' and '.'.
[[nodiscard]] bool is_new_keyword(std::string_view word, const std::vector<std::string>& known);

}  // namespace ohhell::text
