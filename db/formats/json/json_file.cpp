#include "db/formats/json/json_file.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "db/formats/json/json_tree.hpp"
#include "model/rules/playable.hpp"
#include "model/rules/rules_toml.hpp"

namespace ohhell {
namespace {

using Json = nlohmann::json;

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
        if (!known.value("short_name", Json()).is_null())
            player.short_name = name_from(known.at("short_name"));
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
        report.problem({0, sheet_note::DamagedGame{json_reason(error)}});
    }
    report.where = {};
}

}  // namespace

void read_json_file(std::string_view text, const std::filesystem::path& file, const SheetOptions& options,
                    const TakeGame& take, FileContents& contents, const Progress& progress) {
    SheetReport& report = contents.report;
    const auto lines = static_cast<std::size_t>(std::ranges::count(text, '\n'));
    Json rest;
    const auto is_newer = [&rest] {
        return rest.contains("format") && rest.at("format").is_primitive() && rest.at("format") != 1;
    };
    int games = 0;
    // Each of our games is read and dropped as it is parsed: a tree of 10,000 takes over a gigabyte.
    const auto take_game = [&](const std::string& list, const Json& item) {
        if ((list != "games" && list != "bin") || !item.contains("players")) return false;
        // Other programs also have games with players, but may list only their names.
        if (!rest.contains("format") && !std::ranges::all_of(item.at("players"), &Json::is_object))
            return false;
        report.where = ++games;
        progress(std::min(static_cast<std::size_t>(games), lines), lines);
        if (!is_newer())
            reporting_damage(report, [&] { read_json_game(item, list == "bin", options, take, report); });
        return true;
    };
    const JsonParsed parsed = parse_json_object(text, file, rest, take_game);

    report.where = {};
    if (is_newer()) {
        report.problem({0, sheet_note::NewerFormat{}});
    } else if (parsed == JsonParsed::too_many_values) {
        report.problem({0, sheet_note::PastLimit{sheet_note::PastLimit::Of::json_values, max_json_values}});
    } else if (rest.contains("plays") && rest.contains("games")) {
        reporting_damage(report, [&] { read_bg_stats(rest, options, take, contents); });
    } else if (rest.contains("games") && rest.at("games").is_array() && rest.at("games").empty() &&
               (games > 0 || rest.contains("format"))) {
        reporting_damage(report, [&] { read_extras(rest, contents); });
    } else {
        report.problem({0, sheet_note::UnknownJson{}});
    }
}

}  // namespace ohhell
