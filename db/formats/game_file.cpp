#include "db/formats/game_file.hpp"

#include "db/formats/json/json_file.hpp"
#include "db/formats/sheets/score_sheet.hpp"
#include "db/system/read_file.hpp"

namespace ohhell {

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
        read_xlsx_sheet(bytes, file, options, take, contents.report, progress);
        return contents;
    }
    const std::string text = as_text(std::move(bytes), file);
    const std::size_t start = text.find_first_not_of(" \t\n");
    const bool is_json = start != std::string::npos &&
                         (text[start] == '{' || (text[start] == '[' && file.extension() == ".json"));
    if (is_json) {
        read_json_file(text, file, options, take, contents, progress);
    } else {
        read_csv_sheet(text, options, take, contents.report, progress);
    }
    return contents;
}

}  // namespace ohhell
