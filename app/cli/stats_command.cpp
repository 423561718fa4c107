#include <iostream>
#include <nlohmann/json.hpp>

#include "app/cli/game_choice.hpp"
#include "app/cli/text_table.hpp"
#include "app/present/words/stats_words.hpp"
#include "app/present/words/tr.hpp"

namespace ohhell::cli {
namespace {

using Json = nlohmann::ordered_json;

Json tallies_json(const char* key, const std::map<int, Tally>& tallies) {
    Json list = Json::array();
    for (const auto& [number, tally] : tallies)
        list.push_back({{key, number}, {"rounds", tally.rounds}, {"made", tally.made}});
    return list;
}

Json player_stats_json(const PlayerStats& stats, const Roster& roster) {
    Json json{{"too_many", stats.too_many},
              {"too_few", stats.too_few},
              {"under_hook", {{"rounds", stats.under_hook.rounds}, {"made", stats.under_hook.made}}},
              {"longest_run", stats.longest_run.figure},
              {"by_cards", tallies_json("cards", stats.by_cards)},
              {"by_bid", tallies_json("bid", stats.by_bid)},
              {"best_games", Json::array()},
              {"opponents", Json::array()}};
    for (const Best& best : stats.best_games)
        json["best_games"].push_back({{"rules", best.rules_name}, {"total", best.figure}});
    for (const HeadToHead& met : stats.opponents)
        json["opponents"].push_back({{"name", roster[met.opponent].name.text()},
                                     {"ahead", met.ahead},
                                     {"level", met.level},
                                     {"behind", met.behind}});
    return json;
}

void print_board(const std::vector<Career>& board, const Roster& roster) {
    TextTable table({Align::left, Align::right, Align::right, Align::right, Align::right});
    table.add({tr("Player"), tr("Wins"), tr("Games"), tr("Bids made"), tr("Rating")});
    for (const Career& career : board) {
        table.add({roster[career.player].name.text(), std::to_string(career.wins),
                   std::to_string(career.games), share_text(career.bids), std::to_string(career.rating)});
    }
    table.print(std::cout);
}

void print_player_stats(const PlayerStats& stats, const Roster& roster) {
    TextTable table({Align::left, Align::left});
    table.add({tr("Too many"), share_text({stats.too_many, stats.bids.rounds})});
    table.add({tr("Too few"), share_text({stats.too_few, stats.bids.rounds})});
    table.add({tr("Made under the hook"), share_text(stats.under_hook)});
    for (const auto& [cards, tally] : stats.by_cards)
        table.add({trn("Made with {} card", "Made with {} cards", cards), share_text(tally)});
    for (const auto& [bid, tally] : stats.by_bid)
        table.add({tr("Made on a bid of {}", bid), share_text(tally)});
    for (const Best& best : stats.best_games) table.add({tr("Best game"), best_text(best)});
    if (stats.longest_run.figure > 0) table.add({tr("Longest run"), best_text(stats.longest_run)});
    for (const HeadToHead& met : stats.opponents)
        table.add({tr("Against {}", roster[met.opponent].name.text()),
                   tr("ahead {}, level {}, behind {}", met.ahead, met.level, met.behind)});
    std::cout << '\n';
    table.print(std::cout);
}

}  // namespace

void run(const ShowStats& command, const Context& context) {
    Database history(context.history);
    const GameFilter filter = filter_of(command.games, history, context);
    const Roster roster(history);
    const GameResults games = load_results(history, filter);
    std::vector<Career> board = leaderboard(games);
    std::optional<PlayerStats> stats;
    if (command.player) {
        const auto player = find_player(history, name_after("--player", *command.player));
        if (!player)
            throw Refused(tr("Nobody called {} has played. “ohhell stats” lists the players.",
                             in_quotes(*command.player)));
        stats = player_stats(player->id, games, load_hands(history, player->id, filter));
        std::erase_if(board, [&](const Career& career) { return career.player != player->id; });
        if (board.empty()) board.push_back({.player = player->id, .rating = stats->ratings.back()});
    } else if (!command.hidden) {
        std::erase_if(board, [&](const Career& career) { return roster[career.player].hidden; });
    }

    if (context.json) {
        Json players = Json::array();
        for (const Career& career : board) {
            players.push_back({{"name", roster[career.player].name.text()},
                               {"games", career.games},
                               {"wins", career.wins},
                               {"rounds", career.bids.rounds},
                               {"made", career.bids.made},
                               {"rating", career.rating}});
            if (stats) players.back().update(player_stats_json(*stats, roster));
        }
        std::cout << Json{{"players", players}}.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
    } else if (board.empty()) {
        std::cerr << tr("No finished games match.") << '\n';
    } else {
        print_board(board, roster);
        if (stats) print_player_stats(*stats, roster);
    }
}

}  // namespace ohhell::cli
