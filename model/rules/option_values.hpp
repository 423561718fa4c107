#pragma once

#include <toml++/toml.h>

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "model/rules/options.hpp"
#include "model/rules/rules_problem.hpp"

/// One option's value, from TOML and back. If a reader returns a problem, it leaves `value` alone.
namespace ohhell::option_values {

using MaybeProblem = std::optional<RulesProblemKind>;

/// "Too-Many" and "too many" are the key too_many, and "Up_Down" is the choice up-down.
[[nodiscard]] std::string spelled_with(char joiner, std::string_view typed);

MaybeProblem read(const toml::node& node, Range range, bool& value);
MaybeProblem read(const toml::node& node, Range range, int& value);
MaybeProblem read(const toml::node& node, Range range, std::string& value);
MaybeProblem read(const toml::node& node, Range range, Formula& value);
MaybeProblem read(const toml::node& node, Range range, Trump& value);
/// "3", or a run such as "1..most".
MaybeProblem read(const toml::node& node, Range range, CardRun& value);
/// A list, or one formula by itself.
MaybeProblem read(const toml::node& node, Range range, std::vector<Formula>& value);
/// A list, or a run such as "0..25".
MaybeProblem read_call_values(const toml::node& node, Range range, std::vector<int>& value);

template <Choice Enum>
MaybeProblem read(const toml::node& node, Range /*range*/, Enum& value) {
    if (!node.is_string()) return rules_problem::Expected::text;
    const std::string typed = node.value_or(std::string());
    const std::string word = spelled_with('-', typed);
    std::vector<std::string> choices;
    for (const Spelling<Enum>& choice : spellings(value)) {
        if (choice.word == word) {
            value = choice.value;
            return std::nullopt;
        }
        choices.emplace_back(choice.word);
    }
    return rules_problem::NotAChoice{typed, choices};
}

template <class Value>
MaybeProblem read(const toml::node& node, Range range, std::optional<Value>& value) {
    Value found{};
    MaybeProblem problem = read(node, range, found);
    if (!problem) value = found;
    return problem;
}

template <class Value>
MaybeProblem read(const toml::node& node, Range range, std::vector<Value>& value) {
    const toml::array* array = node.as_array();
    if (array == nullptr || array->empty()) {
        return std::is_same_v<Value, int> ? rules_problem::Expected::list_of_numbers
                                          : rules_problem::Expected::list_of_names;
    }
    std::vector<Value> found;
    for (const toml::node& element : *array) {
        if (MaybeProblem problem = read(element, range, found.emplace_back())) return problem;
    }
    value = found;
    return std::nullopt;
}

// A writer returns an empty text for an option that is not set.

[[nodiscard]] std::string write(bool value);
[[nodiscard]] std::string write(int value);
[[nodiscard]] std::string write(const std::string& value);
[[nodiscard]] std::string write(const Formula& value);
[[nodiscard]] std::string write(const Trump& value);
[[nodiscard]] std::string write(const CardRun& value);
[[nodiscard]] std::string write_call_values(const std::vector<int>& values);

template <Choice Enum>
[[nodiscard]] std::string write(Enum value) {
    constexpr auto choices = spellings(Enum{});
    const auto* found = std::ranges::find(choices, value, &Spelling<Enum>::value);
    if (found == choices.end()) throw std::logic_error("a choice with no spelling");
    return write(std::string(found->word));
}

template <class Value>
[[nodiscard]] std::string write(const std::optional<Value>& value) {
    return value ? write(*value) : std::string();
}

template <class Value>
[[nodiscard]] std::string write(const std::vector<Value>& values) {
    std::string list;
    for (const Value& value : values) list += (list.empty() ? "[" : ", ") + write(value);
    return list.empty() ? list : list + ']';
}

}  // namespace ohhell::option_values
