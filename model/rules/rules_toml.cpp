#include "model/rules/rules_toml.hpp"

#include <algorithm>

#include "model/limits.hpp"
#include "model/rules/consistency.hpp"
#include "model/rules/option_values.hpp"
#include "model/rules/playable.hpp"
#include "model/rules/presets.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

using Values = std::map<std::string, const toml::node*, std::less<>>;

const std::vector<std::string>& known_keys() {
    static const auto keys = [] {
        std::vector<std::string> all{"base"};
        const Rules rules;
        for_each_option(rules, [&](Option option, const auto& /*value*/) { all.emplace_back(option.key); });
        return all;
    }();
    return keys;
}

std::string_view section_of(std::string_view key) {
    const auto dot = key.find('.');
    return dot == std::string_view::npos ? std::string_view() : key.substr(0, dot);
}

std::string_view short_key_of(std::string_view key) {
    return key.substr(key.find('.') + 1);
}

bool is_section(std::string_view name) {
    return !name.empty() &&
           std::ranges::any_of(known_keys(), [&](const std::string& key) { return section_of(key) == name; });
}

/// Compares only the part after the dot, because a key is as often in the wrong section as misspelt.
std::string nearest_key(const std::string& key) {
    std::vector<std::string> keys = known_keys();
    std::ranges::stable_partition(
        keys, [&](const std::string& known) { return section_of(known) == section_of(key); });
    if (section_of(key).empty()) {
        for (const std::string& known : known_keys()) {
            if (!section_of(known).empty()) keys.emplace_back(section_of(known));
        }
    }
    std::vector<std::string> short_keys;
    short_keys.reserve(keys.size());
    for (const std::string& known : keys) short_keys.emplace_back(short_key_of(known));
    return *std::ranges::find(keys, text::nearest(short_key_of(key), short_keys), short_key_of);
}

int line_of(const toml::node& node) {
    return static_cast<int>(node.source().begin.line);
}

void collect(const std::string& key, const toml::node& node, Values& values, RulesProblems& problems) {
    if (is_section(key)) {
        problems.push_back({key, rules_problem::Expected::section, line_of(node)});
    } else if (std::ranges::find(known_keys(), key) == known_keys().end()) {
        problems.push_back({key, rules_problem::UnknownKey{nearest_key(key)}, line_of(node)});
    } else if (!values.emplace(key, &node).second) {
        problems.push_back(
            {key, rules_problem::RepeatedKey{}, std::max(line_of(node), line_of(*values.at(key)))});
    }
}

Values values_by_key(const toml::table& file, RulesProblems& problems) {
    const auto spelled = [](const toml::key& key) { return option_values::spelled_with('_', key.str()); };
    Values values;
    for (const auto& [name, node] : file) {
        const toml::table* section = node.as_table();
        if (section == nullptr || (section->empty() && !is_section(spelled(name)))) {
            collect(spelled(name), node, values, problems);
            continue;
        }
        for (const auto& [key, value] : *section)
            collect(spelled(name) + '.' + spelled(key), value, values, problems);
    }
    return values;
}

/// If the file sets a general option, such as `made`, drop the base's special cases of it, such as
/// `made_zero`.
void clear_inherited(Rules& rules, const Values& values) {
    if (values.contains("scoring.made")) rules.scoring.made_zero.reset();
    if (values.contains("scoring.missed")) {
        rules.scoring.too_many.reset();
        rules.scoring.too_few.reset();
        rules.scoring.missed_zero.reset();
    }
    if (values.contains("hands.pattern")) rules.hands.list.clear();
    // Giving a trump suit or cycle also chooses that method. Otherwise it would be silently ignored.
    if (values.contains("trump.suit")) rules.trump.method = TrumpMethod::fixed;
    if (values.contains("trump.cycle")) rules.trump.method = TrumpMethod::cycle;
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

tl::expected<toml::table, RulesProblem> parse(std::string_view toml) {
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

tl::expected<Rules, RulesProblem> base_of(const Values& values, const BaseFinder& find_base) {
    std::optional<std::string> id;
    const auto named = values.find("base");
    if (named != values.end()) {
        if (auto kind = option_values::read(*named->second, {}, id))
            return tl::unexpected(RulesProblem{"base", *kind});
    }
    return find_base(id).map_error([](const RulesProblemKind& kind) { return RulesProblem{"base", kind}; });
}

/// A file takes its base's options, but not its name or its note.
tl::expected<Rules, RulesProblemKind> renamed_preset(const std::optional<std::string>& id,
                                                     std::string_view new_name) {
    const Preset* base = id ? find_preset(*id) : &default_preset();
    if (base == nullptr)
        return tl::unexpected(
            rules_problem::UnknownBase{id.value_or(""), text::nearest(id.value_or(""), preset_ids())});
    const auto name = Name::parse(text::shortened(new_name, limits::name_length));
    Rules rules = base->rules;
    rules.name = name ? name->text() : std::string(unnamed_rules);
    rules.note.clear();
    return rules;
}

bool is_new_keyword(const RulesProblem& problem) {
    if (std::holds_alternative<rules_problem::UnknownKey>(problem.kind))
        return text::is_new_keyword(problem.key, known_keys());
    if (const auto* choice = std::get_if<rules_problem::NotAChoice>(&problem.kind)) {
        // A trump is chosen from the rules' own suits, so no release could know more of them.
        const bool is_trump = problem.key == "trump.suit" || problem.key == "trump.cycle";
        return !is_trump && text::is_new_keyword(choice->found, choice->choices);
    }
    const auto* formula = std::get_if<FormulaProblem>(&problem.kind);
    return formula != nullptr && formula->kind == FormulaProblem::Kind::unknown_word &&
           text::is_new_keyword(formula->found, {formula->nearest});
}

}  // namespace

RulesProblem WrittenRules::placed(RulesProblem problem) const {
    if (const auto line = lines.find(problem.key); line != lines.end() && !problem.line)
        problem.line = line->second;
    return problem;
}

tl::expected<WrittenRules, RulesProblems> merge_rules(std::string_view toml, const BaseFinder& find_base) {
    const auto file = parse(toml);
    if (!file) return tl::unexpected(RulesProblems(1, file.error()));

    RulesProblems problems;
    const Values values = values_by_key(*file, problems);
    const auto base = base_of(values, find_base);
    if (!base) problems.push_back(base.error());

    WrittenRules written{base ? *base : Rules{}};
    for (const auto& [key, node] : values) written.lines[key] = line_of(*node);
    clear_inherited(written.rules, values);
    for_each_option(written.rules, [&](Option option, auto& value) {
        const auto given = values.find(option.key);
        if (given == values.end()) return;
        if (auto kind = option_values::read(*given->second, option.range, value)) {
            problems.push_back({given->first, *kind});
        }
    });
    if (problems.empty()) problems = make_consistent(written.rules);
    if (problems.empty()) return written;

    for (RulesProblem& problem : problems) problem = written.placed(problem);
    std::ranges::stable_sort(problems, {}, &RulesProblem::line);
    return tl::unexpected(problems);
}

tl::expected<WrittenRules, RulesProblems> read_rules(std::string_view toml, std::string_view name_if_none) {
    auto written = merge_rules(
        toml, [&](const std::optional<std::string>& id) { return renamed_preset(id, name_if_none); });
    if (!written) return written;
    if (const auto problem = unplayable(written->rules))
        return tl::unexpected(RulesProblems(1, written->placed(*problem)));
    return written;
}

tl::expected<Rules, RulesProblems> read_stored_rules(std::string_view toml) {
    const auto written =
        merge_rules(toml, [](const std::optional<std::string>& /*base*/) { return Rules{}; });
    if (!written) return tl::unexpected(written.error());
    return written->rules;
}

bool rules_are_newer(std::string_view toml) {
    const auto rules = read_stored_rules(toml);
    if (rules || !std::ranges::all_of(rules.error(), is_new_keyword)) return false;

    // Damage to a key makes an unknown key too, but it also takes a known one away.
    bool complete = true;
    const toml::table file = parse(toml).value();
    const Rules defaults;
    for_each_option(defaults, [&](Option option, const auto& value) {
        const bool always_written = !option_values::write(value).empty();
        if (always_written && !file.at_path(option.key)) complete = false;
    });
    return complete;
}

std::string write_rules(const Rules& rules) {
    std::string toml;
    std::string_view section;
    for_each_option(rules, [&](Option option, const auto& value) {
        if (section_of(option.key) != section) {
            section = section_of(option.key);
            toml.append("\n[").append(section).append("]\n");
        }
        const std::string written = option_values::write(value);
        if (!written.empty())
            toml.append(short_key_of(option.key)).append(" = ").append(written).append("\n");
    });
    return toml;
}

}  // namespace ohhell
