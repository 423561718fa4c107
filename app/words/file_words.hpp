#pragma once

#include "app/words/complaint.hpp"
#include "db/backup/backups.hpp"
#include "db/backup/verify.hpp"
#include "db/export/export.hpp"

namespace ohhell {

[[nodiscard]] Complaint verdict_words(const Verdict& verdict);
/// Empty if no game was left out.
[[nodiscard]] std::string left_out_text(const Exported& exported);
[[nodiscard]] std::string occasion_text(Occasion occasion);
/// "25 Dec 2026, 19:30"
[[nodiscard]] std::string moment_text(Instant instant);
/// Why the copy at `copy` was not restored.
[[nodiscard]] Complaint restore_complaint(const StoreError& error, const std::filesystem::path& copy);

}  // namespace ohhell
