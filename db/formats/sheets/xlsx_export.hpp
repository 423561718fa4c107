#pragma once

#include <memory>

#include "db/formats/outgoing_game.hpp"
#include "db/formats/sheets/sheet_export.hpp"
#include "db/system/atomic_file.hpp"

namespace ohhell {

inline constexpr const char* list_of_games_worksheet = "Games";

/// Writes a workbook with two worksheets: the games, for people to read, and their rounds, for an import.
/// Every member throws FileError.
class XlsxExport {
public:
    XlsxExport(AtomicFile& output, HouseHeadings house);
    ~XlsxExport();
    XlsxExport(const XlsxExport&) = delete;
    XlsxExport& operator=(const XlsxExport&) = delete;

    void add(const OutgoingGame& outgoing);
    /// Completes the file and checks it.
    void finish();

private:
    struct Book;
    std::unique_ptr<Book> book_;
};

}  // namespace ohhell
