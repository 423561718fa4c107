#include "app/present/listed_names.hpp"

#include <algorithm>
#include "app/present/player_names.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

enum class Listed : std::uint8_t { everybody, winners };

/// In one of their forms. If there are several, a line breaks between two names and never within one.
std::vector<std::string> listed_names(const GameSummary& game, Listed listed,
                                      std::string PlayerNames::* form) {
    std::vector<Player> players;
    std::vector<std::optional<Name>> short_names;
    for (const PlayerResult& player : game.players) {
        players.push_back({player.name});
        short_names.push_back(player.short_name);
    }
    const std::vector<PlayerNames> table = table_names(players, short_names);
    std::vector<std::string> names;
    for (std::size_t i = 0; i < table.size(); ++i) {
        if (listed == Listed::everybody || game.players[i].rank == 1) names.push_back(table[i].*form);
    }
    if (names.size() == 1) return names;
    constexpr std::string_view no_break_space = "\u00A0";
    for (std::string& name : names) name = joined(text::split(name, ' '), no_break_space);
    return names;
}

}  // namespace

std::vector<std::string> ways_to_list_players(const GameSummary& game) {
    std::vector<std::string> names = listed_names(game, Listed::everybody, &PlayerNames::brief);
    std::vector<std::string> ways{joined(listed_names(game, Listed::everybody, &PlayerNames::whole), ", "),
                                  joined(names, ", ")};
    while (names.size() > 1) {
        names.pop_back();
        if (const std::size_t more = game.players.size() - names.size(); more > 1)
            ways.push_back(tr("{} and {} more", joined(names, ", "), more));
    }
    ways.push_back(trn("{} player", "{} players", count_of(game.players)));
    return ways;
}

std::vector<std::string> ways_to_list_winners(const GameSummary& game) {
    const auto winner = std::ranges::find(game.players, 1, &PlayerResult::rank);
    if (!game.finished || winner == game.players.end()) return {winner_text(game)};
    std::vector<std::string> ways;
    for (const auto form : {&PlayerNames::whole, &PlayerNames::brief})
        ways.push_back(all_of(listed_names(game, Listed::winners, form)) + ' ' + points_text(winner->total));
    if (const auto winners = std::ranges::count(game.players, 1, &PlayerResult::rank); winners > 1)
        ways.push_back(tr("{} winners with {}", winners, points_text(winner->total)));
    return ways;
}

}  // namespace ohhell
