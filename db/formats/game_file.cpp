#include "db/formats/game_file.hpp"

#include "db/formats/json/json_file.hpp"
#include "db/formats/spreadsheets/spreadsheet_file.hpp"
#include "db/system/read_file.hpp"

namespace ohhell {
namespace {

bool is_markup(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\n");
    return first != std::string_view::npos && text[first] == '<' &&
           text[text.find_last_not_of(" \t\n")] == '>';
}

}  // namespace

FileContents read_game_file(const std::filesystem::path& file, const SheetOptions& options,
                            const TakeGame& take, const Progress& progress) {
    return read_game_bytes(read_bytes(file, limits::sheet_file_bytes), file, options, take, progress);
}

FileContents read_game_bytes(std::string bytes, const std::filesystem::path& file,
                             const SheetOptions& options, const TakeGame& take, const Progress& progress) {
    FileContents contents;
    // Excel before 2007, or a workbook with a password.
    if (bytes.starts_with("\xD0\xCF\x11\xE0")) throw FileError(FileError::Cause::not_xlsx, file, "xls");
    if (bytes.starts_with("PK\3\4")) {
        read_workbook_file(bytes, file, options, take, contents, progress);
        return contents;
    }
    auto [text, encoding_assumed] = decode_text(std::move(bytes), file);
    if (encoding_assumed) contents.report.note({0, sheet_note::EncodingAssumed{}});
    const std::size_t start = text.find_first_not_of(" \t\n");
    const bool is_json = start != std::string::npos &&
                         (text[start] == '{' || (text[start] == '[' && file.extension() == ".json"));
    if (is_json) {
        read_json_file(text, file, options, take, contents, progress);
    } else if (is_markup(text)) {
        contents.report.problem({0, sheet_note::UnknownXml{}});
    } else {
        read_csv_file(std::move(text), file, options, take, contents, progress);
    }
    return contents;
}

}  // namespace ohhell
