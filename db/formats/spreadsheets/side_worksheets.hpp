#pragma once

#include <deque>

#include "db/formats/spreadsheets/worksheet.hpp"

namespace ohhell {

/// Empties each worksheet that has only a side table for the games on the others, and gives it a note.
void skip_side_worksheets(std::deque<Worksheet>& worksheets);

}  // namespace ohhell
