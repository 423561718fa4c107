#pragma once

#include "app/present/words/message.hpp"
#include "app/session/export.hpp"
#include "app/session/import.hpp"
#include "db/store/backup/restore.hpp"
#include "db/store/backup/verify.hpp"

namespace ohhell {

[[nodiscard]] Message verdict_words(const Verdict& verdict);
/// What a backup has shown to be wrong with the history, and what can be done about it.
[[nodiscard]] Message damage_message(const DamageFound& damage);
/// Why the copy is not restored unless the user insists.
[[nodiscard]] Message damaged_copy_message(const DamagedGamesError& error);
/// What an import did with a game that differs here and in the file. Empty for any other.
[[nodiscard]] std::string difference_text(const ImportedGame& imported);
/// Empty if no game was left out.
[[nodiscard]] std::string left_out_text(const Exported& exported);
[[nodiscard]] std::string backup_reason_text(BackupReason reason);
/// "25 Dec 2026, 19:30"
[[nodiscard]] std::string moment_text(Instant instant);
/// Why the copy at `copy` was not restored.
[[nodiscard]] Message restore_failure_message(const StoreError& error, const std::filesystem::path& copy);

}  // namespace ohhell
