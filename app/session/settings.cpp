#include "app/session/settings.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "db/system/atomic_file.hpp"
#include "db/system/paths.hpp"
#include "db/system/read_file.hpp"
#include "model/limits.hpp"
#include "model/name.hpp"

namespace ohhell {
namespace {

const char* keyword_of(Theme theme) {
    switch (theme) {
        case Theme::light: return "light";
        case Theme::dark: return "dark";
        case Theme::desktop: break;
    }
    return "desktop";
}

}  // namespace

Settings load_settings(const std::filesystem::path& file) {
    Settings settings;
    toml::table table;
    try {
        // The file has only a few short lines. The limit also keeps the parser from nesting deeply.
        constexpr std::size_t most_bytes = 8192;
        table = toml::parse(read_text_file(file, most_bytes));
    } catch (const std::runtime_error&) {
        return settings;
    }
    if (const auto name = Name::parse(table["game_name"].value_or(std::string())))
        settings.game_name = name->text();
    settings.language = table["language"].value_or(settings.language);
    settings.text_percent = std::clamp(table["text_percent"].value_or(settings.text_percent),
                                       Settings::least_text_percent, Settings::most_text_percent);
    for (const Theme theme : {Theme::light, Theme::dark}) {
        if (table["theme"].value_or(std::string()) == keyword_of(theme)) settings.theme = theme;
    }
    settings.shows_needs = table["shows_needs"].value_or(settings.shows_needs);
    settings.second_backup_folder = path_from_utf8(table["second_backup_folder"].value_or(std::string()));
    settings.window_width = table["window_width"].value_or(settings.window_width);
    settings.window_height = table["window_height"].value_or(settings.window_height);
    settings.maximised = table["maximised"].value_or(settings.maximised);
    return settings;
}

void save_settings(const Settings& settings, const std::filesystem::path& file) {
    std::ostringstream text;
    text << toml::table{{"game_name", settings.game_name},
                        {"language", settings.language},
                        {"text_percent", settings.text_percent},
                        {"theme", keyword_of(settings.theme)},
                        {"shows_needs", settings.shows_needs},
                        {"second_backup_folder", utf8_of(settings.second_backup_folder)},
                        {"window_width", settings.window_width},
                        {"window_height", settings.window_height},
                        {"maximised", settings.maximised}}
         << '\n';
    std::error_code reported_by_the_write;
    std::filesystem::create_directories(file.parent_path(), reported_by_the_write);
    write_file(file, text.str());
}

}  // namespace ohhell
