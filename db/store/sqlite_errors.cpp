#include "db/store/sqlite_errors.hpp"

#include <SQLiteCpp/Exception.h>
#include <sqlite3.h>

namespace ohhell {

StoreError::Cause cause_of(const SQLite::Exception& error) {
    using Cause = StoreError::Cause;
    // SQLite calls a file that was moved or deleted while open read-only; no change of permissions helps.
    if (error.getExtendedErrorCode() == SQLITE_READONLY_DBMOVED) return Cause::cannot_open;
    constexpr int primary_code = 0xFF;
    switch (error.getErrorCode() & primary_code) {
        case SQLITE_NOTADB: return Cause::not_ours;
        case SQLITE_READONLY:
        case SQLITE_PERM: return Cause::read_only;
        case SQLITE_CANTOPEN: return Cause::cannot_open;
        case SQLITE_FULL: return Cause::disk_full;
        case SQLITE_IOERR:
        case SQLITE_NOMEM: return Cause::disk_failed;
        case SQLITE_BUSY:
        case SQLITE_LOCKED: return Cause::busy;
        // Our SQL never varies, so any other failure means that the tables are not as we wrote them.
        default: return Cause::damaged;
    }
}

}  // namespace ohhell
