#include "db/formats/sheets/csv_export.hpp"

#include <ostream>
#include <string>

#include "db/formats/files/csv.hpp"

namespace ohhell {

void write_csv_heading(std::ostream& out, const HouseHeadings& house) {
    // Without the byte-order mark, Excel reads Zoë as ZoÃ«.
    out << "\xEF\xBB\xBF";
    for (std::size_t i = 0; i < export_columns; ++i)
        out << (i == 0 ? "" : ",") << name_of(static_cast<Column>(i));
    for (const std::string& heading : house) out << ',' << heading;
    out << '\n';
}

void write_csv_game(std::ostream& out, const OutgoingGame& outgoing, const HouseHeadings& house) {
    std::string text;
    for (const ExportRow& row : export_rows(outgoing, house)) {
        for (const ExportCell& cell : row) {
            if (const auto* number = std::get_if<int>(&cell)) text += std::to_string(*number);
            if (const auto* words = std::get_if<std::string>(&cell)) text += csv_cell(*words);
            text += &cell == &row.back() ? '\n' : ',';
        }
    }
    out << text;
}

}  // namespace ohhell
