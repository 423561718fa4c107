#include "app/session/backup_schedule.hpp"

#include <algorithm>

#include "db/store/backup/backups.hpp"
#include "db/store/game_list.hpp"

namespace ohhell {

BackupSchedule::BackupSchedule(const Database& history, EventLoop& loop)
    : history_(history), finished_(loop), damage_(loop), job_(loop) {}

void BackupSchedule::wait_for_pause() {
    due_in_ = std::max(due_in_, short_delay);
}

void BackupSchedule::time_passed(std::chrono::seconds time, const std::filesystem::path& second_folder) {
    due_in_ -= time;
    if (due_in_ > std::chrono::seconds(0) || is_backing_up()) return;
    due_in_ = usual_interval;

    const auto back_up = [second_folder](Database& history,
                                         const Progress& progress) -> std::optional<DamageFound> {
        // An empty history must not push out the backups of a full one.
        if (count_games(history) == 0) return std::nullopt;
        return back_up_if_changed(history, second_folder, progress);
    };
    const auto done = [this](const std::optional<DamageFound>& damage) {
        finished_.tell(nullptr);
        tell_if_new(damage);
    };
    const auto failed = [this](const std::exception_ptr& error) {
        due_in_ = std::min(due_in_, retry_interval);
        finished_.tell(error);
    };
    job_.start(with_own_connection(history_, back_up), done, failed);
}

void BackupSchedule::tell_if_new(const std::optional<DamageFound>& damage) {
    if (!damage || !damage->verdict.lacks_a_game()) return;
    const Verdict& verdict = damage->verdict;
    if (verdict.bad_games == told_.bad_games && verdict.file_problems == told_.file_problems &&
        verdict.newer_games == told_.newer_games)
        return;
    told_ = verdict;
    damage_.tell(*damage);
}

}  // namespace ohhell
