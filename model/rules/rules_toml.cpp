#include "model/rules/rules_toml.hpp"

#include <algorithm>
#include <array>

#include "model/limits.hpp"
#include "model/rules/consistency.hpp"
#include "model/rules/option_values.hpp"
#include "model/rules/playable.hpp"
#include "model/rules/presets.hpp"
#include "model/rules/toml_keys.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

/// Adds the key of each option or list that it is called with.
struct KeyCollector {
    std::vector<std::string>& keys;

    void operator()(Option option, const auto& /*value*/) const { keys.emplace_back(option.key); }
    void operator()(const char* list, const auto& /*entries*/) const { keys.emplace_back(list); }
};

const std::vector<std::string>& known_keys() {
    static const auto keys = [] {
        std::vector<std::string> all{"base"};
        const Rules rules;
        for_each_option(rules, KeyCollector{all});
        for_each_list(rules, KeyCollector{all});
        return all;
    }();
    return keys;
}

/// A part that sets one of these is told why it cannot.
constexpr std::array whole_game_keys{"scoring.lowest_wins", "scoring.tie"};

template <class Entry>
std::vector<std::string> keys_of_entry() {
    std::vector<std::string> keys;
    const Entry entry;
    for_each_field(entry, KeyCollector{keys});
    if constexpr (std::is_same_v<Entry, Part>) {
        for_each_round_option(KeyCollector{keys}, entry.own);
        for_each_round_list(entry.own, KeyCollector{keys});
        keys.insert(keys.end(), whole_game_keys.begin(), whole_game_keys.end());
    }
    return keys;
}

/// Giving a trump suit or cycle also chooses that method. Otherwise it would be silently ignored.
bool imply_trump_method(TrumpRules& trump, const TomlValues& values) {
    if (values.contains("trump.suit")) trump.method = TrumpMethod::fixed;
    if (values.contains("trump.cycle")) trump.method = TrumpMethod::cycle;
    return values.contains("trump.suit") || values.contains("trump.cycle");
}

/// If the file sets a general option, such as `made`, drop the base's special cases of it, such as
/// `made_zero`.
void clear_inherited(Rules& rules, const TomlValues& values) {
    if (values.contains("scoring.made")) rules.scoring.made_zero.reset();
    if (values.contains("scoring.missed")) rules.scoring.drop_kinds_of_miss();
    if (values.contains("hands.pattern")) rules.hands.list.clear();
    if (values.contains("hands.pattern") || values.contains("hands.list")) rules.parts.clear();
    imply_trump_method(rules.trump, values);
}

/// Reads the options and lists of one TOML table: the whole file, or one entry of a list.
struct OptionReader {
    const TomlValues& values;
    RulesProblems& problems;
    std::map<std::string, int, std::less<>>& lines;
    /// Such as "part[2]."
    std::string prefix{};

    template <class Value>
    void operator()(Option option, Value& value) const {
        const std::string key = prefix + std::string(option.key);
        const auto given = values.find(option.key);
        if (given == values.end()) {
            if (option.presence == Presence::required) problems.push_back({key, rules_problem::MissingKey{}});
            return;
        }
        lines[key] = line_of(*given->second);
        if (auto kind = read_value(option, *given->second, value)) problems.push_back({key, *kind});
    }

    /// Adds to the entries that the base has. An empty list takes those away.
    template <class Entry>
    void operator()(const char* list, std::vector<Entry>& entries) const {
        const auto given = values.find(list);
        if (given == values.end()) return;
        const std::string key = prefix + list;
        lines[key] = line_of(*given->second);
        const toml::array* array = given->second->as_array();
        if (array == nullptr || (!array->empty() && !array->is_array_of_tables()))
            return problems.push_back({key, rules_problem::Expected::list_of_entries});
        if (count_of(*array) > limits::max_rule_lines)
            return problems.push_back({key, rules_problem::TooManyEntries{count_of(*array)}});

        if (array->empty()) entries.clear();
        for (const toml::node& node : *array) drop_what_it_replaces(*node.as_table(), entries);
        for (const toml::node& node : *array)
            entries.push_back(read_entry<Entry>(*node.as_table(), entry_key(key, entries.size())));
    }

    template <class Value>
    static option_values::MaybeProblem read_value(Option option, const toml::node& node, Value& value) {
        if constexpr (std::is_same_v<Value, std::vector<int>>) {
            if (option.key == "values") return option_values::read_call_values(node, option.range, value);
        }
        return option_values::read(node, option.range, value);
    }

    /// A part replaces the base's parts, unless it only joins them at the top. Any other entry replaces the
    /// base's entry of the same name.
    template <class Entry>
    static void drop_what_it_replaces(const toml::table& table, std::vector<Entry>& inherited) {
        if constexpr (std::is_same_v<Entry, Part>) {
            if (!table["at_top"].value_or(false)) inherited.clear();
        } else if constexpr (requires(Entry entry) { entry.name; }) {
            const std::string name = text::fold(table["name"].value_or(std::string()));
            std::erase_if(inherited, [&](const Entry& entry) { return text::fold(entry.name) == name; });
        }
    }

    template <class Entry>
    [[nodiscard]] Entry read_entry(const toml::table& table, const std::string& key) const {
        lines[key] = line_of(table);
        RulesProblems bad_keys;
        const TomlValues own_values = values_by_key(table, keys_of_entry<Entry>(), bad_keys);
        for (const RulesProblem& bad : bad_keys) problems.push_back({key + bad.key, bad.kind, bad.line});

        Entry entry;
        const OptionReader reader{own_values, problems, lines, key};
        for_each_field(entry, reader);
        if constexpr (std::is_same_v<Entry, Part>) reader.read_own_rules(entry);
        return entry;
    }

    void read_own_rules(Part& part) const {
        if (imply_trump_method(part.own.trump, values)) part.own_keys.emplace("trump.method");
        const auto read_if_given = [&](Option option, auto& value) {
            if (values.contains(option.key)) part.own_keys.emplace(option.key);
            (*this)(option, value);
        };
        for_each_round_option(read_if_given, part.own);
        for_each_round_list(part.own, *this);
        for (const char* key : whole_game_keys) {
            if (const auto given = values.find(key); given != values.end())
                problems.push_back({prefix + key, rules_problem::NotForAPart{}, line_of(*given->second)});
        }
    }
};

/// "part.cards" for "part[2].cards", which is how the key is written in a file.
std::string without_entry_numbers(std::string key) {
    for (std::size_t open = key.find('['); open != std::string::npos; open = key.find('[', open)) {
        const std::size_t close = key.find("].", open);
        if (close == std::string::npos) break;
        key.erase(open, close + 1 - open);
    }
    return key;
}

tl::expected<Rules, RulesProblem> base_of(const TomlValues& values, const BaseFinder& find_base) {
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
        const bool is_trump = problem.key.ends_with("trump.suit") || problem.key.ends_with("trump.cycle");
        return !is_trump && text::is_new_keyword(choice->found, choice->choices);
    }
    const auto* formula = std::get_if<FormulaProblem>(&problem.kind);
    return formula != nullptr && formula->kind == FormulaProblem::Kind::unknown_word &&
           text::is_new_keyword(formula->found, {formula->nearest});
}

}  // namespace

RulesProblem WrittenRules::placed(RulesProblem problem) const {
    auto line = lines.find(problem.key);
    // A key that an entry leaves out is placed on the entry's heading.
    if (const std::size_t entry_end = problem.key.rfind("].");
        line == lines.end() && entry_end != std::string::npos)
        line = lines.find(problem.key.substr(0, entry_end + 2));
    if (line != lines.end() && !problem.line) problem.line = line->second;
    if (problem.line) problem.key = without_entry_numbers(problem.key);
    return problem;
}

tl::expected<WrittenRules, RulesProblems> merge_rules(std::string_view toml, const BaseFinder& find_base) {
    const auto file = parse_toml(toml);
    if (!file) return tl::unexpected(RulesProblems(1, file.error()));

    RulesProblems problems;
    const TomlValues values = values_by_key(*file, known_keys(), problems);
    const auto base = base_of(values, find_base);
    if (!base) problems.push_back(base.error());

    WrittenRules written{base ? *base : Rules{}};
    if (values.contains("base")) written.lines["base"] = line_of(*values.at("base"));
    clear_inherited(written.rules, values);
    const OptionReader reader{values, problems, written.lines};
    for_each_option(written.rules, reader);
    if (base) drop_named_bonuses_if_switched_off(written.rules, *base);
    for_each_list(written.rules, reader);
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
    const toml::table file = parse_toml(toml).value();
    const Rules defaults;
    for_each_option(defaults, [&](Option option, const auto& value) {
        const bool always_written =
            option.presence == Presence::usual && !option_values::write(value).empty();
        if (always_written && !file.at_path(option.key)) complete = false;
    });
    return complete;
}

}  // namespace ohhell
