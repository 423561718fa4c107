#pragma once

#include <nlohmann/json.hpp>

#include "tests/db/sample_games.hpp"
#include "tests/system/command.hpp"
#include "tests/system/temp_folder.hpp"

namespace ohhell::test {

using Json = nlohmann::json;

inline void check_says(const std::string& text, const Strings& phrases) {
    for (const std::string& phrase : phrases) {
        CHECK_MESSAGE(text.find(phrase) != std::string::npos, "no ", phrase, " in:\n", text);
    }
}

/// The real program, run in a home of its own, in the C locale and with no display.
struct Terminal {
    TempFolder home;
    std::filesystem::path history_file =
        home / (on_windows ? "AppData/Oh Hell/history.db" : ".local/share/ohhell/history.db");
    decltype(Command::environment) environment{{"HOME", utf8_of(home.path())},
                                               {"APPDATA", utf8_of(home / "AppData")},
                                               {"LC_ALL", "C"},
                                               {"TZ", "UTC0"},
                                               {"OHHELL_DB", {}},
                                               {"XDG_CONFIG_HOME", {}},
                                               {"LANGUAGE", {}},
                                               {"XDG_DATA_HOME", {}},
                                               {"DISPLAY", {}},
                                               {"WAYLAND_DISPLAY", {}},
                                               {"GDK_BACKEND", "x11"}};

    void write_settings(const std::string& toml) const {
        home.write(on_windows ? "AppData/Oh Hell/settings.toml" : ".config/ohhell/settings.toml", toml);
    }

    [[nodiscard]] Finished run(Strings words, const std::string& input = {}) const {
        words.insert(words.begin(), OHHELL_PROGRAM);
        return run_to_end({words, environment, home.path(), input});
    }

    /// The result of a command that must succeed.
    [[nodiscard]] std::string output(const Strings& words) const {
        const Finished finished = run(words);
        REQUIRE_MESSAGE(finished.status == 0, finished.err);
        return finished.out;
    }

    [[nodiscard]] Json json(Strings words) const {
        words.emplace_back("--json");
        return Json::parse(output(words));
    }

    /// The command must exit so, with no result and a message that has these phrases.
    void check_fails(int status, const Strings& words, const Strings& phrases) const {
        CAPTURE(words);
        const Finished finished = run(words);
        CHECK(finished.status == status);
        CHECK(finished.out.empty());
        check_says(finished.err, phrases);
    }
};

/// That key of each object in the list.
inline Json each(const Json& list, const std::string& key) {
    Json values = Json::array();
    for (const Json& object : list) values.push_back(object.at(key));
    return values;
}

}  // namespace ohhell::test
