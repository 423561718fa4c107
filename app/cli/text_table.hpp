#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <vector>

namespace ohhell::cli {

enum class Align : std::uint8_t { left, right };

/// Columns that line up in a terminal, however wide their characters are.
class TextTable {
public:
    explicit TextTable(std::vector<Align> columns) : columns_(std::move(columns)) {}

    void add(std::vector<std::string> row) { rows_.push_back(std::move(row)); }
    void print(std::ostream& out) const;

private:
    std::vector<Align> columns_;
    std::vector<std::vector<std::string>> rows_;
};

}  // namespace ohhell::cli
