#include "db/export/games_json.hpp"

#include <nlohmann/json.hpp>
#include <ostream>

#include "db/store/entry_json.hpp"
#include "db/store/rule_sets.hpp"
#include "db/store/series.hpp"
#include "model/game/scoreboard.hpp"
#include "model/rules/presets.hpp"
#include "model/rules/rules_toml.hpp"

namespace ohhell {
namespace {

using Json = nlohmann::ordered_json;

template <class Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

Json heading(std::optional<GameId> id, const std::optional<When>& started, const std::string& rules,
             bool finished) {
    return {{"id", or_null(id)},
            {"started", started ? Json(started->iso()) : Json()},
            {"rules", rules},
            {"finished", finished},
            {"players", Json::array()}};
}

Json player_json(const Name& name, Points total, int rank) {
    return {{"name", name.text()}, {"total", total}, {"rank", rank}};
}

Json round_json(const Game& game, const Scoreboard& board, RoundNumber number) {
    const Round& round = game.round(number);
    Json json{{"cards", round.cards},
              {"dealer", round.dealer ? Json(game.name_of(*round.dealer)) : Json()},
              {"trump", round.trump ? Json(round.trump->name) : Json()},
              {"forbidden", or_null(forbidden_bid(game.rules, round))}};
    for (const Participant who : game.participants()) {
        const Hand* hand = round.hand_of(who);
        const auto& score = board.score(number, who);
        json["bids"].push_back(hand == nullptr ? Json() : or_null(hand->bid));
        json["tricks"].push_back(hand == nullptr ? Json() : or_null(hand->tricks));
        json["points"].push_back(score ? Json(score->points) : Json());
    }
    if (round.closed && has_foul(game.rules, round)) json["foul"] = true;
    return json;
}

Json with_play(Json json, const Game& game) {
    const Scoreboard board(game);
    for (const Participant who : game.participants()) {
        json["players"].push_back(
            player_json(game.player(who).name, board.standing(who).total, board.standing(who).rank));
    }
    json["rounds"] = Json::array();
    for (std::size_t i = 0; i < game.rounds.size(); ++i)
        json["rounds"].push_back(round_json(game, board, round_at(i)));
    return json;
}

Json saved_json(const SavedGame& saved) {
    Json json =
        with_play(heading(saved.id, saved.started, saved.rules_label, saved.game().finished()), saved.game());
    json["uuid"] = saved.uuid;
    json["note"] = saved.note.empty() ? Json() : Json(saved.note);
    return json;
}

std::string text_of(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

Json play_json(const Game& game) {
    return with_play(Json::object(), game);
}

GamesJson::GamesJson(std::ostream& out) : out_(out) {
    out_ << R"({"format": 1, "games": [)";
}

void GamesJson::add(const GameSummary& game) {
    Json json = heading(game.id, game.started, game.rules_label, game.finished);
    for (const PlayerResult& player : game.players)
        json["players"].push_back(player_json(player.name, player.total, player.rank));
    write(text_of(json));
}

void GamesJson::add(const SavedGame& saved) {
    write(text_of(saved_json(saved)));
}

void GamesJson::add_whole(History& history, const SavedGame& saved) {
    Json json = saved_json(saved);
    json["rules_toml"] = write_rules(saved.game().rules);
    json["ended"] = saved.finished && saved.started && saved.started->precision == When::Precision::second
                        ? Json(When{*saved.finished}.iso())
                        : Json();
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

void GamesJson::finish(History& history) {
    Json players = Json::array();
    for (const KnownPlayer& player : known_players(history, Hidden::included)) {
        players.push_back({{"name", player.name.text()},
                           {"colour", player.colour},
                           {"hidden", player.hidden},
                           {"aliases", Json::array()}});
        for (const Name& alias : aliases_of(history, player.id))
            players.back()["aliases"].push_back(alias.text());
    }
    Json rule_sets = Json::array();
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
