#include "model/rules/option_values.hpp"

#include <fmt/format.h>

#include <sstream>

#include "model/text.hpp"

namespace ohhell::option_values {
namespace {

/// What stands before and after the two dots of a run.
std::optional<std::pair<std::string, std::string>> ends_of_run(const toml::node& node) {
    const std::string typed = node.value_or(std::string());
    const std::size_t dots = typed.find("..");
    if (dots == std::string::npos) return std::nullopt;
    // "1...5" is a run too, and must not end at .5.
    const std::size_t rest = std::min(typed.find_first_not_of('.', dots), typed.size());
    return std::pair(typed.substr(0, dots), typed.substr(rest));
}

}  // namespace

std::string spelled_with(char joiner, std::string_view typed) {
    std::string spelling = text::fold(typed);
    std::ranges::replace_if(
        spelling, [](char sign) { return sign == ' ' || sign == '-' || sign == '_'; }, joiner);
    return spelling;
}

MaybeProblem read(const toml::node& node, Range /*range*/, bool& value) {
    const std::string quoted = text::fold(node.value_or(std::string()));
    if (!node.is_boolean() && quoted != "true" && quoted != "false") return rules_problem::Expected::truth;
    value = node.value_or(quoted == "true");
    return std::nullopt;
}

MaybeProblem read(const toml::node& node, Range range, int& value) {
    std::optional<std::int64_t> number = node.is_number() ? node.value<std::int64_t>() : std::nullopt;
    if (node.is_string()) number = text::whole_number(node.value_or(std::string()));
    if (!number) return rules_problem::Expected::number;
    if (!range.holds(*number)) return rules_problem::OutOfRange{*number, range};
    value = static_cast<int>(*number);
    return std::nullopt;
}

MaybeProblem read(const toml::node& node, Range /*range*/, std::string& value) {
    if (!node.is_string()) return rules_problem::Expected::text;
    value = node.value_or(std::string());
    return std::nullopt;
}

MaybeProblem read(const toml::node& node, Range /*range*/, Formula& value) {
    if (!node.is_string() && !node.is_number()) return rules_problem::Expected::formula;
    std::string typed = node.value_or(std::string());
    if (const auto* whole = node.as_integer()) typed = std::to_string(whole->get());
    if (const auto* decimal = node.as_floating_point()) typed = fmt::format("{}", decimal->get());
    const auto formula = Formula::parse(typed);
    if (!formula) return formula.error();
    value = *formula;
    return std::nullopt;
}

MaybeProblem read(const toml::node& node, Range range, Trump& value) {
    return read(node, range, value.name);
}

MaybeProblem read(const toml::node& node, Range range, CardRun& value) {
    if (!node.is_string() && !node.is_number()) return rules_problem::Expected::cards;
    const auto ends = ends_of_run(node);
    if (!ends) return read(node, range, value.from);
    const auto from = Formula::parse(ends->first);
    const auto to = Formula::parse(ends->second);
    if (!from || !to) return from ? to.error() : from.error();
    value = {*from, *to};
    return std::nullopt;
}

MaybeProblem read(const toml::node& node, Range range, std::vector<Formula>& value) {
    if (node.is_table() || node.is_boolean()) return rules_problem::Expected::list_of_formulas;
    const toml::array only_one{node};
    std::vector<Formula> found;
    for (const toml::node& element : node.is_array() ? *node.as_array() : only_one) {
        if (MaybeProblem problem = read(element, range, found.emplace_back())) return problem;
    }
    value = found;
    return std::nullopt;
}

MaybeProblem read_call_values(const toml::node& node, Range range, std::vector<int>& value) {
    if (node.is_array()) return read(node, range, value);
    const auto ends = ends_of_run(node);
    const auto from = ends ? text::whole_number(ends->first) : std::nullopt;
    const auto to = ends ? text::whole_number(ends->second) : std::nullopt;
    if (!from || !to) return rules_problem::Expected::call_values;
    for (const int end : {*from, *to}) {
        if (!range.holds(end)) return rules_problem::OutOfRange{end, range};
    }
    value.clear();
    for (int number = std::min(*from, *to); number <= std::max(*from, *to); ++number) value.push_back(number);
    return std::nullopt;
}

std::string write(bool value) {
    return value ? "true" : "false";
}

std::string write(int value) {
    return std::to_string(value);
}

std::string write(const std::string& value) {
    if (value.empty()) return {};
    std::ostringstream out;
    out << toml::toml_formatter(toml::value<std::string>(value), toml::format_flags::allow_unicode_strings);
    return out.str();
}

std::string write(const Formula& value) {
    return write(value.text());
}

std::string write(const Trump& value) {
    return write(value.name);
}

std::string write(const CardRun& value) {
    // With a space, an end such as "2." keeps its dot apart from those of the run.
    const auto end = [](const Formula& formula) {
        const std::string& typed = formula.text();
        return typed.starts_with('.') || typed.ends_with('.') ? ' ' + typed + ' ' : typed;
    };
    return value.to ? write(end(value.from) + ".." + end(*value.to)) : write(value.from);
}

std::string write_call_values(const std::vector<int>& values) {
    const bool is_run = values.size() > 2 && values.back() - values.front() + 1 == count_of(values);
    return is_run ? write(fmt::format("{}..{}", values.front(), values.back())) : write(values);
}

}  // namespace ohhell::option_values
