#include "db/formats/json/games_json.hpp"

#include <nlohmann/json.hpp>
#include <ostream>

#include "db/formats/json/entry_json.hpp"
#include "db/store/rule_sets.hpp"
#include "db/store/series.hpp"
#include "model/game/scoreboard.hpp"
#include "model/rules/presets.hpp"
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
    if (round.closed && has_foul(game.rules, round)) json["foul"] = true;
    return json;
}

OrderedJson with_play(OrderedJson json, const Game& game) {
    const Scoreboard board(game);
    for (const Participant who : game.participants()) {
        json["players"].push_back(
            player_json(game.player(who).name, board.standing(who).total, board.standing(who).rank));
    }
    json["rounds"] = OrderedJson::array();
    for (std::size_t i = 0; i < game.rounds.size(); ++i)
        json["rounds"].push_back(round_json(game, board, round_at(i)));
    return json;
}

OrderedJson saved_json(const SavedGame& saved) {
    OrderedJson json =
        with_play(heading(saved.id, saved.started, saved.rules_label, saved.game().finished()), saved.game());
    json["uuid"] = saved.uuid;
    json["note"] = saved.note.empty() ? OrderedJson() : OrderedJson(saved.note);
    return json;
}

std::string text_of(const OrderedJson& json) {
    return json.dump(-1, ' ', false, OrderedJson::error_handler_t::replace);
}

}  // namespace

OrderedJson play_json(const Game& game) {
    return with_play(OrderedJson::object(), game);
}

GamesJson::GamesJson(std::ostream& out) : out_(out) {
    out_ << R"({"format": 1, "games": [)";
}

void GamesJson::add(const GameSummary& game) {
    OrderedJson json = heading(game.id, game.started, game.rules_label, game.finished);
    for (const PlayerResult& player : game.players)
        json["players"].push_back(player_json(player.name, player.total, player.rank));
    write(text_of(json));
}

void GamesJson::add(const SavedGame& saved) {
    write(text_of(saved_json(saved)));
}

void GamesJson::add_whole(Database& history, const SavedGame& saved) {
    OrderedJson json = saved_json(saved);
    json["rules_toml"] = write_rules(saved.game().rules);
    json["ended"] = saved.finished && saved.started && saved.started->precision == When::Precision::second
                        ? OrderedJson(When{*saved.finished}.iso())
                        : OrderedJson();
    if (saved.fingerprint) json["fingerprint"] = *saved.fingerprint;
    json["series"] = nullptr;
    if (const auto found = find_series(history, saved.series)) {
        const Series& series = found->series;
        json["series"] = {{"name", series.name},
                          {"by", series.by == Series::By::wins ? "wins" : "points"},
                          {"length", or_null(series.length)},
                          {"closed", series.closed}};
    }
    std::string text = text_of(json);
    text.pop_back();
    const char* before = R"(,"log":[)";
    for (const TimedEntry& timed : load_entries(history, saved.id))
        text += std::exchange(before, ",") + ('[' + std::to_string(static_cast<std::int64_t>(timed.at)) +
                                              ',' + entry_to_json(timed.entry) + ']');
    write(text + "]}");
}

void GamesJson::begin_bin() {
    out_ << R"(], "bin": [)";
    first_ = true;
}

void GamesJson::finish(Database& history) {
    OrderedJson players = OrderedJson::array();
    for (const KnownPlayer& player : known_players(history, Hidden::included)) {
        players.push_back({{"name", player.name.text()},
                           {"colour", player.colour},
                           {"hidden", player.hidden},
                           {"aliases", OrderedJson::array()}});
        for (const Name& alias : aliases_of(history, player.id))
            players.back()["aliases"].push_back(alias.text());
    }
    OrderedJson rule_sets = OrderedJson::array();
    for (const Rules& rules : saved_rule_sets(history)) rule_sets.push_back(write_rules(rules));
    out_ << "],\n\"known_players\": " << text_of(players) << ",\n\"rule_sets\": " << text_of(rule_sets)
         << "}\n";
}

void GamesJson::add(const Game& game, const std::optional<When>& started) {
    write(text_of(with_play(heading(std::nullopt, started, label_of(game.rules), game.finished()), game)));
}

void GamesJson::write(const std::string& game) {
    out_ << (first_ ? "\n" : ",\n") << game;
    first_ = false;
}

void GamesJson::finish() {
    out_ << "]}\n";
}

}  // namespace ohhell
