#include "app/session/backup_schedule.hpp"

#include <algorithm>

#include "db/store/backup/backups.hpp"
#include "db/store/game_list.hpp"

namespace ohhell {

BackupSchedule::BackupSchedule(const Database& history, EventLoop& loop)
    : finished_(loop), job_(history, loop) {}

void BackupSchedule::time_passed(std::chrono::seconds time, const std::filesystem::path& second_folder) {
    due_in_ -= time;
    if (due_in_ > std::chrono::seconds(0) || is_backing_up()) return;
    due_in_ = usual_interval;

    const auto back_up = [second_folder](Database& history, const Progress& progress) {
        // An empty history must not push out the backups of a full one.
        if (count_games(history) > 0) back_up_if_changed(history, second_folder, progress);
    };
    const auto failed = [this](const std::exception_ptr& error) {
        due_in_ = std::min(due_in_, retry_interval);
        finished_.tell(error);
    };
    job_.start(back_up, [this] { finished_.tell(nullptr); }, failed);
}

}  // namespace ohhell
