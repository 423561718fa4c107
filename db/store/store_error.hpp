#pragma once

#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <string>

namespace ohhell {

/// A failure to read or write the history. Whatever was being written has been rolled back. what() gives the
/// detail.
class StoreError : public std::runtime_error {
public:
    enum class Cause : std::uint8_t {
        cannot_open,
        not_ours,
        newer,
        damaged,
        /// One game cannot be read; the rest of the history is sound.
        damaged_game,
        /// One game has rules or facts that this release does not know.
        newer_game,
        read_only,
        disk_full,
        disk_failed,
        busy,
        /// Another window has changed the game since it was loaded.
        stale,
        /// A player has been renamed or merged since they were read, or the history is another one.
        stale_player,
        no_such_game,
    };

    StoreError(Cause cause, std::filesystem::path file, const std::string& detail = {})
        : std::runtime_error(detail), cause_(cause), file_(std::move(file)) {}

    [[nodiscard]] Cause cause() const { return cause_; }
    /// Includes not_ours, because a history whose first bytes are damaged looks like another program's file.
    [[nodiscard]] bool is_damage() const { return cause_ == Cause::damaged || cause_ == Cause::not_ours; }
    [[nodiscard]] bool is_about_one_game() const {
        return cause_ == Cause::damaged_game || cause_ == Cause::newer_game;
    }
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }

private:
    Cause cause_;
    std::filesystem::path file_;
};

}  // namespace ohhell
