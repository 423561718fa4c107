#pragma once

#include <iosfwd>

#include "db/formats/outgoing_game.hpp"

namespace ohhell {

/// Begins a CSV export.
void write_csv_heading(std::ostream& out);
/// The rows that export_rows() gives.
void write_csv_game(std::ostream& out, const OutgoingGame& outgoing);

}  // namespace ohhell
