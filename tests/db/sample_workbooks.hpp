#pragma once

#include <array>

#include "model/text.hpp"
#include "tests/db/zipped_files.hpp"

namespace ohhell::test {

struct SampleWorksheet {
    std::string name;
    std::string csv;
    bool is_hidden = false;
    /// Counting from 1.
    int hidden_column = 0;
};

inline std::string sample_xlsx(const std::vector<SampleWorksheet>& worksheets) {
    constexpr std::array parts{"xl/0.xml", "xl/1.xml", "xl/2.xml", "xl/3.xml", "xl/4.xml", "xl/5.xml"};
    std::vector<std::pair<const char*, std::string>> all;
    std::string links;
    std::string list;
    for (const auto& [name, csv, is_hidden, hidden_column] : worksheets) {
        const std::string id = std::to_string(all.size());
        links += "<Relationship Id='" + id + "' Target='" + id + ".xml'/>";
        list += "<sheet name='" + name + "' id='" + id + "' state='" +
                (is_hidden ? "veryHidden" : "visible") + "'/>";
        std::string xml = "<w><col hidden='1' min='" + std::to_string(hidden_column) + "' max='" +
                          std::to_string(hidden_column) + "'/>";
        for (const std::string& line : text::split(csv, '\n')) {
            xml += "<row>";
            for (const std::string& cell : text::split(line, ','))
                xml += "<c t='str'><v>" + cell + "</v></c>";
            xml += "</row>";
        }
        all.emplace_back(parts.at(all.size()), xml + "</w>");
    }
    all.emplace_back("xl/_rels/workbook.xml.rels", "<r>" + links + "</r>");
    all.emplace_back("xl/workbook.xml", "<w>" + list + "</w>");
    return zip_of(all);
}

inline std::string sample_ods(const std::vector<SampleWorksheet>& worksheets) {
    std::string xml =
        "<d><style:style style:name='off'><style:table-properties "
        "table:display='false'/></style:style><office:spreadsheet>";
    for (const auto& [name, csv, is_hidden, hidden_column] : worksheets) {
        xml +=
            "<table:table table:name='" + name + "' table:style-name='" + (is_hidden ? "off" : "on") + "'>";
        if (hidden_column > 0)
            xml += "<table:table-column table:number-columns-repeated='" + std::to_string(hidden_column - 1) +
                   "'/><table:table-column table:visibility='collapse'/>";
        for (const std::string& line : text::split(csv, '\n')) {
            xml += "<table:table-row>";
            for (const std::string& cell : text::split(line, ',')) {
                xml += text::whole_number(cell)
                           ? "<table:table-cell office:value-type='float' office:value='" + cell +
                                 "'><text:p>about " + cell + "</text:p>"
                           : "<table:table-cell><office:annotation><text:p>Look!</text:p></"
                             "office:annotation><text:p>" +
                                 cell + "</text:p>";
                xml += "</table:table-cell>";
            }
            xml += "<table:table-cell table:number-columns-repeated='16000'/></table:table-row>";
        }
        xml +=
            "<table:table-row "
            "table:number-rows-repeated='1000000'><table:table-cell/></table:table-row></table:table>";
    }
    return zip_of("content.xml", xml + "</office:spreadsheet></d>");
}

inline std::vector<Numbers> totals_of_all(const ReadGames& read) {
    CHECK(read.report.problems.empty());
    std::vector<Numbers> totals;
    for (const IncomingGame& incoming : read.games) totals.push_back(totals_in(incoming.game));
    return totals;
}

}  // namespace ohhell::test
