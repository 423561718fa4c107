#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "db/formats/files/grid.hpp"
#include "db/formats/files/zipped_xml.hpp"

namespace ohhell {

/// An xlsx file, with each cell as the text that a CSV file would hold. Throws FileError.
class Workbook {
public:
    /// `zip` must outlive this.
    explicit Workbook(ZippedXml& zip);

    void read(const TakeWorksheets& take, const Progress& progress = {});

private:
    struct Worksheet {
        std::string name;
        std::string part;
        bool is_hidden = false;
    };
    class RowReader;
    class TextCollector;

    void read_worksheet_list();
    void read_strings();
    void read_styles();

    [[nodiscard]] std::string cell_text(std::string_view type, std::size_t style, std::string value) const;
    [[nodiscard]] std::string decoded(std::string text) const;

    ZippedXml& zip_;
    std::vector<Worksheet> worksheets_;
    std::vector<std::string> strings_;
    /// Whether each style, by its number, shows a number as a date.
    std::vector<bool> shows_date_;
    bool counts_from_1904_ = false;
    /// The text of all cells so far. It has a limit, because a small file may use one long string in millions
    /// of cells.
    std::size_t text_bytes_ = 0;
};

}  // namespace ohhell
