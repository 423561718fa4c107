#include "app/cli/text_table.hpp"

#include <algorithm>
#include <ostream>

#include "model/text.hpp"

namespace ohhell::cli {

void TextTable::print(std::ostream& out) const {
    std::vector<std::size_t> widths(columns_.size());
    for (const auto& row : rows_) {
        for (std::size_t i = 0; i < row.size(); ++i)
            widths.at(i) = std::max(widths.at(i), text::terminal_width(row[i]));
    }
    for (const auto& row : rows_) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i) {
            if (widths[i] == 0) continue;
            const std::string padding(widths[i] - text::terminal_width(row[i]), ' ');
            line += (columns_[i] == Align::left ? row[i] + padding : padding + row[i]) + "  ";
        }
        out << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
    }
}

}  // namespace ohhell::cli
