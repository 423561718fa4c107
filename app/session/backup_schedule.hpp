#pragma once

#include <chrono>
#include <exception>
#include <filesystem>
#include <optional>

#include "app/session/background_job.hpp"
#include "app/session/signal.hpp"
#include "db/store/backup/rotation.hpp"

namespace ohhell {

/// Decides when the routine backups are made. They run in the background and never at once, so that neither
/// start-up nor play waits for one.
class BackupSchedule {
public:
    /// After the start, the end of a game, or an import.
    static constexpr std::chrono::seconds short_delay{3};
    static constexpr std::chrono::seconds usual_interval = std::chrono::hours(1);
    static constexpr std::chrono::seconds retry_interval = std::chrono::minutes(5);

    BackupSchedule(const Database& history, EventLoop& loop);

    /// Something worth keeping has happened.
    void back_up_soon() { due_in_ = short_delay; }
    /// An entry has just been made, and more usually follow. No backup starts until they pause.
    void wait_for_pause();
    /// Starts a backup if one has fallen due. It also goes to `second_folder`, unless that is empty.
    void time_passed(std::chrono::seconds time, const std::filesystem::path& second_folder);
    [[nodiscard]] bool is_backing_up() const { return job_.is_running(); }

    /// Called after each try, with its error, or with null if it succeeded.
    [[nodiscard]] Subscription subscribe(Signal<std::exception_ptr>::Subscriber subscriber) {
        return finished_.subscribe(std::move(subscriber));
    }
    /// Called when a backup shows damage outside the bin, unless the last call was about the same.
    [[nodiscard]] Subscription subscribe_to_damage(Signal<DamageFound>::Subscriber subscriber) {
        return damage_.subscribe(std::move(subscriber));
    }

private:
    void tell_if_new(const std::optional<DamageFound>& damage);

    const Database& history_;
    std::chrono::seconds due_in_ = short_delay;
    Signal<std::exception_ptr> finished_;
    Signal<DamageFound> damage_;
    Verdict told_;
    BackgroundJob job_;
};

}  // namespace ohhell
