#pragma once

#include "db/store/backup/backups.hpp"

namespace ohhell {

/// Checks the copy, keeps what the history holds now, and only then puts the copy in its place. Returns where
/// the old history is kept; nothing if there was none. Throws StoreError or FileError, and then the history
/// is as it was.
std::optional<std::filesystem::path> restore(const std::filesystem::path& history,
                                             const std::filesystem::path& copy);

/// The newest backup that is not damaged, and how many games it has.
[[nodiscard]] std::optional<std::pair<Backup, int>> newest_good_backup(const std::filesystem::path& history,
                                                                       const std::filesystem::path& second);

}  // namespace ohhell
