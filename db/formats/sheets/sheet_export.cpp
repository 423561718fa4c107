#include "db/formats/sheets/sheet_export.hpp"

#include <algorithm>

#include "model/game/scoreboard.hpp"
#include "model/rules/rules_toml.hpp"

namespace ohhell {
namespace {

void put(ExportRow& row, Column column, const std::string& text) {
    if (!text.empty()) row.at(static_cast<std::size_t>(column)) = guarded_text(text);
}

void put(ExportRow& row, Column column, std::optional<int> number) {
    if (number) row.at(static_cast<std::size_t>(column)) = *number;
}

const char* round_status(const Game& game, const Round& round) {
    if (round.closed) return "played";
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
    put(row, Column::status, round_status(game, round));
    put(row, Column::foul, has_foul(game.rules, round) ? "yes" : "");
}

}  // namespace

std::string guarded_text(const std::string& text) {
    return text.find_first_of("=+-@'") == 0 ? '\'' + text : text;
}

std::vector<ExportRow> export_rows(const OutgoingGame& outgoing) {
    const Game& game = outgoing.game;
    const Scoreboard board(game);
    ExportRow common;
    put(common, Column::game, static_cast<int>(outgoing.id));
    put(common, Column::date, outgoing.record.started ? outgoing.record.started->iso() : "");
    put(common, Column::rules, outgoing.record.rules_label);
    put(common, Column::uuid, outgoing.record.uuid);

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
        if (plays && game.is_seated(who) && game.player(who).starting_score == 0) continue;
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
