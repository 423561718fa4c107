#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "db/system/places.hpp"

namespace ohhell {

enum class Theme : std::uint8_t { desktop, light, dark };

/// The user's preferences. They are not kept in the history, because some are needed when it is damaged.
struct Settings {
    static constexpr int least_text_percent = 100;
    static constexpr int most_text_percent = 200;

    /// What the game is called in the window and on printouts.
    std::string game_name = "Oh Hell";
    /// Such as "de"; empty to follow the desktop.
    std::string language{};
    int text_percent = least_text_percent;
    Theme theme = Theme::desktop;
    /// In the last round, each seat says what its player needs in order to win.
    bool shows_needs = true;
    /// Where backups also go; empty for nowhere else.
    std::filesystem::path second_backup_folder{};
    int window_width = 1280;
    int window_height = 720;
    bool maximised = false;

    bool operator==(const Settings&) const = default;
};

/// A setting that is missing or cannot be read gets its default, so that the program always starts.
[[nodiscard]] Settings load_settings(const std::filesystem::path& file = settings_file());
/// Throws FileError.
void save_settings(const Settings& settings, const std::filesystem::path& file = settings_file());

}  // namespace ohhell
