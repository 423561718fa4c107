#include "db/formats/layouts/layout_toml.hpp"

#include <algorithm>
#include <sstream>

#include "db/system/atomic_file.hpp"
#include "db/system/read_file.hpp"
#include "model/limits.hpp"
#include "model/rules/toml_keys.hpp"

namespace ohhell {
namespace {

template <class Value, std::size_t Count>
using NamedValues = std::array<std::pair<Value, std::string_view>, Count>;

constexpr NamedValues<RoundsRun, 2> direction_words{
    {{RoundsRun::down, "down"}, {RoundsRun::across, "across"}}};
constexpr NamedValues<EntryKind, 3> entry_words{
    {{EntryKind::hand, "hand"}, {EntryKind::round, "round"}, {EntryKind::game, "game"}}};
constexpr NamedValues<LineMark, 5> mark_keys{{{LineMark::ignored, "skip"},
                                              {LineMark::sums, "sums"},
                                              {LineMark::entry, "keep"},
                                              {LineMark::new_game, "new_game"},
                                              {LineMark::adjustment, "penalties"}}};

template <class Value, std::size_t Count>
std::string word_for(const NamedValues<Value, Count>& words, Value value) {
    return std::string(std::ranges::find(words, value, &std::pair<Value, std::string_view>::first)->second);
}

template <class Value, std::size_t Count>
std::optional<Value> value_of(const NamedValues<Value, Count>& words, std::string_view word) {
    const auto found = std::ranges::find(words, word, &std::pair<Value, std::string_view>::second);
    return found == words.end() ? std::nullopt : std::optional(found->first);
}

std::optional<Column> role_named(std::string_view name) {
    const auto* const found = std::ranges::find(column_names, name, &ColumnName::name);
    return found == column_names.end() ? std::nullopt : std::optional(found->column);
}

/// A row's number, or a column's letters.
std::string line_name(int line, RoundsRun rounds) {
    return rounds == RoundsRun::down ? std::to_string(line + 1) : column_letters(line);
}

RoundsRun other_way(RoundsRun rounds) {
    return rounds == RoundsRun::down ? RoundsRun::across : RoundsRun::down;
}

/// Reads the value of one key. Throws LayoutProblem.
class LayoutValue {
public:
    LayoutValue(std::string_view key, const toml::node& node) : key_(key), node_(node) {}

    [[noreturn]] void refuse(std::string example) const {
        throw LayoutProblem{LayoutProblem::Kind::bad_value, line_of(node_), key_, std::move(example)};
    }
    [[noreturn]] void refuse_key() const {
        throw LayoutProblem{LayoutProblem::Kind::unknown_key, line_of(node_), key_};
    }

    /// One text, or a list of them. A number counts as its digits.
    [[nodiscard]] std::vector<std::string> texts(const std::string& example) const {
        const auto text_of = [&](const toml::node& node) {
            if (const auto* number = node.as_integer()) return std::to_string(number->get());
            if (!node.is_string()) refuse(example);
            return node.as_string()->get();
        };
        if (!node_.is_array()) return {text_of(node_)};
        std::vector<std::string> all;
        for (const toml::node& each : *node_.as_array()) all.push_back(text_of(each));
        return all;
    }

    [[nodiscard]] std::string text(const std::string& example) const {
        if (node_.is_array()) refuse(example);
        return texts(example).front();
    }

    template <class Value, std::size_t Count>
    [[nodiscard]] Value choice(const NamedValues<Value, Count>& words) const {
        std::string example;
        for (const auto& [value, word] : words)
            example += (example.empty() ? "\"" : ", \"") + std::string(word) + '"';
        const auto value = value_of(words, text(example));
        if (!value) refuse(example);
        return *value;
    }

    [[nodiscard]] std::vector<Spot> spots(RoundsRun rounds) const {
        const std::string example = R"(["B2", "D2"])";
        std::vector<Spot> all;
        for (const std::string& address : texts(example)) {
            const auto spot = row_and_column(address);
            if (!spot || spot->line < 0 || spot->place < 0) refuse(example);
            all.push_back(spot->turned(rounds));
        }
        return all;
    }

    [[nodiscard]] std::vector<int> lines(RoundsRun rounds) const {
        const std::string example = '"' + line_name(2, rounds) + '"';
        std::vector<int> all;
        for (const std::string& name : texts(example)) {
            const Spot spot = row_and_column(name).value_or(Spot{-1, -1}).turned(rounds);
            if (spot.line < 0 || spot.place >= 0) refuse(example);
            all.push_back(spot.line);
        }
        return all;
    }

    [[nodiscard]] int line(RoundsRun rounds) const {
        const std::vector<int> all = lines(rounds);
        if (all.size() != 1) refuse('"' + line_name(2, rounds) + '"');
        return all.front();
    }

    [[nodiscard]] int number(int most) const {
        const auto number = node_.value_exact<std::int64_t>();
        if (!number || *number < 1 || *number > most) refuse("1 … " + std::to_string(most));
        return static_cast<int>(*number);
    }

    [[nodiscard]] bool yes_or_no() const {
        if (!node_.is_boolean()) refuse("true, false");
        return node_.as_boolean()->get();
    }

    [[nodiscard]] decltype(TableLayout::in_one_cell) parts() const {
        const std::string example = R"(["bid", "tricks", "total"])";
        const std::vector<std::string> names = texts(example);
        decltype(TableLayout::in_one_cell) roles;
        if (names.size() > roles.size()) refuse(example);
        for (std::size_t i = 0; i < names.size(); ++i) {
            const auto role = role_named(names[i]);
            if (!names[i].empty() && !(role && is_per_player(*role))) refuse(example);
            roles.at(i) = role;
        }
        return roles;
    }

private:
    std::string key_;
    const toml::node& node_;
};

void read_table_key(TableLayout& table, std::string_view key, const LayoutValue& value) {
    if (const auto role = role_named(key)) {
        if (auto spots = value.spots(table.rounds); !spots.empty()) table.cells[*role] = std::move(spots);
    } else if (const auto mark = value_of(mark_keys, key)) {
        for (const int line : value.lines(table.rounds)) table.marks[line] = *mark;
    } else if (key == "worksheet") {
        table.worksheet = value.text(R"("Sheet1")");
    } else if (key == "each") {
        table.each = value.choice(entry_words);
    } else if (key == "step") {
        table.lines_per_entry = value.number(TableLayout::most_lines_per_entry);
    } else if (key == "start") {
        table.first_line = value.line(table.rounds);
    } else if (key == "from") {
        table.within.first = value.line(other_way(table.rounds));
    } else if (key == "to") {
        table.within.last = value.line(other_way(table.rounds));
    } else if (key == "in_one_cell") {
        table.in_one_cell = value.parts();
    } else if (key == "names_in_headings") {
        table.names_in_headings = value.yes_or_no();
    } else if (key == "counts_rounds") {
        table.counts_rounds = value.yes_or_no();
    } else if (key == "not_players") {
        table.not_players = value.texts(R"(["Pot"])");
    } else if (key != "rounds") {
        value.refuse_key();
    }
}

TableLayout read_table_layout(const toml::table& keys) {
    TableLayout table;
    if (const toml::node* rounds = keys.get("rounds"))
        table.rounds = LayoutValue("rounds", *rounds).choice(direction_words);
    for (const auto& [key, node] : keys) read_table_key(table, key.str(), LayoutValue(key.str(), node));
    if (keys.contains("start")) return table;
    std::optional<int> first;
    for (const auto& [role, spots] : table.cells) {
        if (role != Column::player) first = std::min(first.value_or(spots.front().line), spots.front().line);
    }
    table.first_line = first.value_or(0);
    return table;
}

std::string toml_string(const std::string& text) {
    std::ostringstream out;
    out << toml::toml_formatter(toml::value<std::string>(text), toml::format_flags::allow_unicode_strings);
    return out.str();
}

std::string toml_list(const std::vector<std::string>& texts) {
    std::string list;
    for (const std::string& text : texts) list += (list.empty() ? "" : ", ") + toml_string(text);
    return '[' + list + ']';
}

std::string table_text(const TableLayout& table) {
    std::string text = "\n[[table]]\n";
    const auto put = [&](std::string_view key, const std::string& value) {
        text += std::string(key) + " = " + value + '\n';
    };
    if (!table.worksheet.empty()) put("worksheet", toml_string(table.worksheet));
    put("rounds", toml_string(word_for(direction_words, table.rounds)));
    put("each", toml_string(word_for(entry_words, table.each)));
    put("start", toml_string(line_name(table.first_line, table.rounds)));
    put("step", std::to_string(table.lines_per_entry));
    if (table.within.first != PlaceRange{}.first)
        put("from", toml_string(line_name(table.within.first, other_way(table.rounds))));
    if (table.within.last != PlaceRange{}.last)
        put("to", toml_string(line_name(table.within.last, other_way(table.rounds))));
    for (const auto& [role, spots] : table.cells) {
        std::vector<std::string> addresses;
        for (const Spot spot : spots) addresses.push_back(address_of(spot, table.rounds));
        put(name_of(role), addresses.size() == 1 ? toml_string(addresses.front()) : toml_list(addresses));
    }
    std::vector<std::string> parts;
    for (const auto& role : table.in_one_cell) parts.emplace_back(role ? name_of(*role) : "");
    while (!parts.empty() && parts.back().empty()) parts.pop_back();
    if (!parts.empty()) put("in_one_cell", toml_list(parts));
    if (table.names_in_headings) put("names_in_headings", "true");
    if (table.counts_rounds) put("counts_rounds", "true");
    if (!table.not_players.empty()) put("not_players", toml_list(table.not_players));
    for (const auto& [mark, key] : mark_keys) {
        std::vector<std::string> lines;
        for (const auto& [line, given] : table.marks) {
            if (given == mark) lines.push_back(line_name(line, table.rounds));
        }
        if (!lines.empty()) put(key, toml_list(lines));
    }
    return text;
}

}  // namespace

tl::expected<Layout, LayoutProblem> read_layout(std::string_view toml) {
    const auto parsed = parse_toml(toml);
    if (!parsed) {
        return tl::unexpected(LayoutProblem{LayoutProblem::Kind::not_toml, parsed.error().line.value_or(0),
                                            std::get<rules_problem::NotToml>(parsed.error().kind).reason});
    }
    Layout layout;
    try {
        for (const auto& [key, node] : *parsed) {
            const LayoutValue value(key.str(), node);
            if (key == "skip_worksheets") {
                layout.skipped_worksheets = value.texts(R"(["Notes"])");
            } else if (key != "table") {
                value.refuse_key();
            } else if (node.is_array_of_tables()) {
                for (const toml::node& table : *node.as_array())
                    layout.tables.push_back(read_table_layout(*table.as_table()));
            } else {
                value.refuse("[[table]]");
            }
        }
    } catch (const LayoutProblem& problem) {
        return tl::unexpected(problem);
    }
    if (layout.tables.empty()) return tl::unexpected(LayoutProblem{LayoutProblem::Kind::no_table});
    return layout;
}

std::string write_layout(const Layout& layout) {
    std::string text =
        "# How Oh Hell reads a score sheet. Each table gives the cells of its first round, and the other "
        "rounds\n"
        "# follow in the same way. A list has a cell for each player.\n"
        "#   rounds  \"down\" or \"across\"\n"
        "#   each    what the table has a row for: a \"round\", one player's \"hand\" or a whole \"game\"\n"
        "#   start   the row where the first round begins, and step is how many rows a round takes\n"
        "#   player, round, cards, bid, tricks, points, total, date, game, dealer, trump, bonus  are cells\n"
        "#   skip, sums, keep, new_game, penalties  list rows\n"
        "# Where the rounds run across, read columns for rows.\n";
    if (!layout.skipped_worksheets.empty())
        text += "\nskip_worksheets = " + toml_list(layout.skipped_worksheets) + '\n';
    for (const TableLayout& table : layout.tables) text += table_text(table);
    if (layout.tables.empty()) {
        text += "\n# No table was found, so this one is only an example.";
        text += table_text({.first_line = 1,
                            .cells = {{Column::cards, {{1, 0}}},
                                      {Column::player, {{0, 1}, {0, 3}}},
                                      {Column::bid, {{1, 1}, {1, 3}}},
                                      {Column::tricks, {{1, 2}, {1, 4}}}}});
    }
    return text;
}

tl::expected<Layout, LayoutProblem> read_layout_file(const std::filesystem::path& file) {
    return read_layout(read_text_file(file, limits::rules_file_bytes));
}

void write_layout_file(const std::filesystem::path& file, const Layout& layout) {
    write_file(file, write_layout(layout));
}

}  // namespace ohhell
