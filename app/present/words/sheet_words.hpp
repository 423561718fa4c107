#pragma once

#include <cstdint>
#include <string>

#include "db/formats/sheets/sheet_note.hpp"

namespace ohhell {

enum class Advice : std::uint8_t { none, about_flags };

/// The message, after the file, the line and the round that it is about.
[[nodiscard]] std::string sheet_note_text(const std::string& file, const SheetNote& note,
                                          Advice advice = Advice::about_flags);

[[nodiscard]] std::string date_problem_text(DateProblem problem, const std::string& found);

}  // namespace ohhell
