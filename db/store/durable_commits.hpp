#pragma once

namespace ohhell {

/// SQLite commits by deleting its journal. On Linux it then flushes the folder, and on Windows it does not.
/// So after a power cut the journal could be back, and would undo an entry that had been shown. This adds the
/// missing flush. Call it before opening a history; only the first call does anything.
void make_commits_durable();

}  // namespace ohhell
