#include <algorithm>
#include <cstdint>
#include <fstream>
#include <map>
#include <sstream>

#include "model/rules/hand_points.hpp"
#include "model/rules/presets.hpp"
#include "model/rules/rules_toml.hpp"
#include "model/text.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/table.hpp"

// Holds the two pages on house rules to the program.
namespace ohhell::test {
namespace {

using Texts = std::vector<std::string>;

Texts page() {
    Texts lines;
    for (const char* name : {OHHELL_DOCS "/house-rules.md", OHHELL_DOCS "/more-house-rules.md"}) {
        std::ifstream file(name);
        REQUIRE(file.is_open());
        for (std::string line; std::getline(file, line);) lines.push_back(line);
    }
    return lines;
}

Numbers numbers_in(std::string line) {
    std::ranges::replace_if(line, [](char sign) { return sign != '-' && (sign < '0' || sign > '9'); }, ' ');
    std::istringstream stream(line);
    Numbers numbers;
    for (int number = 0; stream >> number;) numbers.push_back(number);
    return numbers;
}

/// The cells of the table row that begins with this word as code, without their backticks.
Texts row_of(std::string_view word) {
    for (std::string line : page()) {
        if (!line.starts_with("| `" + std::string(word) + "` |")) continue;
        std::erase(line, '`');
        Texts cells = text::split(line.substr(1), '|');
        for (std::string& cell : cells) cell = text::tidy(cell);
        return cells;
    }
    throw std::logic_error("the manual has no row for " + std::string(word));
}

/// A TOML block, and what the page says of it before the next heading.
struct Example {
    std::string toml;
    /// The players, then the hand sizes.
    std::vector<Numbers> plans;
    /// Cards, bid, tricks, points.
    std::vector<Numbers> scores;
};

std::vector<Example> examples() {
    enum class Place : std::uint8_t { elsewhere, in_block, after_block };
    Place place = Place::elsewhere;
    std::vector<Example> all;
    for (const std::string& line : page()) {
        if (line == "```toml") {
            all.emplace_back();
            place = Place::in_block;
        } else if (place == Place::in_block && line == "```") {
            place = Place::after_block;
        } else if (place == Place::in_block) {
            all.back().toml += line + '\n';
        } else if (line.starts_with('#')) {
            place = Place::elsewhere;
        } else if (const Numbers numbers = numbers_in(line);
                   place == Place::after_block && !numbers.empty()) {
            if (line.starts_with("Hands for ")) all.back().plans.push_back(numbers);
            if (line.starts_with('|') && !line.starts_with("| `")) all.back().scores.push_back(numbers);
        }
    }
    return all;
}

std::string written_default(std::string_view key) {
    const std::string toml = write_rules(default_preset().rules);
    const std::string start = '\n' + std::string(key.substr(key.find('.') + 1)) + " = ";
    const std::size_t found = toml.find(start);
    const std::map<std::string_view, std::string> never_written{
        {"hands.turn_twice", "false"}, {"bidding.first", "\"next\""}, {"end.start", "0"}};
    if (never_written.contains(key)) return never_written.at(key);
    return found == std::string::npos ? "–" : text::split(toml.substr(found + start.size()), '\n').front();
}

}  // namespace

TEST_CASE("the manual's examples deal and score as it says") {
    std::size_t scores = 0;
    std::size_t plans = 0;
    for (const Example& example : examples()) {
        CAPTURE(example.toml);
        const Rules rules = house_rules(example.toml);
        REQUIRE((example.scores.empty() || !example.plans.empty()));
        plans += example.plans.size();
        for (const Numbers& plan : example.plans) {
            CHECK(Table(rules, plan.front()).hand_sizes() == Numbers(plan.begin() + 1, plan.end()));
        }
        for (const Numbers& row : example.scores) {
            const Situation hand{.bid = row.at(1),
                                 .tricks = row.at(2),
                                 .cards = row.at(0),
                                 .round = 1,
                                 .players = example.plans.front().front()};
            CHECK(must(hand_points(rules.scoring, hand)) == row.at(3));
        }
        scores += example.scores.size();
    }
    // Or a change to the page's layout could leave nothing to check.
    CHECK(scores >= 15);
    CHECK(plans >= 9);
}

TEST_CASE("the manual gives every key with its values and its default") {
    for_each_option(default_preset().rules, []<class Value>(Option option, const Value& value) {
        CAPTURE(option.key);
        const Texts row = row_of(option.key);
        if (option.key != "name" && option.key != "note") CHECK(row.at(2) == written_default(option.key));
        if (option.range.most != 0)
            CHECK(numbers_in(row.at(1)) == Numbers{option.range.least, option.range.most});
        if constexpr (Choice<Value>) {
            std::string choices;
            for (const auto& spelling : spellings(value))
                choices.append(choices.empty() ? "" : ", ").append(spelling.word);
            CHECK(row.at(1) == choices);
        }
    });
}

TEST_CASE("the manual gives every name that formulas know") {
    for (const BuiltInName& each : built_in_names()) {
        const auto has_it = [&](const std::string& line) {
            return line.starts_with("| `") &&
                   line.find('`' + std::string(each.name) + '`') != std::string::npos;
        };
        CHECK_MESSAGE(std::ranges::any_of(page(), has_it), each.name);
    }
}

TEST_CASE("the manual gives every preset with its players and its formulas") {
    for (const Preset& each : presets()) {
        CAPTURE(each.id);
        const Texts row = row_of(each.id);
        const Numbers players = numbers_in(row.at(1));
        CHECK(players.at(0) == each.rules.table.fewest_players);
        CHECK(players.back() == each.rules.table.most_players);
        CHECK(Formula(row.at(3)) == each.rules.scoring.made);
        CHECK(Formula(row.at(4)) == each.rules.scoring.missed);
    }
}

}  // namespace ohhell::test
