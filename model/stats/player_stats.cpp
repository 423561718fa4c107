#include "model/stats/player_stats.hpp"

#include <algorithm>

#include "model/stats/rating.hpp"

namespace ohhell {
namespace {

void add_hands(PlayerStats& stats, const HandCount& hands) {
    const auto add_to = [&hands](Tally& tally) {
        tally.made += hands.bid == hands.tricks ? hands.times : 0;
        tally.rounds += hands.times;
    };
    add_to(stats.bids);
    add_to(stats.by_cards[hands.cards]);
    add_to(stats.by_bid[hands.bid]);
    if (hands.hooked) add_to(stats.under_hook);
    if (hands.tricks != hands.bid) (hands.tricks > hands.bid ? stats.too_many : stats.too_few) += hands.times;
}

std::vector<HeadToHead> opponents_of(PlayerId player, const GameResults& games) {
    std::map<PlayerId, HeadToHead> met;
    for (const GameResult& game : games) {
        const Finish* own = game.finish_of(player);
        for (const Finish& other : game.finishes) {
            if (own == nullptr || &other == own) continue;
            HeadToHead& record = met.try_emplace(other.player, HeadToHead{other.player}).first->second;
            ++(own->rank < other.rank ? record.ahead : own->rank > other.rank ? record.behind : record.level);
        }
    }
    std::vector<HeadToHead> opponents;
    for (const auto& [opponent, record] : met) opponents.push_back(record);
    std::ranges::stable_sort(opponents, std::greater{}, &HeadToHead::games);
    return opponents;
}

std::vector<Best> best_games_of(PlayerId player, const GameResults& games) {
    struct Kind {
        const GameResult* best;
        int games = 0;
    };
    std::vector<Kind> kinds;
    for (const GameResult& game : games) {
        const Finish* own = game.finish_of(player);
        if (own == nullptr) continue;
        auto kind = std::ranges::find_if(kinds, [&](const Kind& each) { return each.best->is_like(game); });
        if (kind == kinds.end()) kind = kinds.insert(kind, {&game});
        ++kind->games;
        if (game.is_better(own->total, kind->best->finish_of(player)->total)) kind->best = &game;
    }
    std::ranges::stable_sort(kinds, std::greater{}, &Kind::games);
    std::vector<Best> bests;
    for (const Kind& kind : kinds)
        bests.push_back({kind.best->finish_of(player)->total, kind.best->rules_name, kind.best->started});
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
            stats.longest_run = {own->longest_run, game.rules_name, game.started};
    }
    for (const HandCount& alike : hands) add_hands(stats, alike);
    stats.opponents = opponents_of(player, games);
    stats.best_games = best_games_of(player, games);
    return stats;
}

}  // namespace ohhell
