#pragma once

#include "db/formats/files/grid.hpp"
#include "db/formats/files/zipped_xml.hpp"

namespace ohhell {

/// Whether the zip is an OpenDocument file, as LibreOffice saves it.
[[nodiscard]] bool is_open_document(const ZippedXml& zip);

/// Reads an ods file, with each cell as the text that a CSV file would hold. Throws FileError.
void read_open_document(ZippedXml& zip, const TakeWorksheets& take, const Progress& progress = {});

}  // namespace ohhell
