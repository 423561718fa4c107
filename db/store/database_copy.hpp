#pragma once

#include "db/system/atomic_file.hpp"
#include "db/system/progress.hpp"

namespace SQLite {
class Database;
}

namespace ohhell {

/// Copies a database a few pages at a time, so that a window can save an entry in between. Throws
/// SQLite::Exception.
void copy_pages(SQLite::Database& from, SQLite::Database& to, const Progress& progress = {});

/// Copies the history at `history` into `output`, and checks the copy. Throws StoreError if it is
/// damaged, and FileError if `output` cannot be written.
void copy_checked(const std::filesystem::path& history, const AtomicFile& output,
                  const Progress& progress = {});

}  // namespace ohhell
