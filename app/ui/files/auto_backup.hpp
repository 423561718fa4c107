#pragma once

#include <atomic>

#include "app/present/words/message.hpp"
#include "app/ui/parts/background.hpp"

namespace ohhell::ui {

/// Keeps the routine backups, on another thread and never at once, so that neither start-up nor play waits.
class AutoBackup {
public:
    using Tried = std::function<void(const std::optional<Message>& error)>;

    AutoBackup(Database& history, Tried tried);
    ~AutoBackup() { stopping_ = true; }
    AutoBackup(const AutoBackup&) = delete;
    AutoBackup& operator=(const AutoBackup&) = delete;

    /// Something worth keeping has happened.
    void soon();
    /// Call every second.
    void tick(const std::filesystem::path& second_folder);

private:
    Tried tried_;
    int seconds_left_ = 0;
    std::atomic<bool> stopping_ = false;
    Background background_;
};

}  // namespace ohhell::ui
