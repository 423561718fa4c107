#include "db/store/backup_files.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <boost/crc.hpp>
#include <chrono>
#include <fstream>
#include <functional>
#include <iterator>
#include <map>
#include <regex>
#include <set>
#include <string>
#include <string_view>

#include "db/formats/files/typed_date.hpp"
#include "db/store/database_copy.hpp"
#include "db/system/clock.hpp"
#include "db/system/disk.hpp"
#include "db/system/paths.hpp"

namespace ohhell {
namespace {

namespace fs = std::filesystem;

/// As they appear in the names of files.
const std::map<BackupReason, std::string_view>& reason_names() {
    static const std::map<BackupReason, std::string_view> names{{BackupReason::routine, "routine"},
                                                                {BackupReason::migration, "before-migration"},
                                                                {BackupReason::import, "before-import"},
                                                                {BackupReason::restore, "before-restore"}};
    return names;
}

std::string backup_file_name(Instant made, BackupReason reason) {
    return fmt::format("{}-{}.db", time_for_file_name(made), reason_names().at(reason));
}

std::uintmax_t size_of_file(const fs::path& file) {
    std::error_code unreadable;
    const std::uintmax_t bytes = fs::file_size(file, unreadable);
    return unreadable ? 0 : bytes;
}

/// A day's grace covers a clock that was set back a little, and names that were moved on by a second.
bool is_dated_in_future(const Backup& backup) {
    constexpr std::chrono::seconds grace = std::chrono::hours(24);
    return seconds_between(now(), backup.made) > grace.count();
}

void sort_newest_first(std::vector<Backup>& backups) {
    std::ranges::stable_sort(backups, std::greater{}, &Backup::made);
    std::ranges::stable_partition(backups, std::not_fn(is_dated_in_future));
}

constexpr std::string_view sound_note_name = ".last-sound";

void make_folder(const fs::path& folder) {
    std::error_code error;
    fs::create_directory(folder, error);
    if (error) throw FileError(FileError::Cause::cannot_write, folder, error.message());
}

void write_checked_copy(const fs::path& from, const fs::path& to, const Progress& progress) {
    AtomicFile copy(to);
    copy_checked(from, copy, progress);
    copy.keep();
}

}  // namespace

fs::path backup_folder(const fs::path& history, const fs::path& second) {
    const fs::path name = with_suffix(history.filename(), ".backups");
    if (second.empty()) return history.parent_path() / name;
    const std::string full_path = utf8_of(absolute_path(history).lexically_normal());
    boost::crc_32_type crc;
    crc.process_bytes(full_path.data(), full_path.size());
    return second / with_suffix(name, fmt::format("-{:08x}", crc.checksum()));
}

std::vector<Backup> backups_in(const fs::path& folder) {
    static const std::regex pattern(R"((\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z-([a-z-]+)\.db)");
    std::vector<Backup> backups;
    std::error_code unreadable;
    for (fs::directory_iterator entry(folder, unreadable); entry != fs::directory_iterator();
         entry.increment(unreadable)) {
        const std::string file = utf8_of(entry->path().filename());
        std::smatch parts;
        if (!std::regex_match(file, parts, pattern)) continue;
        const auto made = parse_date(parts.format("$1:$2:$3Z"));
        if (!made) continue;
        for (const auto& [reason, name] : reason_names()) {
            if (name == parts.str(4))
                backups.push_back({entry->path(), made->instant, reason, size_of_file(entry->path())});
        }
    }
    sort_newest_first(backups);
    return backups;
}

std::vector<Backup> list_backups(const fs::path& history, const fs::path& second) {
    std::vector<Backup> backups = backups_in(backup_folder(history));
    if (!second.empty())
        std::ranges::copy(backups_in(backup_folder(history, second)), std::back_inserter(backups));
    sort_newest_first(backups);
    return backups;
}

std::vector<Backup> outdated(const std::vector<Backup>& backups) {
    constexpr int kept_for_each_reason = 5;
    constexpr std::size_t most_days = 7;
    constexpr std::size_t most_months = 12;
    std::map<BackupReason, int> seen;
    std::set<std::string> days;
    std::set<std::string> months;
    std::vector<Backup> old;
    const auto largest = std::ranges::max_element(backups, {}, &Backup::bytes);
    for (const Backup& backup : backups) {
        ++seen[backup.reason];
        bool keep = seen[backup.reason] <= kept_for_each_reason || &backup == &*largest;
        if (backup.reason == BackupReason::routine) {
            const std::string day = local_day(When{backup.made}).iso();
            const std::string month = day.substr(0, day.rfind('-'));
            if (days.size() < most_days && !days.contains(day)) {
                days.insert(day);
                keep = true;
            }
            if (months.size() < most_months && !months.contains(month)) {
                months.insert(month);
                keep = true;
            }
        }
        if (!keep) old.push_back(backup);
    }
    return old;
}

std::vector<Backup> outdated_in(const fs::path& folder) {
    const std::vector<Backup> backups = backups_in(folder);
    const auto future = std::ranges::find_if(backups, is_dated_in_future);
    std::vector<Backup> old = outdated(std::vector(backups.begin(), future));
    std::ranges::copy(outdated(std::vector(future, backups.end())), std::back_inserter(old));
    return old;
}

std::optional<Backup> noted_as_sound(const fs::path& folder) {
    std::string name;
    std::ifstream(folder / sound_note_name) >> name;
    for (const Backup& backup : backups_in(folder)) {
        if (utf8_of(backup.file.filename()) == name) return backup;
    }
    return std::nullopt;
}

void note_as_sound(const Backup& backup) {
    write_file(backup.file.parent_path() / sound_note_name, utf8_of(backup.file.filename()) + '\n');
}

void remove_outdated_backups(const fs::path& folder, const std::vector<Backup>& spared) {
    std::error_code ignored;
    for (const Backup& backup : outdated_in(folder)) {
        if (std::ranges::count(spared, backup) == 0) fs::remove(backup.file, ignored);
    }

    const auto an_hour_ago = fs::file_time_type::clock::now() - std::chrono::hours(1);
    for (fs::directory_iterator entry(folder, ignored); entry != fs::directory_iterator();
         entry.increment(ignored)) {
        const bool half_written = utf8_of(entry->path().extension()).starts_with(".part");
        if (half_written && entry->last_write_time(ignored) < an_hour_ago) fs::remove(entry->path(), ignored);
    }
}

Backup add_backup(const fs::path& history, BackupReason reason, const Progress& progress) {
    const fs::path folder = backup_folder(history);
    make_folder(folder);
    // It must sort after the others, even within the same second or after the clock was set back a little.
    Instant made = now();
    if (const auto others = backups_in(folder); !others.empty() && !is_dated_in_future(others.front()))
        made = std::max(made, Instant{static_cast<std::int64_t>(others.front().made) + 1});
    const fs::path file = folder / backup_file_name(made, reason);

    const std::optional<FileState> copied = state_of(history);
    write_checked_copy(history, file, progress);
    if (copied) set_modified(file, copied->modified);
    return {file, made, reason, size_of_file(file)};
}

Backup copy_backup_to(const Backup& backup, const fs::path& folder, const Progress& progress) {
    const fs::path file = folder / backup.file.filename();
    if (std::error_code unknown; !fs::exists(file, unknown)) {
        make_folder(folder);
        write_checked_copy(backup.file, file, progress);
    }
    return {file, backup.made, backup.reason, size_of_file(file)};
}

}  // namespace ohhell
