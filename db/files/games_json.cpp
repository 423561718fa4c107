#include "db/files/games_json.hpp"

#include <nlohmann/json.hpp>
#include <ostream>

#include "model/game/scoreboard.hpp"
#include "model/rules/presets.hpp"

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

std::string text_of(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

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
    write(text_of(with_play(heading(saved.id, saved.started, saved.rules_label, saved.game().finished()),
                            saved.game())));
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
