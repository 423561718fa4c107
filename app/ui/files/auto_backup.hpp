#pragma once

#include <atomic>

#include "app/ui/parts/background.hpp"
#include "app/words/complaint.hpp"

namespace ohhell::ui {

/// Keeps the routine backups, on another thread and never at once, so that neither start-up nor play waits.
class AutoBackup {
public:
    /// `failed` is called for the first that cannot be made.
    AutoBackup(History& history, std::function<void(const Complaint&)> failed);
    ~AutoBackup() { stopping_ = true; }
    AutoBackup(const AutoBackup&) = delete;
    AutoBackup& operator=(const AutoBackup&) = delete;

    /// Something worth keeping has happened.
    void soon();
    /// Call every second.
    void tick(const std::filesystem::path& second_folder);

private:
    std::function<void(const Complaint&)> failed_;
    int seconds_left_ = 0;
    std::atomic<bool> stopping_ = false;
    Background background_;
};

}  // namespace ohhell::ui
