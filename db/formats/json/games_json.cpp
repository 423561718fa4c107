#include "db/formats/json/games_json.hpp"

#include <nlohmann/json.hpp>
#include <ostream>

#include "db/formats/json/entry_json.hpp"
#include "model/game/scoreboard.hpp"
#include "model/rules/presets.hpp"
#include "model/rules/rule_formulas.hpp"
#include "model/rules/rules_toml.hpp"

namespace ohhell {
namespace {

using OrderedJson = nlohmann::ordered_json;

template <class Value>
OrderedJson or_null(const std::optional<Value>& value) {
    return value ? OrderedJson(*value) : OrderedJson();
}

OrderedJson heading(std::optional<GameId> id, const std::optional<When>& started, const std::string& rules,
                    bool finished) {
    return {{"id", or_null(id)},
            {"started", started ? OrderedJson(started->iso()) : OrderedJson()},
            {"rules", rules},
            {"finished", finished},
            {"players", OrderedJson::array()}};
}

OrderedJson player_json(const Name& name, Points total, int rank) {
    return {{"name", name.text()}, {"total", total}, {"rank", rank}};
}

/// Each of these keys is there only in a game that has the rule.
void add_house_rules(OrderedJson& json, const Game& game, const Scoreboard& board, RoundNumber number) {
    const Round& round = game.round(number);
    if (round.first) json["first"] = game.name_of(*round.first);
    if (round.place.part) json["part"] = *round.place.part;
    if (const Part* part = find_part(game.rules, round.place.part); part != nullptr && !part->name.empty())
        json["part_name"] = part->name;
    if (round.place.ends_part) json["part_ends"] = true;
    for (const Participant who : game.participants()) {
        const Hand* hand = round.hand_of(who);
        for (const CallRule& call : game.rules.calls)
            json["calls"][call.name].push_back(hand == nullptr ? OrderedJson()
                                                               : OrderedJson(hand->call(call.name)));
        if (const auto& score = board.score(number, who); score && score->skipped)
            json["skipped"].push_back(
                {{"player", game.name_of(who)}, {"formula", score->skipped->formula.text()}});
    }
}

OrderedJson round_json(const Game& game, const Scoreboard& board, RoundNumber number) {
    const Round& round = game.round(number);
    OrderedJson json{{"cards", round.cards},
                     {"dealer", round.dealer ? OrderedJson(game.name_of(*round.dealer)) : OrderedJson()},
                     {"trump", round.trump ? OrderedJson(round.trump->name) : OrderedJson()},
                     {"forbidden", or_null(forbidden_bid(game.rules, round))}};
    for (const Participant who : game.participants()) {
        const Hand* hand = round.hand_of(who);
        const auto& score = board.score(number, who);
        json["bids"].push_back(hand == nullptr ? OrderedJson() : or_null(hand->bid));
        json["tricks"].push_back(hand == nullptr ? OrderedJson() : or_null(hand->tricks));
        json["points"].push_back(score ? OrderedJson(score->points) : OrderedJson());
    }
    if (round.closed && has_foul(game, board, number)) json["foul"] = true;
    add_house_rules(json, game, board, number);
    return json;
}

OrderedJson turns_json(const Game& game, const Round& round) {
    OrderedJson turns = OrderedJson::array();
    for (const Participant who : game.participants()) {
        const Hand* hand = round.hand_of(who);
        turns.push_back(hand == nullptr ? OrderedJson() : OrderedJson(hand - round.hands.data() + 1));
    }
    return turns;
}

OrderedJson with_play(OrderedJson json, const Game& game) {
    const Scoreboard board(game);
    for (const Participant who : game.participants()) {
        json["players"].push_back(
            player_json(game.player(who).name, board.standing(who).total, board.standing(who).rank));
    }
    json["rounds"] = OrderedJson::array();
    const bool gives_turns = depends_on_seats(game.rules);
    for (std::size_t i = 0; i < game.rounds.size(); ++i) {
        json["rounds"].push_back(round_json(game, board, round_at(i)));
        if (gives_turns) json["rounds"].back()["turn"] = turns_json(game, game.rounds[i]);
    }
    return json;
}

OrderedJson stored_game_json(const OutgoingGame& outgoing) {
    const GameRecord& record = outgoing.record;
    OrderedJson json = with_play(
        heading(outgoing.id, record.started, record.rules_label, outgoing.game.finished()), outgoing.game);
    json["uuid"] = record.uuid;
    json["note"] = record.note.empty() ? OrderedJson() : OrderedJson(record.note);
    return json;
}

OrderedJson series_json(const Series& series) {
    return {{"name", series.name},
            {"by", series.by == Series::By::wins ? "wins" : "points"},
            {"length", or_null(series.length)},
            {"closed", series.closed}};
}

OrderedJson log_json(const std::vector<TimedEntry>& log) {
    OrderedJson json = OrderedJson::array();
    for (const TimedEntry& timed : log)
        json.push_back(OrderedJson::array({timed.at, entry_to_tree(timed.entry)}));
    return json;
}

OrderedJson player_record_json(const PlayerRecord& player) {
    OrderedJson aliases = OrderedJson::array();
    for (const Name& alias : player.aliases) aliases.push_back(alias.text());
    return {{"name", player.name.text()},
            {"colour", player.colour},
            {"hidden", player.hidden},
            {"aliases", std::move(aliases)},
            {"short_name", player.short_name ? OrderedJson(player.short_name->text()) : OrderedJson()}};
}

std::string text_of(const OrderedJson& json) {
    return json.dump(-1, ' ', false, OrderedJson::error_handler_t::replace);
}

}  // namespace

OrderedJson play_json(const Game& game) {
    return with_play(OrderedJson::object(), game);
}

// nlohmann/json cannot write a list bit by bit, so the fixed text around the games is written here.
GamesJson::GamesJson(std::ostream& out) : out_(out) {
    out_ << R"({"format": 1, "games": [)";
}

void GamesJson::add(const GameSummary& game) {
    OrderedJson json = heading(game.id, game.started, game.rules_label, game.finished);
    for (const PlayerResult& player : game.players)
        json["players"].push_back(player_json(player.name, player.total, player.rank));
    write(json);
}

void GamesJson::add(const OutgoingGame& outgoing) {
    write(stored_game_json(outgoing));
}

void GamesJson::add(const Game& game, const std::optional<When>& started) {
    write(with_play(heading(std::nullopt, started, label_of(game.rules), game.finished()), game));
}

void GamesJson::add_with_log(const OutgoingGame& outgoing) {
    const GameRecord& record = outgoing.record;
    const bool was_timed =
        record.finished && record.started && record.started->precision == When::Precision::second;
    OrderedJson json = stored_game_json(outgoing);
    json["rules_toml"] = write_rules(outgoing.game.rules);
    if (record.rules != outgoing.game.rules) json["first_rules_toml"] = write_rules(record.rules);
    json["ended"] = was_timed ? OrderedJson(When{*record.finished}.iso()) : OrderedJson();
    if (record.fingerprint) json["fingerprint"] = *record.fingerprint;
    json["series"] = outgoing.series ? series_json(*outgoing.series) : OrderedJson();
    json["log"] = log_json(record.log);
    write(json);
}

void GamesJson::write(const OrderedJson& game) {
    out_ << (list_is_empty_ ? "\n" : ",\n") << text_of(game);
    list_is_empty_ = false;
}

void GamesJson::begin_bin() {
    out_ << R"(], "bin": [)";
    list_is_empty_ = true;
}

void GamesJson::finish() {
    out_ << "]}\n";
}

void GamesJson::finish(const std::vector<PlayerRecord>& players, const std::vector<Rules>& rule_sets) {
    OrderedJson players_json = OrderedJson::array();
    for (const PlayerRecord& player : players) players_json.push_back(player_record_json(player));
    OrderedJson rule_sets_json = OrderedJson::array();
    for (const Rules& rules : rule_sets) rule_sets_json.push_back(write_rules(rules));
    out_ << "],\n\"known_players\": " << text_of(players_json)
         << ",\n\"rule_sets\": " << text_of(rule_sets_json) << "}\n";
}

}  // namespace ohhell
