#include "app/present/people.hpp"

#include <set>
#include "app/present/words/tr.hpp"

namespace ohhell {
namespace {

std::vector<PlayerId> everybody_in(const GameResults& games) {
    std::set<PlayerId> players;
    for (const GameResult& game : games) {
        for (const Finish& finish : game.finishes) players.insert(finish.player);
    }
    return {players.begin(), players.end()};
}

}  // namespace

People::People(const Roster& roster, const std::vector<PlayerId>& players) {
    std::vector<Player> table;
    std::vector<std::optional<Name>> short_names;
    for (const PlayerId id : players) {
        table.push_back({roster[id].name});
        short_names.push_back(roster[id].short_name);
    }
    const std::vector<PlayerNames> names = table_names(table, short_names);
    for (std::size_t i = 0; i < players.size(); ++i) {
        const PlayerColour colour = roster[players[i]].colour;
        people_[players[i]] = {names[i], text_colour_of(colour), fill_of(colour)};
    }
}

People::People(const Roster& roster, const GameResults& games) : People(roster, everybody_in(games)) {}

std::vector<Badge> People::badges_of(const std::vector<PlayerId>& players) const {
    std::vector<Badge> badges;
    for (const PlayerId player : players) badges.push_back((*this)[player].badge());
    return badges;
}

std::string People::names_of(const std::vector<PlayerId>& players) const {
    constexpr std::size_t most_named = 5;
    if (players.size() > most_named) return trn("{} player", "{} players", count_of(players));
    std::vector<std::string> names;
    for (const PlayerId player : players) {
        const PlayerNames& name = (*this)[player].name;
        names.push_back(players.size() > 2 ? name.brief : name.whole);
    }
    return all_of(names);
}

}  // namespace ohhell
