#include "db/store/game_condition.hpp"

#include "db/system/clock.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

/// The first moment after that time, day or year.
When end_of(const When& when) {
    constexpr int a_day = 24 * 60 * 60;
    const int year = year_of(when);
    const When last =
        when.precision == When::Precision::year ? When::on_day(year, 12, 31).value_or(when) : when;
    const int length = when.precision == When::Precision::second ? 1 : a_day;
    const Instant end{static_cast<std::int64_t>(last.instant) + length};
    return {is_on_calendar(end) ? end : last.instant, last.precision};
}

/// The ways in which stored games write this name. SQLite's own NOCASE folds only ASCII.
std::vector<std::string> spellings_of_rules(Database& history, const std::string& name) {
    const std::string wanted = text::fold(name);
    return history.reading([&] {
        std::vector<std::string> spellings;
        Query names(history, "SELECT rules_name FROM games UNION SELECT rules_label FROM games");
        while (names.next()) {
            const std::string stored = names[0].getString();
            if (text::fold(stored) == wanted) spellings.push_back(stored);
        }
        return spellings;
    });
}

std::string as_json_list(const std::vector<GameId>& ids) {
    std::string list;
    for (const GameId id : ids)
        list += (list.empty() ? "" : ",") + std::to_string(static_cast<std::int64_t>(id));
    return '[' + list + ']';
}

}  // namespace

GameCondition::GameCondition(Database& history, const GameFilter& filter)
    : sql_(filter.bin ? "binned_at IS NOT NULL" : "binned_at IS NULL") {
    const auto number = [](auto value) { return static_cast<std::int64_t>(value); };
    const auto id_of = [&](const Name& name) {
        const auto known = find_player(history, name);
        return known ? number(known->id) : 0;
    };
    // Two values: the local instant, for games with a time of day, and the UTC one, for games with only a day
    // or a year, which are stored as their first second in UTC.
    const auto bounds = [&](const When& when) {
        return std::vector<Value>{
            number(when.precision == When::Precision::second ? when.instant : local_instant(when)),
            number(when.instant)};
    };

    if (filter.only_unfinished) require("finished_at IS NULL");
    if (filter.only_finished || filter.winner) require("finished_at IS NOT NULL");
    for (const Name& name : filter.players)
        require("games.id IN (SELECT game FROM game_results WHERE player = ?)", {id_of(name)});
    if (filter.winner)
        require("games.id IN (SELECT game FROM game_results WHERE player = ? AND rank = 1)",
                {id_of(*filter.winner)});
    if (filter.since) require("started_at >= iif(started_precision = 'second', ?, ?)", bounds(*filter.since));
    if (filter.until)
        require("started_at < iif(started_precision = 'second', ?, ?)", bounds(end_of(*filter.until)));
    if (filter.rules) {
        std::string any = "0";
        std::vector<Value> spellings;
        for (const std::string& spelling : spellings_of_rules(history, *filter.rules)) {
            any += " OR ? IN (rules_name, rules_label)";
            spellings.emplace_back(spelling);
        }
        require(('(' + any + ')').c_str(), spellings);
    }
    if (filter.series) require("series = ?", {number(*filter.series)});

    if (filter.ids) require("games.id IN (SELECT value FROM json_each(?))", {as_json_list(*filter.ids)});
    for (const SearchWord& word : search_words(history, filter)) require_word(word);
}

void GameCondition::require_word(const SearchWord& word) {
    std::string any = R"sql(instr(note_key, ?) OR series IN (SELECT id FROM series WHERE instr(name_key, ?))
OR games.id IN (SELECT game FROM game_results WHERE player IN (
    SELECT id FROM players WHERE instr(name_key, ?) UNION SELECT player FROM aliases WHERE instr(name_key, ?))))sql";
    std::vector<Value> values(4, word.folded);
    for (const std::string& rules : word.rules_names) {
        any += " OR rules_name = ?";
        values.emplace_back(rules);
    }
    for (const std::string& pattern : word.date_patterns) {
        any += R"sql( OR coalesce(CASE started_precision
    WHEN 'second' THEN date(started_at, 'unixepoch', 'localtime')
    WHEN 'day' THEN date(started_at, 'unixepoch')
    ELSE strftime('%Y-', started_at, 'unixepoch') END, '') GLOB ?)sql";
        values.emplace_back(pattern);
    }
    require(('(' + any + ')').c_str(), values);
}

void GameCondition::require(const char* condition, const std::vector<Value>& values) {
    sql_ += std::string(" AND ") + condition;
    values_.insert(values_.end(), values.begin(), values.end());
}

void GameCondition::bind(Query& query) const {
    for (const Value& value : values_) std::visit([&](const auto& each) { query.bind(each); }, value);
}

}  // namespace ohhell
