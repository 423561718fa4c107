#include "model/stats/records.hpp"
#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <set>
#include "db/store/backup/verify.hpp"
#include "db/store/series.hpp"
#include "db/store/statistics.hpp"
#include "model/stats/awards.hpp"
#include "model/stats/champions.hpp"
#include "tests/db/random_history.hpp"

namespace ohhell::test {
namespace {

/// Few players and small scores, so that records are often equalled and wins often shared.
Remembered add_close_game(Database& history) {
    const Strings scorings{"", "made = '1'", "made = '0'\nmissed = 'off'\nlowest_wins = true",
                           "made = '1'\ntie = 'most-made'"};
    Table table(house_rules("[hands]\nlist = [1, 3, 2, 4, 3, 1]\n[scoring]\n" + pick_from(scorings)),
                pick(2, 4));
    while (!table.game().finished())
        table.play(one_in(8) ? random_move(table.game()) : next_entry(table.game()));
    const int day = 150 * pick(0, 5);
    const SavedGame saved = history.writing([&] { return store(history, table, days_later(day)); });
    Strings seated;
    for (const Player& player : saved.game().players) seated.push_back(player.name.text());
    return {saved.id, day, saved.game(), seated};
}

/// Totals, with the sign turned where the lowest wins.
Points merit_in(const Game& game, Points total) {
    return game.rules.scoring.lowest_wins ? -total : total;
}

/// The merit of everybody who counts after each round, from the rule in the manual.
std::vector<std::map<Participant, Points>> plain_race(const Game& game) {
    const Scoreboard board(game);

    std::vector<std::map<Participant, Points>> rounds(static_cast<std::size_t>(game.rounds_played()));
    for (const Participant who : game.participants()) {
        std::vector<std::size_t> played;
        for (std::size_t i = 0; i < rounds.size(); ++i) {
            if (board.score(round_at(i), who)) played.push_back(i);
        }
        if (played.empty()) continue;

        Points total = 0;
        for (std::size_t i = played.front(); i < (game.is_ranked(who) ? rounds.size() : played.back() + 1);
             ++i) {
            if (const auto& score = board.score(round_at(i), who)) total = score->total;
            rounds[i][who] = merit_in(game, total);
        }
    }
    return rounds;
}

Points best_of(const std::map<Participant, Points>& merits) {
    return std::ranges::max(merits | std::views::values);
}

int plain_run(const Game& game, Participant who) {
    std::string marks;
    for (const Round& round : game.rounds) {
        const Hand* hand = round.hand_of(who);
        if (round.closed && hand != nullptr && !hand->has_no_bid) marks += hand->made() ? 'y' : 'n';
    }
    std::size_t run = 0;
    while (marks.find(std::string(run + 1, 'y')) != std::string::npos) ++run;
    return static_cast<int>(run);
}

/// One player's claim to a record. The greatest merit holds it.
struct Claim {
    int merit = 0;
    int value = 0;
    std::string name;
    GameId game{};
};
using Claims = std::map<RecordKind, std::vector<Claim>>;

void claim_points(Claims& claims, const Remembered& each) {
    const Game& game = each.game;
    const std::vector<Standing> ranking = Scoreboard(game).ranking();
    const Standing& first = ranking.front();
    for (const Standing& own : ranking) {
        const int most_rounds = std::ranges::max(ranking, {}, &Standing::rounds_played).rounds_played;
        if (!game.rules.scoring.lowest_wins || (!game.ended_early() && own.rounds_played == most_rounds))
            claims[RecordKind::highest_score].push_back(
                {merit_in(game, own.total), own.total, each.names[index_of(own.who)], each.id});
    }
    if (ranking[1].rank == 1 || game.rules.end.out || !game.rules.end.rank.empty()) return;
    const std::string& winner = each.names[index_of(first.who)];
    const int margin = std::abs(first.total - ranking[1].total);
    claims[RecordKind::closest_finish].push_back({-margin, margin, winner, each.id});
    claims[RecordKind::biggest_win].push_back({margin, margin, winner, each.id});
    for (const auto& merits : plain_race(game)) {
        const int deficit = merits.contains(first.who) ? best_of(merits) - merits.at(first.who) : 0;
        if (deficit > 0) claims[RecordKind::biggest_comeback].push_back({deficit, deficit, winner, each.id});
    }
}

Claims all_claims(const std::vector<Remembered>& games) {
    const auto key_of = [](const Remembered& each) { return scoring_key(each.game.rules).stored(); };
    const auto times_played = [&](const Remembered& each) {
        return std::ranges::count(games, key_of(each), key_of);
    };
    Claims claims;
    if (games.empty()) return claims;
    const std::string usual =
        key_of(*std::ranges::max_element(games.rbegin(), games.rend(), {}, times_played));
    std::map<std::string, int> wins_running;
    for (const Remembered& each : games) {
        if (key_of(each) == usual) claim_points(claims, each);
        for (const Standing& own : Scoreboard(each.game).ranking()) {
            const std::string& name = each.names[index_of(own.who)];
            const int wins = wins_running[name] = own.rank == 1 ? wins_running[name] + 1 : 0;
            if (wins > 0) claims[RecordKind::wins_in_a_row].push_back({wins, wins, name, each.id});
            if (const int run = plain_run(each.game, own.who); run > 0)
                claims[RecordKind::bids_in_a_row].push_back({run, run, name, each.id});
        }
    }
    return claims;
}

std::set<std::string> names_in(const std::vector<PlayerId>& players, const Roster& roster) {
    std::set<std::string> found;
    for (const PlayerId player : players) found.insert(roster[player].name.text());
    return found;
}

void require_records(const std::vector<Remembered>& games, const GameResults& results, const Roster& roster) {
    const Records records = records_of(results, most_played_scoring(results));
    const Claims claims = all_claims(games);
    require(records.size() == claims.size(), "the same records are held");
    for (const auto& [kind, all] : claims) {
        const Claim best = std::ranges::max(all, {}, &Claim::merit);
        std::set<std::string> holders;
        for (const Claim& claim : all) {
            if (claim.game == best.game && claim.merit == best.merit) holders.insert(claim.name);
        }
        note("record " + std::to_string(static_cast<int>(kind)));
        require(records.at(kind).value == best.value && records.at(kind).games.back() == best.game,
                "the value and the game agree");
        require(names_in(records.at(kind).players, roster) == holders, "the holders agree");
    }
}

void require_champions(const std::vector<Remembered>& games, const GameResults& results,
                       const Roster& roster) {
    // Day 0 is 1 March 2026, so these days begin 2027 and 2028.
    const auto year_of_day = [](int day) { return 2026 + (day >= 306 ? 1 : 0) + (day >= 671 ? 1 : 0); };
    std::map<int, std::map<std::string, int>> wins;
    for (const Remembered& each : games) {
        for (const Participant who : Scoreboard(each.game).leaders())
            ++wins[year_of_day(each.day)][each.names[index_of(who)]];
    }
    const std::vector<YearChampions> years = champions_by_year(results);
    require(
        years.size() == wins.size() && std::ranges::is_sorted(years, std::greater{}, &YearChampions::year),
        "each year is there, the newest first");
    for (const YearChampions& year : years) {
        std::set<std::string> champions;
        for (const auto& [name, own] : wins.at(year.year)) {
            require(own <= year.wins, "nobody won more than the champions");
            if (own == year.wins) champions.insert(name);
        }
        require(!champions.empty() && names_in(year.players, roster) == champions, "the champions agree");
    }
}

/// Every other game is put into one closed series, which is decided by wins.
void require_series_champions(Database& history, const std::vector<Remembered>& games) {
    if (games.empty()) return;
    const SavedSeries cup{must(save_series(history, {.name = "Cup", .closed = true})),
                          {.name = "Cup", .closed = true}};
    std::map<std::string, int> wins;
    for (std::size_t i = 0; i < games.size(); i += 2) {
        put_in_series(history, games[i].id, cup.id);
        for (const Participant who : Scoreboard(games[i].game).leaders())
            ++wins[games[i].names[index_of(who)]];
    }
    std::set<std::string> champions;
    for (const auto& [name, own] : wins) {
        if (own == std::ranges::max(wins | std::views::values)) champions.insert(name);
    }
    require(names_in(standing_of(history, cup).leaders(), Roster(history)) == champions,
            "the champions of a series agree");
}

int plain_award_figure(const Game& game, Award::Kind kind, Participant who) {
    using enum Award::Kind;
    std::map<Award::Kind, int> figures{{hot_streak, plain_run(game, who)}};
    int rounds_to_make = game.rounds_played();
    for (const Round& round : game.rounds) {
        if (!round.closed || round.hand_of(who) == nullptr) continue;
        const int tricks = must(round.hand_of(who)->tricks);
        figures[trick_collector] += tricks;
        if (round.hand_of(who)->has_no_bid) {
            --rounds_to_make;
            continue;
        }
        const int bid = must(round.hand_of(who)->bid);
        for (const auto& [counted, counts] : {std::pair{best_at_ducking, bid == 0 && tricks == 0},
                                              {so_close, bid == tricks + 1 || tricks == bid + 1},
                                              {sharpest_bidder, bid == tricks},
                                              {cool_dealer, bid == tricks && round.dealer == who},
                                              {trick_magnet, tricks > bid}})
            figures[counted] += counts ? 1 : 0;
        if (bid == tricks) figures[boldest_bid] = std::max(figures[boldest_bid], bid);
    }
    if (figures[sharpest_bidder] == rounds_to_make) figures[perfect_game] = rounds_to_make;
    std::size_t round = 0;
    for (auto merits : plain_race(game)) {
        const auto own = merits.extract(who);
        const bool has_played = game.rounds[round++].hand_of(who) != nullptr;
        const bool leads_alone = has_played && (merits.empty() || own.mapped() > best_of(merits));
        if (leads_alone && Scoreboard(game).standing(who).rank > 1) ++figures[front_runner];
    }
    return figures[kind];
}

std::vector<Award> plain_earned_awards(const Game& game) {
    using enum Award::Kind;
    // From the manual's table, in the order of the kinds.
    constexpr std::array least{5, 3, 3, 4, 3, 3, 4, 6, 2, 3};
    std::vector<Award> earned;
    for (std::size_t i = 0; i < least.size(); ++i) {
        const auto kind = static_cast<Award::Kind>(i);
        std::map<int, std::vector<Participant>> by_figure;
        for (const Participant who : game.participants())
            by_figure[plain_award_figure(game, kind, who)].push_back(who);
        const Award best{kind, by_figure.rbegin()->second, by_figure.rbegin()->first};
        const auto also_earned = [&](Award::Kind other) {
            return std::ranges::count(earned, Award{other, best.players, best.figure}) > 0;
        };
        if ((kind == hot_streak || kind == sharpest_bidder) &&
            (also_earned(perfect_game) || also_earned(hot_streak)))
            continue;
        if (kind == trick_magnet && also_earned(so_close)) continue;
        if (best.figure >= least.at(i) && best.players.size() <= 3 &&
            2 * best.players.size() <= game.players.size())
            earned.push_back(best);
    }
    return earned;
}

void require_awards(const Game& game) {
    const std::vector<Award> earned = plain_earned_awards(game);
    require(earned_awards(game) == earned, "the awards earned agree");
    const std::vector<Award> given = awards_for(game);
    std::multiset<Participant> receivers;
    for (const Award& award : given) {
        require(std::ranges::count(earned, award) == 1, "only what is earned is given");
        receivers.insert(award.players.begin(), award.players.end());
    }
    const auto has_one = [&](Participant who) { return receivers.contains(who); };
    const auto has_two = [&](Participant who) { return receivers.count(who) > 1; };
    const bool is_anybody_passed_over = std::ranges::any_of(
        earned, [&](const Award& award) { return std::ranges::none_of(award.players, has_one); });
    require(given.size() <= 4, "there are at most four");
    require(!is_anybody_passed_over || (given.size() == 4 && std::ranges::none_of(receivers, has_two)),
            "nobody gets two while another is passed over");
}

void replace_at_random(Database& history, Remembered& game) {
    const auto wrong = static_cast<std::size_t>(pick(0, count_of(game.names) - 1));
    const Name right = known_as(history, pick_from(named({"Ann", "Dee", "Zed"})));
    const bool is_there = std::ranges::count(game.names, right.text()) > 0;
    const bool is_replaced = replace_player(history, game.id, participant_at(wrong), right);
    require(!is_there || !is_replaced, "nobody is in one game twice");
    require(is_there || is_replaced || right.text() != "Zed",
            "somebody who never sat in that game can take a place");
    if (is_replaced) game.names[wrong] = right.text();
}

}  // namespace

TEST_CASE("records, champions and awards equal a plain recomputation from the moves") {
    check_property(60, [] {
        OpenHistory open;
        Database& history = open.history;
        std::vector<Remembered> games;
        history.writing([&] {
            for (int left = pick(1, 9); left > 0; --left)
                games.push_back(one_in(3) ? add_random_game(history) : add_close_game(history));
            for (Remembered& game : games) {
                if (one_in(3)) replace_at_random(history, game);
            }
            for (int left = pick(0, 3); left > 0; --left) merge_at_random(history, games);
            for (Remembered& game : games) set_binned(history, game.id, game.deleted = one_in(6));
        });
        std::erase_if(games, [](const Remembered& each) { return each.deleted || !each.game.finished(); });
        std::ranges::stable_sort(games, {}, &Remembered::day);

        const GameResults results = load_results_with_comebacks(history);
        require_records(games, results, Roster(history));
        require_champions(games, results, Roster(history));
        history.writing([&] { require_series_champions(history, games); });
        for (const Remembered& each : games) require_awards(each.game);
    });
}

TEST_CASE_FIXTURE(OpenHistory, "the wrong player is replaced in one game, and in no other") {
    const GameId first = store(history, sample_game()).id;
    const GameId second = store(history, sample_game(), days_later(1)).id;
    CHECK_FALSE(replace_player(history, second, ann, named({"ben"}).front()));
    REQUIRE(replace_player(history, second, ann, named({"Anne"}).front()));
    CHECK(load_game(history, first).game().name_of(ann) == "Ann");
    CHECK(load_game(history, second).game().name_of(ann) == "Anne");
    CHECK(ids_of(list_games(history, {.winner = named({"Anne"}).front()})) == Numbers{2});
    CHECK(agrees_with_stored_results(history, second, load_game(history, second).game()));

    REQUIRE(replace_player(history, second, ann, named({"Ann"}).front()));
    CHECK_FALSE(find_player(history, named({"Anne"}).front()));
}

TEST_CASE_FIXTURE(OpenHistory, "a game can be saved while the whole history is being counted") {
    history.writing([&] {
        for (int day = 0; day < 70; ++day) store(history, sample_game(), days_later(day));
    });
    // Each save would fail, with the history locked, if the count held one transaction throughout.
    int saves = 0;
    const auto save = [&](double /*done*/) {
        seat(history, {"Ann", "Ben"});
        ++saves;
    };
    CHECK(load_results_with_comebacks(*history.second_connection(), {}, Progress(save)).size() == 70);
    CHECK(saves > 1);
}

}  // namespace ohhell::test
