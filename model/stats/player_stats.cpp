#include "model/stats/player_stats.hpp"

#include <algorithm>

#include "model/stats/rating.hpp"

namespace ohhell {
namespace {

void add_hands(PlayerStats& stats, const HandCount& hands) {
    const auto add_to = [&hands](Tally& tally) {
        tally.made += hands.bid == hands.tricks ? hands.times() : 0;
        tally.rounds += hands.times();
    };
    add_to(stats.bids);
    add_to(stats.by_cards[hands.cards]);
    add_to(stats.by_bid[hands.bid]);
    if (hands.hooked) add_to(stats.under_hook);
    if (hands.tricks > hands.bid) stats.too_many += hands.times();
    if (hands.tricks < hands.bid) stats.too_few += hands.times();
}

std::vector<HeadToHead> opponents_of(PlayerId player, const GameResults& games) {
    std::map<PlayerId, HeadToHead> met;
    for (const GameResult& game : games) {
        const Finish* own = game.finish_of(player);
        for (const Finish& other : game.finishes) {
            if (own == nullptr || &other == own) continue;
            HeadToHead& record = met.try_emplace(other.player, HeadToHead{other.player}).first->second;
            if (own->rank < other.rank) {
                ++record.ahead;
            } else if (own->rank > other.rank) {
                ++record.behind;
            } else {
                ++record.level;
            }
        }
    }
    std::vector<HeadToHead> opponents;
    for (const auto& [opponent, record] : met) opponents.push_back(record);
    std::ranges::stable_sort(opponents, std::greater{}, &HeadToHead::games);
    return opponents;
}

std::vector<Best> best_games_of(PlayerId player, const GameResults& games) {
    /// The games under one set of rules.
    struct Group {
        const GameResult* best;
        int games = 0;
    };
    std::vector<Group> groups;
    for (const GameResult& game : games) {
        const Finish* own = game.finish_of(player);
        if (own == nullptr || !game.can_be_a_best(*own)) continue;
        auto group =
            std::ranges::find_if(groups, [&](const Group& each) { return each.best->is_like(game); });
        if (group == groups.end()) group = groups.insert(group, {&game});
        ++group->games;
        if (game.is_better(own->total, group->best->finish_of(player)->total)) group->best = &game;
    }
    std::ranges::stable_sort(groups, std::greater{}, &Group::games);
    std::vector<Best> bests;
    for (const Group& group : groups)
        bests.push_back({group.best->finish_of(player)->total, group.best->rules_name, group.best->started,
                         group.best->id});
    return bests;
}

}  // namespace

PlayerStats player_stats(PlayerId player, const GameResults& games, const std::vector<HandCount>& hands) {
    PlayerStats stats;
    Ratings ratings;
    stats.ratings.push_back(ratings.of(player));
    for (const GameResult& game : games) {
        ratings.add(game);
        const Finish* own = game.finish_of(player);
        if (own == nullptr) continue;
        stats.ratings.push_back(ratings.of(player));
        stats.dates.push_back(game.started);
        if (own->longest_run > stats.longest_run.figure)
            stats.longest_run = {own->longest_run, game.rules_name, game.started, game.id};
    }
    for (const HandCount& alike : hands) add_hands(stats, alike);
    stats.opponents = opponents_of(player, games);
    stats.best_games = best_games_of(player, games);
    return stats;
}

}  // namespace ohhell
