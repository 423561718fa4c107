#pragma once

#include <memory>

#include "db/store/games.hpp"
#include "db/system/text_file.hpp"

namespace ohhell {

/// A workbook with a worksheet of the games, to look at, and one of their rounds, which an import reads.
class XlsxExport {
public:
    explicit XlsxExport(const AtomicFile& draft);
    ~XlsxExport();
    XlsxExport(const XlsxExport&) = delete;
    XlsxExport& operator=(const XlsxExport&) = delete;

    void add(const SavedGame& saved);
    /// Throws FileError.
    void finish();

private:
    struct Book;
    const AtomicFile& draft_;
    std::unique_ptr<Book> book_;
};

}  // namespace ohhell
