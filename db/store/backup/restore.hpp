#pragma once

#include "db/store/backup/backups.hpp"

namespace ohhell {

/// The copy is a sound file, but some of its games do not replay.
class DamagedGamesError : public StoreError {
public:
    DamagedGamesError(std::filesystem::path copy, Verdict verdict)
        : StoreError(Cause::damaged_game, std::move(copy)), verdict_(std::move(verdict)) {}

    [[nodiscard]] const Verdict& verdict() const { return verdict_; }

private:
    Verdict verdict_;
};

enum class DamagedGames : bool { refused, accepted };

/// Checks the copy and its games, keeps what the history holds now, and only then puts the copy in its place.
/// Returns where the old history is kept; nothing if there was none. If it is cancelled, or throws
/// StoreError or FileError, the history is as it was.
std::optional<std::filesystem::path> restore(const std::filesystem::path& history,
                                             const std::filesystem::path& copy,
                                             DamagedGames damaged_games = DamagedGames::refused,
                                             const Progress& progress = {});

/// The newest backup with no damage outside its bin, and how many games it has. Failing that, the newest that
/// is a sound file.
[[nodiscard]] std::optional<std::pair<Backup, int>> newest_good_backup(const std::filesystem::path& history,
                                                                       const std::filesystem::path& second,
                                                                       const Progress& progress = {});

}  // namespace ohhell
