#include "db/formats/sheets/house_columns.hpp"

#include <algorithm>

#include "model/rules/rule_formulas.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

bool is_one_of_words(const Cell& cell, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, cell.key) != words.end();
}

const SheetRow* first_with(const SheetRows& rows, const std::string& heading) {
    const auto row =
        std::ranges::find_if(rows, [&](const SheetRow* each) { return !each->under(heading).blank; });
    return row == rows.end() ? nullptr : *row;
}

}  // namespace

bool says_yes(const Cell& cell) {
    return is_one_of_words(cell, {"x", "*", "1", "yes", "y", "true", "ja", "oui", "sí", "si", "✓"});
}

bool says_no(const Cell& cell) {
    return cell.blank || is_one_of_words(cell, {"0", "no", "n", "false", "nein", "non", "nee"});
}

HouseColumns::HouseColumns(SheetCells& cells, const Rules& rules, int players, FindPlayer find_player)
    : cells_(cells), rules_(rules), find_player_(std::move(find_player)) {
    for (const char* heading : {first_heading, turn_heading, part_heading, part_ends_heading, asked_heading})
        cells.memory.house_headings.insert(text::skeleton(heading));
    for (const CallRule& call : rules.calls) {
        if (const auto taken = cells.memory.headings.find(text::skeleton(call.name));
            taken != cells.memory.headings.end())
            cells.problem(*cells.rows.front(), sheet_note::CallOrColumn{call.name, taken->second});
        // A label that is another call's name must not take that call's column.
        const std::string label = text::skeleton(call.label);
        const auto is_named_so = [&](const CallRule& other) { return text::skeleton(other.name) == label; };
        const bool is_usable = !label.empty() && std::ranges::none_of(rules.calls, is_named_so) &&
                               std::ranges::count(rules.calls, call.label, &CallRule::label) == 1;
        call_headings_.emplace_back(text::skeleton(call.name),
                                    text::skeleton(is_usable ? call.label : call.name));
        cells.memory.house_headings.insert({call_headings_.back().first, call_headings_.back().second});
    }
    if (rules.parts.empty() && !marks_ends_of_parts(rules)) return;
    plan_ = plan_hands(rules, players).value_or(HandPlan{});
    // The numbers are those of the sheet's own rules, so they say nothing under other rules.
    const bool is_export = cells.rows.front()->is_exported;
    sheet_gives_parts_ =
        !cells.options.rules && (is_export || first_with(cells.rows, part_heading) != nullptr ||
                                 first_with(cells.rows, text::skeleton(part_ends_heading)) != nullptr);
}

NamedNumbers HouseColumns::calls(const SheetRow& row, RoundNumber number) const {
    NamedNumbers calls;
    for (std::size_t i = 0; i < rules_.calls.size(); ++i) {
        const CallRule& call = rules_.calls[i];
        const auto& [name, label] = call_headings_[i];
        const Cell& cell = row.under(row.under(name).empty() ? label : name);
        if (says_no(cell)) continue;
        if (cell.number) {
            calls[call.name] = *cell.number;
        } else if (call.is_yes_or_no() && says_yes(cell)) {
            calls[call.name] = 1;
        } else {
            cells_.problem(
                row,
                sheet_note::BadHouseCell{sheet_note::BadHouseCell::Wanted::call_value, call.name, cell.text},
                number);
        }
    }
    return calls;
}

void HouseColumns::read_place(const SheetRows& rows, RoundNumber number, Round& round) const {
    if (sheet_gives_parts_) {
        const SheetRow* ends = first_with(rows, text::skeleton(part_ends_heading));
        round.place.ends_part = ends != nullptr && says_yes(ends->under(text::skeleton(part_ends_heading)));
        const SheetRow* row = first_with(rows, part_heading);
        if (row == nullptr) return;
        const Cell& cell = row->under(part_heading);
        if (!Range{1, limits::max_rule_lines}.holds(cell.number.value_or(0)))
            return cells_.problem(
                *row,
                sheet_note::BadHouseCell{sheet_note::BadHouseCell::Wanted::part, part_heading, cell.text},
                number);
        round.place.part = static_cast<PartNumber>(*cell.number);
    } else if (!rules_.parts.empty() || !plan_.empty()) {
        const auto planned = hand_in_round(rules_, plan_, number);
        if (planned) round.place = planned->place;
        if (!planned || planned->cards != round.cards) {
            cells_.note(*rows.front(),
                        sheet_note::RoundUnlikePlan{round.cards,
                                                    planned ? std::optional(planned->cards) : std::nullopt},
                        number);
        }
    }
    if (const Part* part = find_part(rules_, round.place.part)) round.forehead = part->forehead;
}

void HouseColumns::read_turns(const SheetRows& rows, Round& round) {
    const auto turn_of = [&](const Hand& hand) {
        return rows.at(index_of(hand.who))->under(turn_heading).number;
    };
    if (std::ranges::all_of(round.hands, [&](const Hand& hand) { return turn_of(hand).has_value(); }))
        std::ranges::stable_sort(round.hands, {}, turn_of);
}

void HouseColumns::read_first_bidder(const SheetRows& rows, RoundNumber number, Round& round) const {
    settle_first_bidder(rules_, round);
    const bool is_export = rows.front()->is_exported;
    if (!is_export && rules_in_part(rules_, round.place.part).bidding.first == FirstBidder::next) return;

    std::optional<Participant> first;
    for (const SheetRow* row : rows) {
        // Like the dealer, it is a name, or a mark on that player's own row.
        const Cell& cell = row->under(first_heading);
        auto named = cell.empty() ? std::nullopt : find_player_(cell);
        if (!named && says_no(cell)) continue;
        if (!named && says_yes(cell)) named = find_player_((*row)[Column::player]);
        if (!named || first.value_or(*named) != *named) {
            return cells_.problem(*row,
                                  sheet_note::BadHouseCell{sheet_note::BadHouseCell::Wanted::one_player,
                                                           first_heading, cell.text},
                                  number);
        }
        first = named;
    }
    if (first || (is_export && !cells_.options.rules)) round.first = first;
}

}  // namespace ohhell
