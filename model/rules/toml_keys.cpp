#include "model/rules/toml_keys.hpp"

#include <algorithm>

#include "model/limits.hpp"
#include "model/rules/option_values.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

using KnownKeys = std::vector<std::string>;

bool is_section(std::string_view name, const KnownKeys& known) {
    return !name.empty() &&
           std::ranges::any_of(known, [&](const std::string& key) { return section_of(key) == name; });
}

/// Compares only the part after the dot, because a key is as often in the wrong section as misspelt.
std::string nearest_key(const std::string& key, const KnownKeys& known) {
    KnownKeys keys = known;
    std::ranges::stable_partition(
        keys, [&](const std::string& each) { return section_of(each) == section_of(key); });
    if (section_of(key).empty()) {
        for (const std::string& each : known) {
            if (!section_of(each).empty()) keys.emplace_back(section_of(each));
        }
    }
    std::vector<std::string> short_keys;
    short_keys.reserve(keys.size());
    for (const std::string& each : keys) short_keys.emplace_back(short_key_of(each));
    const auto found = std::ranges::find(keys, text::nearest(short_key_of(key), short_keys), short_key_of);
    return found == keys.end() ? "" : *found;
}

/// Takes a comment, a quoted text or else one character off `rest`.
void skip_token(std::string_view& rest) {
    const char first = rest.front();
    std::size_t end = first == '#' ? rest.find('\n') : 1;
    if (first == '"' || first == '\'') {
        const std::string quotes(rest.starts_with(std::string(3, first)) ? 3 : 1, first);
        end = quotes.size();
        while (end < rest.size() && !rest.substr(end).starts_with(quotes)) {
            end += first == '"' && rest[end] == '\\' ? 2U : 1U;
        }
        end = rest.find_first_not_of(first, end);
    }
    rest.remove_prefix(std::min(end, rest.size()));
}

/// toml++ limits the nesting of brackets, but overflows the stack on a key such as a.a.a… of 30,000 parts.
bool has_too_many_dots(std::string_view toml) {
    constexpr int most_dots = 1'000;
    int dots = 0;
    for (; !toml.empty(); skip_token(toml)) dots += toml.front() == '.' ? 1 : 0;
    return dots > most_dots;
}

}  // namespace

std::string_view section_of(std::string_view key) {
    const auto dot = key.find('.');
    return dot == std::string_view::npos ? std::string_view() : key.substr(0, dot);
}

std::string_view short_key_of(std::string_view key) {
    return key.substr(key.find('.') + 1);
}

int line_of(const toml::node& node) {
    return static_cast<int>(node.source().begin.line);
}

tl::expected<toml::table, RulesProblem> parse_toml(std::string_view toml) {
    const auto refuse = [](std::string reason) {
        return tl::unexpected(RulesProblem{"", rules_problem::NotToml{std::move(reason)}});
    };
    // Rules can also come from a cell of a score sheet, whose size has not been checked yet.
    if (toml.size() > limits::rules_file_bytes) {
        return refuse("It is larger than the limit of " + std::to_string(limits::rules_file_bytes / 1024) +
                      " KB");
    }
    if (has_too_many_dots(toml)) return refuse("Its keys are nested too deeply");
    try {
        return toml::parse(toml);
    } catch (const toml::parse_error& error) {
        return tl::unexpected(RulesProblem{"", rules_problem::NotToml{std::string(error.description())},
                                           static_cast<int>(error.source().begin.line)});
    }
}

TomlValues values_by_key(const toml::table& table, const KnownKeys& known,
                         std::vector<RulesProblem>& problems) {
    TomlValues values;
    const auto collect = [&](const std::string& key, const toml::node& node) {
        if (is_section(key, known)) {
            problems.push_back({key, rules_problem::Expected::section, line_of(node)});
        } else if (std::ranges::find(known, key) == known.end()) {
            problems.push_back({key, rules_problem::UnknownKey{nearest_key(key, known)}, line_of(node)});
        } else if (!values.emplace(key, &node).second) {
            problems.push_back(
                {key, rules_problem::RepeatedKey{}, std::max(line_of(node), line_of(*values.at(key)))});
        }
    };
    const auto spelled = [](const toml::key& key) { return option_values::spelled_with('_', key.str()); };
    for (const auto& [typed, node] : table) {
        const std::string name = spelled(typed);
        const toml::table* section = node.as_table();
        if (section == nullptr || (section->empty() && !is_section(name, known)) ||
            std::ranges::count(known, name) > 0) {
            collect(name, node);
            continue;
        }
        for (const auto& [key, value] : *section) collect(name + '.' + spelled(key), value);
    }
    return values;
}

}  // namespace ohhell
