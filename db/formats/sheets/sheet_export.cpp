#include "db/formats/sheets/sheet_export.hpp"

#include <algorithm>

#include "model/game/scoreboard.hpp"
#include "model/rules/rule_formulas.hpp"
#include "model/rules/rules_toml.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

void put(ExportRow& row, Column column, const std::string& text) {
    if (!text.empty()) row.at(static_cast<std::size_t>(column)) = guarded_text(text);
}

void put(ExportRow& row, Column column, std::optional<int> number) {
    if (number) row.at(static_cast<std::size_t>(column)) = *number;
}

const char* hand_status(const Game& game, const Round& round, const Hand& hand) {
    if (round.closed) return hand.has_no_bid ? no_bid_status : "played";
    return game.ended ? "unplayed" : "open";
}

const char* player_status(const Game& game, Participant who) {
    if (game.totals_only()) return "total";
    if (game.is_seated(who)) return "start";
    return game.is_ranked(who) ? "left-ranked" : "left";
}

void put_hand(ExportRow& row, const Game& game, const Round& round, const Hand& hand) {
    const auto unless_zero = [](Points points) { return points != 0 ? std::optional(points) : std::nullopt; };
    put(row, Column::cards, round.cards);
    put(row, Column::trump, round.trump ? round.trump->name : "");
    put(row, Column::dealer, round.dealer ? game.name_of(*round.dealer) : "");
    put(row, Column::bid, hand.bid);
    put(row, Column::tricks, hand.tricks);
    put(row, Column::bonus, unless_zero(hand.bonus));
    put(row, Column::adjustment, unless_zero(hand.adjustment));
    put(row, Column::status, hand_status(game, round, hand));
}

ExportCell house_cell(const std::string& heading, const CallRule* call, const Game& game, const Round& round,
                      const Hand& hand) {
    if (heading == first_heading && round.first) return guarded_text(game.name_of(*round.first));
    if (heading == asked_heading) return hand.has_no_bid ? "no" : "yes";
    if (heading == turn_heading) return static_cast<int>(&hand - round.hands.data()) + 1;
    if (heading == part_heading && round.place.part) return static_cast<int>(*round.place.part);
    if (heading == part_ends_heading && round.place.ends_part) return "yes";
    return call != nullptr ? ExportCell(hand.call(call->name)) : ExportCell();
}

/// For each heading, the game's call that it stands for, or null.
std::vector<const CallRule*> calls_under(const HouseHeadings& house, const Rules& rules) {
    std::vector<const CallRule*> calls;
    for (const std::string& heading : house) {
        const auto call = std::ranges::find(rules.calls, text::skeleton(heading),
                                            [](const CallRule& each) { return text::skeleton(each.name); });
        calls.push_back(call == rules.calls.end() ? nullptr : &*call);
    }
    return calls;
}

}  // namespace

std::string guarded_text(const std::string& text) {
    return text.find_first_of("=+-@'") == 0 ? '\'' + text : text;
}

HouseHeadings house_headings(const std::vector<Rules>& rule_sets) {
    HouseHeadings headings;
    const auto add = [&](const std::string& heading) {
        // A reader would take two headings with one skeleton for the same.
        if (std::ranges::count(headings, text::skeleton(heading), text::skeleton) == 0)
            headings.push_back(heading);
    };
    for (const Rules& rules : rule_sets) {
        for (const RoundRules& kind : every_kind_of_round(rules)) {
            if (kind.bidding.first != FirstBidder::next) add(first_heading);
            if (kind.bidding.asked) add(asked_heading);
        }
        if (depends_on_seats(rules)) add(turn_heading);
        if (!rules.parts.empty()) add(part_heading);
        if (marks_ends_of_parts(rules)) add(part_ends_heading);
        for (const CallRule& call : rules.calls) add(call.name);
    }
    return headings;
}

std::vector<ExportRow> export_rows(const OutgoingGame& outgoing, const HouseHeadings& house) {
    const Game& game = outgoing.game;
    const Scoreboard board(game);
    ExportRow common(export_columns + house.size());
    put(common, Column::game, static_cast<int>(outgoing.id));
    put(common, Column::date, outgoing.record.started ? outgoing.record.started->iso() : "");
    put(common, Column::rules, outgoing.record.rules_label);
    put(common, Column::uuid, outgoing.record.uuid);

    const std::vector<const CallRule*> calls = calls_under(house, game.rules);
    std::vector<ExportRow> rows;
    const auto row_for = [&](Participant who) -> ExportRow& {
        ExportRow& row = rows.emplace_back(common);
        put(row, Column::seat, static_cast<int>(who) + 1);
        put(row, Column::player, game.name_of(who));
        return row;
    };
    for (const Participant who : game.participants()) {
        const bool plays = std::ranges::any_of(
            game.rounds, [&](const Round& round) { return round.hand_of(who) != nullptr; });
        if (plays && game.is_seated(who) && game.player(who).starting_score == game.rules.end.start) continue;
        ExportRow& row = row_for(who);
        put(row, Column::total, game.player(who).starting_score);
        put(row, Column::status, player_status(game, who));
    }
    for (std::size_t i = 0; i < game.rounds.size(); ++i) {
        for (const Participant who : game.participants()) {
            const Hand* hand = game.rounds[i].hand_of(who);
            if (hand == nullptr) continue;
            ExportRow& row = row_for(who);
            put(row, Column::round, number_of(round_at(i)));
            put_hand(row, game, game.rounds[i], *hand);
            put(row, Column::foul, has_foul(game, board, round_at(i)) ? "yes" : "");
            for (std::size_t place = 0; place < house.size(); ++place)
                row[export_columns + place] =
                    house_cell(house[place], calls[place], game, game.rounds[i], *hand);
            if (const auto& score = board.score(round_at(i), who)) {
                put(row, Column::points, score->points);
                put(row, Column::total, score->total);
            }
        }
    }
    put(rows.front(), Column::note, outgoing.record.note);
    put(rows.front(), Column::rules_toml, write_rules(game.rules));
    return rows;
}

}  // namespace ohhell
