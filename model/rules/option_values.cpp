#include "model/rules/option_values.hpp"

#include <fmt/format.h>

#include <sstream>

#include "model/text.hpp"

namespace ohhell::option_values {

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

MaybeProblem read(const toml::node& node, Range range, std::optional<Formula>& value) {
    Formula found("0");
    MaybeProblem problem = read(node, range, found);
    if (!problem) value = found;
    return problem;
}

MaybeProblem read(const toml::node& node, Range range, Trump& value) {
    return read(node, range, value.name);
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

}  // namespace ohhell::option_values
