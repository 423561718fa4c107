#include "db/formats/sheets/sheet_cells.hpp"

#include <algorithm>
#include <climits>

#include "db/system/clock.hpp"
#include "model/rules/presets.hpp"
#include "model/rules/rules_toml.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

SheetNote note_about(const SheetRow& row, SheetNoteKind what, std::optional<RoundNumber> round) {
    SheetNote note{row.line, std::move(what), round};
    if (row.continued_on != nullptr) note.where = std::string(row.continued_on->raw);
    return note;
}

}  // namespace

IncomingGame incoming_game(const Rules& rules, Step step, const std::optional<When>& started) {
    IncomingGame incoming{{rules, {}, started}, Game{rules}};
    for (const Fact& fact : step.facts) ohhell::apply(incoming.game, fact);
    incoming.record.log.push_back({now(), std::move(step)});
    return incoming;
}

SheetRows SheetCells::related_rows(const SheetRow& row, std::optional<RoundNumber> round) {
    constexpr std::size_t most_rows = limits::max_players + 1;
    const auto is_on_its_line = [&](const SheetRow* other) {
        return other->line == row.line && other->continued_on == row.continued_on;
    };
    auto next = std::ranges::lower_bound(rows, row.index, {}, &SheetRow::index);
    while (next != rows.begin() && is_on_its_line(*std::prev(next))) --next;
    SheetRows related;
    for (; next != rows.end() && is_on_its_line(*next) && related.size() < most_rows; ++next)
        related.push_back(*next);
    if (!round) return related;

    if (rows_by_round_.empty()) {
        for (const SheetRow* other : rows) {
            SheetRows& of_round = rows_by_round_[(*other)[Column::round].number];
            if (of_round.size() < most_rows) of_round.push_back(other);
        }
    }
    for (const SheetRow* other : rows_by_round_[number_of(*round)]) {
        if (std::ranges::count(related, other) == 0) related.push_back(other);
    }
    std::ranges::sort(related, {}, &SheetRow::index);
    related.resize(std::min(related.size(), most_rows));
    return related;
}

void SheetCells::note(const SheetRow& row, SheetNoteKind what, std::optional<RoundNumber> round) {
    report_.note(note_about(row, std::move(what), round));
}

void SheetCells::problem(const SheetRow& row, SheetNoteKind what, std::optional<RoundNumber> round) {
    SheetNote found = note_about(row, std::move(what), round);
    const bool is_kept = report_.problems.size() < SheetReport::most_kept;
    for (const SheetRow* related : is_kept ? related_rows(row, round) : SheetRows()) {
        RowCopy& copy = found.rows.emplace_back(RowCopy{related->index, related->line, {}});
        for (std::size_t i = 0; i < copy.cells.size(); ++i)
            copy.cells.at(i) = text::shortened((*related)[static_cast<Column>(i)].text, limits::note_length);
    }
    report_.problem(std::move(found));
}

std::optional<int> SheetCells::number(const SheetRow& row, Column column, std::optional<RoundNumber> round) {
    const Cell& cell = row[column];
    if (!cell.blank && !cell.number) problem(row, sheet_note::NotANumber{column, cell.text}, round);
    return cell.number;
}

const SheetRow* SheetCells::shared(const SheetRows& some, Column column, std::optional<RoundNumber> round) {
    const SheetRow* first = nullptr;
    for (const SheetRow* row : some) {
        const Cell& cell = (*row)[column];
        if (cell.blank) continue;
        if (first == nullptr) first = row;
        if (&cell != &(*first)[column] && cell.key != (*first)[column].key) {
            problem(*row, sheet_note::Disagreement{column, cell.text, (*first)[column].text, first->line},
                    round);
            break;
        }
    }
    return first;
}

std::optional<When> SheetCells::date() {
    // Only the first: a sheet may give each round its own time.
    const auto row =
        std::ranges::find_if(rows, [](const SheetRow* each) { return !(*each)[Column::date].blank; });
    if (row == rows.end()) return borrowed_date();
    const std::string& typed = (**row)[Column::date].text;
    auto when = parse_date(typed);
    if (!when && when.error() == DateProblem::ambiguous) when = parse_date(typed, memory.dates);
    if (when) return *when;
    problem(**row, sheet_note::BadDate{when.error(), typed});
    return std::nullopt;
}

std::optional<When> SheetCells::borrowed_date() {
    if (!memory.borrowed_date) return std::nullopt;
    const auto& [source, typed] = *memory.borrowed_date;
    auto when = parse_date(typed);
    if (!when) when = parse_date(typed, memory.dates);
    const std::optional<When> date = when ? std::optional(*when) : std::nullopt;
    if (memory.last_date_noted != memory.borrowed_date)
        report_.note({0, sheet_note::DateBorrowed{source, typed, date}});
    memory.last_date_noted = memory.borrowed_date;
    return date;
}

std::optional<Rules> SheetCells::named_rules() {
    if (options.rules) return options.rules;
    if (const SheetRow* own = shared(rows, Column::rules_toml)) {
        const Cell* toml = &(*own)[Column::rules_toml];
        if (const auto known = memory.own_rules.find(toml); known != memory.own_rules.end())
            return known->second;
        const auto written = read_rules(toml->text, (*own)[Column::rules].text);
        if (written) return memory.own_rules.emplace(toml, written->rules).first->second;
        for (const auto& kind : written.error()) problem(*own, sheet_note::Refused{kind, {}});
    } else if (const SheetRow* named = shared(rows, Column::rules)) {
        const std::string& name = (*named)[Column::rules].text;
        const Preset* preset = find_preset(name);
        if (preset != nullptr && !preset->yields_its_name) return preset->rules;
        if (auto saved = options.find_saved_rules ? options.find_saved_rules(name) : std::nullopt)
            return saved;
        if (preset != nullptr) return preset->rules;
        problem(*named, sheet_note::UnknownRules{name});
    }
    return std::nullopt;
}

std::vector<Name> SheetCells::names() {
    struct Seen {
        const Cell* cell;
        Name name;
        int seat;
    };
    std::vector<Seen> seen;
    for (const SheetRow* row : rows) {
        const Cell& cell = (*row)[Column::player];
        const int seat = number(*row, Column::seat).value_or(INT_MAX);
        const auto known = std::ranges::find_if(
            seen, [&](const Seen& each) { return each.cell == &cell || each.cell->key == cell.key; });
        if (known != seen.end()) {
            if (known->seat == INT_MAX) known->seat = seat;
        } else if (const auto name = Name::parse(cell.text); !name) {
            problem(*row, sheet_note::BadName{name.error()});
        } else if (count_of(seen) <=
                   limits::max_players) {  // one past the limit is enough to refuse the table
            seen.push_back({&cell, *name, seat});
        }
    }
    std::ranges::stable_sort(seen, {}, &Seen::seat);
    std::vector<Name> all;
    for (const Seen& each : seen) all.push_back(each.name);
    return all;
}

IncomingGame SheetCells::game_of(const Rules& rules, Step step, const std::optional<When>& started) {
    IncomingGame incoming = incoming_game(rules, std::move(step), started);
    if (started && memory.borrowed_date) incoming.date_source = memory.borrowed_date->source;
    incoming.record.uuid = (*rows.front())[Column::uuid].blank ? "" : (*rows.front())[Column::uuid].key;
    std::vector<const Cell*> notes;
    std::string& all = incoming.record.note;
    for (const SheetRow* row : rows) {
        const Cell& cell = (*row)[Column::note];
        if (cell.empty() || (cell.blank && incoming.record.uuid.empty()) ||
            std::ranges::count(notes, &cell) > 0)
            continue;
        notes.push_back(&cell);
        all += (all.empty() ? "" : "\n") + cell.text;
        if (text::is_note(all)) continue;
        problem(*row, sheet_note::Refused{refusal::BadNote{}, {}});
        break;
    }
    return incoming;
}

}  // namespace ohhell
