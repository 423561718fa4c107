#include "app/ui/files/auto_backup.hpp"

#include "app/present/words/tr.hpp"
#include "db/store/backup/backups.hpp"
#include "db/store/game_list.hpp"

namespace ohhell::ui {

AutoBackup::AutoBackup(Database& history, Tried tried) : tried_(std::move(tried)), background_(history) {
    soon();
}

void AutoBackup::soon() {
    seconds_left_ = 3;
}

void AutoBackup::tick(const std::filesystem::path& second_folder) {
    constexpr int an_hour = 3600;
    if (--seconds_left_ > 0) return;
    seconds_left_ = an_hour;
    background_.run([this, second_folder](Database& history) -> std::function<void()> {
        const auto report = [this](const Message& cause) {
            return [this, cause] {
                constexpr int five_minutes = 300;
                seconds_left_ = std::min(seconds_left_, five_minutes);
                tried_(Message{tr("No backup could be made"), cause.text()});
            };
        };
        try {
            // An empty history must not push out the backups of a full one.
            if (count_games(history) == 0) return {};
            back_up_if_changed(history, second_folder, Progress([this](double /*done*/) {
                                   if (stopping_) throw Cancelled{};
                               }));
        } catch (const Cancelled&) {
            return {};
        } catch (const FileError& error) {
            return report(message_for(error));
        } catch (const StoreError& error) {
            return report(message_for(error));
        }
        return [this] { tried_(std::nullopt); };
    });
}

}  // namespace ohhell::ui
