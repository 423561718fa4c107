#include "db/formats/json/json_file.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "db/system/file_error.hpp"
#include "model/rules/playable.hpp"
#include "model/rules/rules_toml.hpp"

namespace ohhell {
namespace {

using Json = nlohmann::json;

/// Without the library's "[json.exception.parse_error.101] ".
std::string reason_of(const Json::exception& error) {
    const std::string what = error.what();
    return what.substr(what.find("] ") + 2);
}

Name name_from(const Json& json) {
    const auto name = Name::parse(json.get<std::string>());
    if (!name) throw DamagedLog("not a name");
    return *name;
}

void read_extras(const Json& file, FileContents& contents) {
    for (const Json& known : file.value("known_players", Json::array())) {
        PlayerRecord player{name_from(known.at("name")),
                            static_cast<PlayerColour>(known.value("colour", std::size_t{0}) % player_colours),
                            known.value("hidden", false)};
        for (const Json& alias : known.value("aliases", Json::array()))
            player.aliases.push_back(name_from(alias));
        contents.players.push_back(player);
    }
    for (const Json& toml : file.value("rule_sets", Json::array())) {
        const auto rules = read_stored_rules(toml.get<std::string>());
        if (!rules && rules_are_newer(toml.get<std::string>())) throw NewerLog("rules");
        if (!rules || unplayable(*rules)) throw DamagedLog("rules that cannot be read");
        contents.rule_sets.push_back(*rules);
    }
}

/// Runs `read`, and turns any damage that it throws into a problem in the report.
template <class Read>
void reporting_damage(SheetReport& report, const Read& read) {
    try {
        read();
    } catch (const NewerLog&) {
        report.problem({0, sheet_note::NewerFormat{}});
    } catch (const DamagedLog& damage) {
        report.problem({0, sheet_note::DamagedGame{damage.what()}});
    } catch (const Json::exception& error) {
        report.problem({0, sheet_note::DamagedGame{reason_of(error)}});
    }
    report.where = {};
}

}  // namespace

void read_json_file(std::string_view text, const std::filesystem::path& file, const SheetOptions& options,
                    const TakeGame& take, FileContents& contents, const Progress& progress) {
    SheetReport& report = contents.report;
    const auto lines = static_cast<std::size_t>(std::ranges::count(text, '\n'));
    std::string list;
    int games = 0;
    bool newer = false;
    // Each of our games is read and dropped as it is parsed: a tree of 10,000 takes over a gigabyte.
    // Returning false drops the part from the tree.
    const auto on_part = [&](int depth, Json::parse_event_t event, Json& part) {
        using enum Json::parse_event_t;
        if (depth > limits::max_nesting) throw FileError(FileError::Cause::too_deep, file);
        if (depth == 1 && event == key) list = part.get<std::string>();
        if (depth == 1 && event == value && list == "format") newer = part != 1;
        const bool ends_a_game = depth == 2 && event == object_end && (list == "games" || list == "bin") &&
                                 part.contains("players");
        if (!ends_a_game) return true;
        report.where = ++games;
        progress(std::min(static_cast<std::size_t>(games), lines), lines);
        if (!newer)
            reporting_damage(report, [&] { read_json_game(part, list == "bin", options, take, report); });
        return false;
    };
    Json rest;
    try {
        rest = Json::parse(text, on_part);
    } catch (const Json::exception& error) {
        throw FileError(FileError::Cause::not_json, file, reason_of(error));
    }

    report.where = {};
    if (newer) {
        report.problem({0, sheet_note::NewerFormat{}});
    } else if (rest.contains("plays")) {
        reporting_damage(report, [&] { read_bg_stats(rest, options, take, report); });
    } else if (rest.contains("games") && rest.at("games").is_array() && rest.at("games").empty()) {
        reporting_damage(report, [&] { read_extras(rest, contents); });
    } else {
        report.problem({0, sheet_note::UnknownJson{}});
    }
}

}  // namespace ohhell
