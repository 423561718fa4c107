#include "db/store/backup/backups.hpp"

#include <fmt/core.h>

#include <SQLiteCpp/SQLiteCpp.h>
#include <algorithm>
#include <boost/crc.hpp>
#include <map>
#include <regex>
#include <set>

#include "db/formats/files/typed_date.hpp"
#include "db/store/backup/copy.hpp"
#include "db/system/clock.hpp"

namespace ohhell {
namespace {

namespace fs = std::filesystem;

// In the order of Occasion.
constexpr std::array<std::string_view, 4> reason_names{"routine", "before-migration", "before-import",
                                                       "before-restore"};

/// With no colons, which a memory stick cannot hold.
std::string name_for(Instant made, BackupReason reason) {
    std::string time = When{made}.iso();
    std::erase(time, ':');
    return fmt::format("{}-{}.db", time, reason_names.at(static_cast<std::size_t>(reason)));
}

std::uintmax_t size_of_file(const fs::path& file) {
    std::error_code unreadable;
    const std::uintmax_t bytes = fs::file_size(file, unreadable);
    return unreadable ? 0 : bytes;
}

std::vector<Backup> backups_in(const fs::path& folder) {
    static const std::regex name(R"((\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z-([a-z-]+)\.db)");
    std::vector<Backup> backups;
    std::error_code unreadable;
    for (fs::directory_iterator entry(folder, unreadable); entry != fs::directory_iterator();
         entry.increment(unreadable)) {
        const std::string file = entry->path().filename().string();
        std::smatch parts;
        if (!std::regex_match(file, parts, name)) continue;
        const auto made = parse_date(parts.format("$1:$2:$3Z"));
        const auto* reason = std::ranges::find(reason_names, parts.str(4));
        if (made && reason != reason_names.end())
            backups.push_back({entry->path(), made->instant,
                               static_cast<BackupReason>(reason - reason_names.begin()),
                               size_of_file(entry->path())});
    }
    std::ranges::sort(backups, std::greater{}, &Backup::made);
    return backups;
}

void rotate(const fs::path& folder) {
    std::error_code kept_for_now;
    for (const Backup& backup : outdated(backups_in(folder))) fs::remove(backup.file, kept_for_now);
    // What a crash has left half made.
    const auto an_hour_ago = fs::file_time_type::clock::now() - std::chrono::hours(1);
    for (fs::directory_iterator entry(folder, kept_for_now); entry != fs::directory_iterator();
         entry.increment(kept_for_now)) {
        if (entry->path().extension().string().starts_with(".part") &&
            entry->last_write_time(kept_for_now) < an_hour_ago)
            fs::remove(entry->path(), kept_for_now);
    }
}

void make_folder(const fs::path& folder) {
    std::error_code error;
    fs::create_directory(folder, error);
    if (error) throw FileError(FileError::Cause::cannot_write, folder, error.message());
}

}  // namespace

fs::path backup_folder(const fs::path& history, const fs::path& second) {
    const std::string name = history.filename().string() + ".backups";
    if (second.empty()) return history.parent_path() / name;
    boost::crc_32_type mark;
    const std::string whole = fs::absolute(history).lexically_normal().string();
    mark.process_bytes(whole.data(), whole.size());
    return second / fmt::format("{}-{:08x}", name, mark.checksum());
}

std::vector<Backup> list_backups(const fs::path& history, const fs::path& second) {
    std::vector<Backup> backups = backups_in(backup_folder(history));
    if (!second.empty())
        std::ranges::copy(backups_in(backup_folder(history, second)), std::back_inserter(backups));
    std::ranges::stable_sort(backups, std::greater{}, &Backup::made);
    return backups;
}

std::optional<int> games_in(const Backup& backup) {
    try {
        return SQLite::Database(backup.file.string())
            .execAndGet("SELECT count(*) FROM games WHERE binned_at IS NULL")
            .getInt();
    } catch (const SQLite::Exception&) {
        return std::nullopt;
    }
}

std::vector<Backup> outdated(const std::vector<Backup>& backups) {
    constexpr int latest = 5;
    constexpr std::size_t most_days = 7;
    constexpr std::size_t most_months = 12;
    std::map<BackupReason, int> seen;
    std::set<std::string> days;
    std::set<std::string> months;
    std::vector<Backup> old;
    const auto largest = std::ranges::max_element(backups, {}, &Backup::bytes);
    for (const Backup& backup : backups) {
        bool kept = ++seen[backup.reason] <= latest || &backup == &*largest;
        if (backup.reason == BackupReason::routine) {
            const std::string day = local_day(When{backup.made}).iso();
            kept = (days.size() < most_days && days.insert(day).second) || kept;
            kept =
                (months.size() < most_months && months.insert(day.substr(0, day.rfind('-'))).second) || kept;
        }
        if (!kept) old.push_back(backup);
    }
    return old;
}

void back_up(const Database& history, const fs::path& file, const Progress& progress) {
    history.refuse_as_target(file);
    AtomicFile draft(file);
    copy_checked(history.file(), draft, progress);
    draft.keep();
}

ProvisionalBackup::ProvisionalBackup(const Database& history, BackupReason reason, const Progress& progress) {
    const fs::path folder = backup_folder(history.file());
    make_folder(folder);
    // Later than all the others, even in the same second or after the clock was set back.
    Instant made = now();
    if (const auto others = backups_in(folder); !others.empty())
        made = std::max(made, Instant{static_cast<std::int64_t>(others.front().made) + 1});
    backup_ = {folder / name_for(made, reason), made, reason};
    std::error_code unknown;
    const auto changed = fs::last_write_time(history.file(), unknown);
    back_up(history, backup_.file, progress);
    backup_.bytes = size_of_file(backup_.file);
    // By this, back_up_if_changed() knows which state of the history it holds.
    fs::last_write_time(backup_.file, changed, unknown);
}

ProvisionalBackup::~ProvisionalBackup() {
    std::error_code harmless;
    if (!kept_) fs::remove(backup_.file, harmless);
}

Backup ProvisionalBackup::keep() {
    kept_ = true;
    rotate(backup_.file.parent_path());
    return backup_;
}

Backup keep_backup(const Database& history, BackupReason reason, const Progress& progress) {
    return ProvisionalBackup(history, reason, progress).keep();
}

void back_up_if_changed(const Database& history, const fs::path& second, const Progress& progress) {
    std::vector<Backup> own = list_backups(history.file());
    std::erase_if(own, [](const Backup& backup) { return backup.reason != BackupReason::routine; });
    std::error_code unknown;
    const bool current = !own.empty() && fs::last_write_time(own.front().file, unknown) ==
                                             fs::last_write_time(history.file(), unknown);
    const Backup newest = current ? own.front() : keep_backup(history, BackupReason::routine, progress);

    if (second.empty() || !fs::is_directory(second, unknown)) return;
    const fs::path folder = backup_folder(history.file(), second);
    if (fs::exists(folder / newest.file.filename(), unknown)) return;
    make_folder(folder);
    AtomicFile draft(folder / newest.file.filename());
    copy_checked(newest.file, draft, progress);
    draft.keep();
    rotate(folder);
}

}  // namespace ohhell
