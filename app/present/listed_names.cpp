#include "app/present/listed_names.hpp"

#include <algorithm>
#include "app/present/player_names.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"

namespace ohhell {
namespace {

enum class Listed : std::uint8_t { everybody, winners };

std::vector<std::string> name_lists(const GameSummary& game, Listed listed) {
    std::vector<Player> players;
    std::vector<std::optional<Name>> short_names;
    for (const PlayerResult& player : game.players) {
        players.push_back({player.name});
        short_names.push_back(player.short_name);
    }
    const std::vector<PlayerNames> table = table_names(players, short_names);
    std::vector<std::string> lists;
    for (const auto form : {&PlayerNames::whole, &PlayerNames::brief, &PlayerNames::initials}) {
        std::vector<std::string> names;
        for (std::size_t i = 0; i < table.size(); ++i) {
            if (listed == Listed::everybody || game.players[i].rank == 1) names.push_back(table[i].*form);
        }
        lists.push_back(joined(names, ", "));
    }
    return lists;
}

}  // namespace

std::vector<std::string> ways_to_list_players(const GameSummary& game) {
    std::vector<std::string> ways = name_lists(game, Listed::everybody);
    ways.push_back(trn("{} player", "{} players", count_of(game.players)));
    return ways;
}

std::vector<std::string> ways_to_list_winners(const GameSummary& game) {
    const auto winner = std::ranges::find(game.players, 1, &PlayerResult::rank);
    if (!game.finished || winner == game.players.end()) return {winner_text(game)};
    std::vector<std::string> ways = name_lists(game, Listed::winners);
    for (std::string& names : ways) names += ' ' + points_text(winner->total);
    if (const auto winners = std::ranges::count(game.players, 1, &PlayerResult::rank); winners > 1)
        ways.push_back(tr("{} tie on {}", winners, points_text(winner->total)));
    return ways;
}

}  // namespace ohhell
