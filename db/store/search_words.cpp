#include "db/store/search_words.hpp"

#include <algorithm>
#include <set>
#include "db/formats/files/typed_date.hpp"
#include "db/store/players.hpp"
#include "db/store/sql.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

std::string two_digits(int number) {
    return (number < 10 ? "0" : "") + std::to_string(number);
}

/// For "2026-12" or "12/2026".
std::optional<std::string> year_and_month_pattern(std::string word) {
    constexpr int months = 12;
    std::ranges::replace_if(word, [](char each) { return each == '/' || each == '.'; }, '-');
    std::vector<std::string> parts = text::split(word, '-');
    if (parts.size() != 2) return std::nullopt;
    std::ranges::sort(parts, {}, &std::string::size);
    const auto month = text::whole_number(parts[0]);
    if (month < 1 || month > months || parts[1].size() != 4 || !text::whole_number(parts[1]))
        return std::nullopt;
    return parts[1] + '-' + two_digits(month.value()) + "-*";
}

/// For a day of the month, a year, a year's month or a whole date. 03/04/2026 is both of the days that it
/// could be.
std::vector<std::string> number_patterns(std::string word) {
    constexpr int longest_month = 31;
    if (word.ends_with('.') || word.ends_with(',')) word.pop_back();
    if (const auto month = year_and_month_pattern(word)) return {*month};
    if (const auto day = text::whole_number(word); day >= 1 && day <= longest_month)
        return {"*-*-" + two_digits(*day)};
    std::vector<std::string> patterns;
    for (const DateOrder order : {DateOrder::day_first, DateOrder::month_first}) {
        if (const auto date = parse_date(word, order)) patterns.push_back(date->iso() + '*');
    }
    return patterns;
}

/// For the name of a month, whole or begun, and for the words that say that there is no date.
std::vector<std::string> name_patterns(const std::string& word, const PrintedWords& printed) {
    constexpr std::size_t fewest_letters = 3;
    const std::string letters = text::skeleton(word);
    const auto is_begun = [&](const std::string& name) {
        return letters.size() >= fewest_letters && text::skeleton(name).starts_with(letters);
    };
    std::set<std::string> patterns;
    for (const auto& [name, number] : printed.months) {
        if (is_begun(name)) patterns.insert("*-" + two_digits(number) + "-*");
    }
    if (std::ranges::any_of(text::split(printed.no_date, ' '), is_begun)) patterns.emplace();
    return {patterns.begin(), patterns.end()};
}

bool is_a_players_name(Database& history, const std::string& word) {
    const auto name = Name::parse(word);
    return name && find_player(history, *name);
}

/// Each stored name of rules, with the folded text in which a word is looked for.
std::vector<std::pair<std::string, std::string>> searchable_rules(Database& history,
                                                                  const PrintedWords& printed) {
    std::vector<std::pair<std::string, std::string>> rules;
    for (Query row(history, "SELECT DISTINCT rules_name FROM games"); row.next();) {
        const std::string stored = row[0].getString();
        const auto translated =
            std::ranges::find(printed.rules, stored, &std::pair<std::string, std::string>::first);
        rules.emplace_back(
            stored,
            text::fold(translated == printed.rules.end() ? stored : stored + ' ' + translated->second));
    }
    return rules;
}

}  // namespace

std::vector<SearchWord> search_words(Database& history, const GameFilter& filter) {
    constexpr std::size_t most_words = 12;
    std::vector<SearchWord> words;
    for (const std::string& word : text::split(text::fold(filter.search), ' ')) {
        // The list puts a dot between the rules and the series.
        if (!word.empty() && word != "·" && words.size() < most_words)
            words.push_back({word, {}, number_patterns(word)});
    }
    if (words.empty()) return words;

    const bool has_number =
        std::ranges::any_of(words, [](const SearchWord& word) { return !word.date_patterns.empty(); });
    const auto rules = searchable_rules(history, filter.printed);
    for (SearchWord& word : words) {
        // In a family with a Jan or a May, that word means the month only beside a day or a year.
        const bool means_player = is_a_players_name(history, word.folded);
        if (word.date_patterns.empty() && (has_number || !means_player))
            word.date_patterns = name_patterns(word.folded, filter.printed);
        // Only from the start of a word, so that "Al" does not find every Traditional game.
        for (const auto& [stored, searchable] : rules) {
            const std::string sought = ' ' + word.folded + (means_player ? " " : "");
            if ((' ' + searchable + ' ').find(sought) != std::string::npos)
                word.rules_names.push_back(stored);
        }
    }
    return words;
}

}  // namespace ohhell
