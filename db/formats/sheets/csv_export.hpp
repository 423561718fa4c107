#pragma once

#include <iosfwd>

#include "db/formats/outgoing_game.hpp"
#include "db/formats/sheets/sheet_export.hpp"

namespace ohhell {

/// Begins a CSV export.
void write_csv_heading(std::ostream& out, const HouseHeadings& house);
/// The rows that export_rows() gives.
void write_csv_game(std::ostream& out, const OutgoingGame& outgoing, const HouseHeadings& house);

}  // namespace ohhell
