#include <iostream>
#include <nlohmann/json.hpp>

#include "app/cli/game_choice.hpp"
#include "app/cli/open_history.hpp"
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
    for (const HeadToHead& results : stats.opponents)
        json["opponents"].push_back({{"name", roster[results.opponent].name.text()},
                                     {"ahead", results.ahead},
                                     {"level", results.level},
                                     {"behind", results.behind}});
    return json;
}

void print_leaderboard(const std::vector<Career>& careers, const Roster& roster) {
    TextTable table({Align::left, Align::right, Align::right, Align::right, Align::right});
    table.add({tr("Player"), tr("Wins"), tr("Games"), tr("Bids made"), tr("Rating")});
    for (const Career& career : careers) {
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
    for (const HeadToHead& results : stats.opponents)
        table.add({tr("Against {}", roster[results.opponent].name.text()),
                   tr("ahead {}, level {}, behind {}", results.ahead, results.level, results.behind)});
    std::cout << '\n';
    table.print(std::cout);
}

}  // namespace

void run(const ShowStats& command, const Context& context) {
    OpenedHistory history(context, IfMissing::use_stand_in);
    Database& database = history.database();
    const GameFilter filter = filter_of(command.games, database, context);
    const Roster roster(database);
    const GameResults games = load_results(database, filter);
    std::vector<Career> careers = leaderboard(games);
    std::optional<PlayerStats> stats;
    if (command.player) {
        const auto player = find_player(database, name_after("--player", *command.player));
        if (!player)
            throw Refused(tr("Nobody called {} has played. “ohhell stats” lists the players.",
                             in_quotes(*command.player)));
        stats = player_stats(player->id, games, load_hands(database, player->id, filter));
        std::erase_if(careers, [&](const Career& career) { return career.player != player->id; });
        if (careers.empty()) careers.push_back({.player = player->id, .rating = stats->ratings.back()});
    } else if (!command.hidden) {
        std::erase_if(careers, [&](const Career& career) { return roster[career.player].hidden; });
    }

    if (context.json) {
        Json players = Json::array();
        for (const Career& career : careers) {
            players.push_back({{"name", roster[career.player].name.text()},
                               {"games", career.games},
                               {"wins", career.wins},
                               {"rounds", career.bids.rounds},
                               {"made", career.bids.made},
                               {"rating", career.rating}});
            if (stats) players.back().update(player_stats_json(*stats, roster));
        }
        std::cout << Json{{"players", players}}.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
    } else if (careers.empty()) {
        std::cerr << tr("No finished games match.") << '\n';
    } else {
        print_leaderboard(careers, roster);
        if (stats) print_player_stats(*stats, roster);
    }
}

}  // namespace ohhell::cli
