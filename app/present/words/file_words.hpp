#pragma once

#include "app/present/words/message.hpp"
#include "app/session/export.hpp"
#include "db/store/backup/backups.hpp"
#include "db/store/backup/verify.hpp"

namespace ohhell {

[[nodiscard]] Message verdict_words(const Verdict& verdict);
/// Empty if no game was left out.
[[nodiscard]] std::string left_out_text(const Exported& exported);
[[nodiscard]] std::string backup_reason_text(BackupReason reason);
/// "25 Dec 2026, 19:30"
[[nodiscard]] std::string moment_text(Instant instant);
/// Why the copy at `copy` was not restored.
[[nodiscard]] Message restore_failure_message(const StoreError& error, const std::filesystem::path& copy);

}  // namespace ohhell
