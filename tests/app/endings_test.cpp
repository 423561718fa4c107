#include <algorithm>
#include "app/present/family_records.hpp"
#include "app/present/head_to_head.hpp"
#include "app/present/player_face.hpp"
#include "app/present/record_news.hpp"
#include "app/present/series_ending.hpp"
#include "app/present/words/language.hpp"
#include "app/present/words/printed_words.hpp"
#include "model/game/transcript.hpp"
#include "tests/app/sitting.hpp"

namespace ohhell::test {
namespace {

struct Endings : Sitting {
    /// Every hand has two cards and no hook. A made bid scores 10 plus the bid, unless `more` says otherwise.
    static Table two_card_game(int players, int rounds, const std::string& more = "") {
        std::string sizes = "2";
        for (int round = 1; round < rounds; ++round) sizes += ", 2";
        return {house_rules("hands.list = [" + sizes + "]\nbidding.hook = false\n" + more), players};
    }

    Ending ending_after(const Table& table) { return ending_of(store(session.history(), table)); }

    std::string told(const std::vector<std::string_view>& rounds, const std::string& more = "") {
        Table table =
            two_card_game(static_cast<int>(std::ranges::count(rounds.front(), '/')), count_of(rounds), more);
        table.rounds(rounds);
        const Ending ending = ending_after(table);
        return ending.headline + ' ' + ending.story;
    }

    SavedGame paper_game(const Numbers& totals, std::optional<When> when = When{evening},
                         std::optional<SeriesId> series = {}) {
        std::vector<Player> players;
        for (const Name& name : names(count_of(totals))) players.push_back({name, totals[players.size()]});
        const GameRecord record{three_hands(), {{evening, must(transcribe_totals(players))}}, when};
        return load_game(session.history(), add_game(session.history(), record, series));
    }
};

TEST_CASE_FIXTURE(Endings, "the ending tells one true thing about how the game was won") {
    // Ann 11, 22; Ben 0, 11.
    CHECK(told({"1/1 0/1", "1/1 1/1"}) == "Ann wins by 11 points, without ever being behind");
    // Ann 0, 12; Ben 11, 11.
    CHECK(told({"0/1 1/1", "2/2 1/0"}) == "Ann wins by 1 point, taking the lead on the last hand");
    // Ann 0, 12, 23; Ben 11, 11, 22.
    CHECK(told({"0/1 1/1", "2/2 1/0", "1/1 1/1"}) == "Ann wins by 1 point, after being 11 behind in round 1");
    // Ann 10, 22, 34; Ben 12, 12, 12.
    CHECK(told({"0/0 2/2", "2/2 1/0", "2/2 1/0"}) == "Ann wins by 22 points, leading from round 2 on");
    // Ann 10, 21, 32, 43, 55; Ben 12, 23, 34, 45, 45.
    CHECK(told({"0/0 2/2", "1/1 1/1", "1/1 1/1", "1/1 1/1", "2/2 1/0"}) ==
          "Ann wins by 10 points, on the last hand of a perfect game");
    CHECK(told({"1/1 0/1", "1/1 1/1", "1/1 1/1", "1/1 1/1", "1/1 1/1"}) ==
          "Ann wins by 11 points, without missing a single bid");
    CHECK(told({"1/1 1/1 1/0"}) == "Ann and Ben share the win with 11 points each, 11 ahead of Cy");
    CHECK(told({"0/1 0/1 1/0"}) == "Everyone ties with 0 points each");
    CHECK(told({"1/1 0/1"}, "scoring.made = '0'\nscoring.tie = 'most-made'") ==
          "Ann wins on equal points, by making more bids");
    // Ann 1, 1; Ben 0, 2.
    CHECK(told({"0/1 1/1", "2/2 2/0"},
               "scoring.made = '0'\nscoring.missed = 'off'\nscoring.lowest_wins = true") ==
          "Ann wins by 1 point, taking the lead on the last hand");
    CHECK(ending_of(paper_game({40, 52})).story == "by 12 points");
}

TEST_CASE_FIXTURE(Endings, "everyone who shares the win has a bold line on the chart") {
    Table table = two_card_game(3, 1);
    table.round("1/1 1/1 1/0");
    std::vector<std::string> bold_lines;
    for (const ChartLine& line : ending_after(table).chart.lines) {
        if (line.is_bold) bold_lines.push_back(line.label);
    }
    CHECK(bold_lines == std::vector<std::string>{"Ann 11", "Ben 11"});
}

TEST_CASE_FIXTURE(Endings, "a leader who leaves is named, and is not somebody whom the winner had to catch") {
    for (const bool keeps_place : {false, true}) {
        Table table = two_card_game(3, 2);
        table.round("2/2 1/0 1/0");
        table.play(Leave{ann, keeps_place});
        table.bid(cy, 0);
        table.bid(ben, 1);
        table.took(cy, 1);
        table.took(ben, 1);
        const Ending ending = ending_after(table);
        CHECK(ending.story == (keeps_place ? "by 1 point, despite leaving early"
                                           : "by 11 points, after Ann left early with 12"));
        // Ben has 0 and then 11, against Ann's 12.
        const ChartLine& bens = ending.chart.lines.at(keeps_place ? 1 : 0);
        CHECK(bens.values == std::vector<std::optional<int>>{0, -12, keeps_place ? -1 : 0});
    }
}

TEST_CASE_FIXTURE(Endings, "somebody who has left and given up their place leads no longer") {
    Table table = two_card_game(3, 4);
    table.round("2/2 1/0 1/0");
    table.play(Leave{ann, false});
    // Ben has 0, 0, 0 and 0; Cy has 0, 11, 22 and 33.
    for (int round = 0; round < 3; ++round) {
        for (const Hand& hand : std::vector(table.current().hands))
            table.bid(hand.who, hand.who == cy ? 1 : 0);
        for (const Participant who : {ben, cy}) table.took(who, 1);
    }
    const Ending ending = ending_after(table);
    CHECK(ending.story == "by 33 points, leading from round 2 on");
    CHECK(words_of(ending.awards).find("Front runner") == std::string::npos);
    CHECK(load_results_with_comebacks(session.history()).at(0).comeback == Comeback{12, round_at(0)});
}

TEST_CASE_FIXTURE(Endings, "where the lowest wins, a total from fewer rounds is nobody's best") {
    const std::string lowest = "scoring.made = '0'\nscoring.missed = 'off'\nscoring.lowest_wins = true";
    Table whole = two_card_game(2, 2, lowest);
    whole.rounds({"0/1 0/1", "0/2 1/0"});
    Table stopped = two_card_game(2, 2, lowest);
    stopped.round("1/1 0/1");
    stopped.play(EndGame{});
    for (const Table& table : {whole, stopped}) store(session.history(), table);
    const FamilyRecords all = family_records(session.history(), {});
    CHECK(all.cards().at(0).words().starts_with("Lowest score: 2 points. Ben"));
    CHECK(player_stats(PlayerId{1}, all.games, {}).best_games.at(0).figure == 3);
}

TEST_CASE_FIXTURE(Endings, "the podium never parts players who share a rank") {
    const auto steps = [&](const Numbers& totals) { return ending_of(paper_game(totals)).podium().size(); };
    CHECK(steps({9, 8}) == 2);
    CHECK(steps({9, 8, 7, 6}) == 3);
    CHECK(steps({9, 8, 7, 7, 1}) == 4);
    CHECK(steps({9, 7, 7, 7, 7, 7}) == 1);
    CHECK(steps({9, 9, 9, 9, 9, 9, 1}) == 0);
}

TEST_CASE_FIXTURE(Endings, "a series shows as it stood after each game, and then has an ending of its own") {
    Database& history = session.history();
    const auto cup = save_series(history, {"the Cup", Series::By::wins, 3});
    const std::vector games{paper_game({9, 1, 0}, When{days_later(0)}, cup),
                            paper_game({1, 30, 0}, When{days_later(1)}, cup),
                            paper_game({5, 4, 0}, When{days_later(2)}, cup)};
    CHECK(words_of(must(series_card(history, games[1]))) ==
          "the Cup, after game 2 of 3. Ann 1 win, Ben 1 win. Game 3 decides it.");
    CHECK_FALSE(champions_ending(history, games[1]));
    const Ending ending = must(champions_ending(history, games[2]));
    CHECK(ending.headline + ' ' + ending.story == "Ann is the champion of the Cup, with 2 wins in 3 games");
    CHECK(words_of(ending.awards) == "Highest score: Ben. 30 points\nClosest finish: Ann. 1 point");
    CHECK(ending.chart.lines.at(1).values == std::vector<std::optional<int>>{0, -1, 0, -1});
    CHECK(family_records(history, {.until = When{days_later(0)}}).series_lines().at(0).detail ==
          "won 2 of 3 games");
}

TEST_CASE_FIXTURE(Endings, "everyone who shares a series has a bold line on its chart") {
    const auto cup = save_series(session.history(), {"the Cup", Series::By::wins, 2});
    paper_game({9, 1, 0}, When{days_later(0)}, cup);
    const SavedGame last = paper_game({1, 9, 0}, When{days_later(1)}, cup);
    const Ending ending = must(champions_ending(session.history(), last));
    REQUIRE(ending.chart.lines.size() == 3);
    CHECK(ending.chart.lines[0].is_bold);
    CHECK(ending.chart.lines[1].is_bold);
    CHECK_FALSE(ending.chart.lines[2].is_bold);
}

TEST_CASE_FIXTURE(Endings, "each figure links to the games behind it") {
    for (const Numbers& totals : {Numbers{9, 1}, {1, 9}, {2, 9}, {5, 5}, {3, 2, 50}}) paper_game(totals);
    const auto games = [](const Numbers& numbers) {
        std::vector<GameId> ids;
        for (const int number : numbers) ids.push_back(GameId{number});
        return ids;
    };
    const FamilyRecords all = family_records(session.history(), {});
    CHECK(all.cards().at(0).link.games == games({5}));
    CHECK(all.cards().at(1).link.games.empty());
    CHECK(all.cards().at(4).words() == "Most wins in a row: 3 games. Ben. 1 Mar 2026");
    CHECK(all.cards().at(4).link.games == games({2, 3, 4}));
    CHECK(record_news(session.history(), GameId{5}) ==
          Strings{"Highest score: Cy, 50 points (it was 9)", "Biggest win: Cy, 47 points (it was 8)"});

    CHECK(head_to_head_face(PlayerId{1}, PlayerId{2}, all.games, all.people).words ==
          "Ann finished ahead 2 times. level 1 time. Ben finished ahead 2 times. The last 5, oldest first: "
          "Ann, "
          "Ben, Ben, level, Ann");
    const PlayerFace anns = player_face({PlayerId{1}, 5, 2}, all.games, {}, all.people);
    CHECK(anns.figures.at(0).link.games == games({1, 4}));
    CHECK(anns.figures.at(1).words() == "Win rate: 40%. of 5 games");
    CHECK(anns.figures.at(3).link.games == games({1}));
    CHECK(anns.opponents.at(1).link.games == games({5}));
    CHECK(ids_of(list_games(session.history(), {.ids = games({1, 4})})) == Numbers{4, 1});
}

TEST_CASE_FIXTURE(Endings, "a search takes dates, rules and series as the list prints them") {
    const WithVariable zone("TZ", "AET-10");
    Database& history = session.history();
    paper_game({1, 2}, When::on_day(2025, 1, 3));
    paper_game({1, 2}, When::on_day(2023, 1, 13), save_series(history, {"Christmas Cup"}));
    paper_game({1, 2}, When::in_year(2025));
    const SavedGame jans =
        start_game(history, preset("short"), must(open_game(preset("short"), named({"Jan", "Al"}), ann)),
                   evening);  // 2 March there
    const auto found = [&](const std::string& words) {
        return ids_of(list_games(history, {.search = words, .printed = printed_words()}));
    };
    CHECK(found("3 Jan 2025") == Numbers{1});
    CHECK(found("january") == Numbers{1, 2});
    CHECK(found("2025") == Numbers{1, 3});
    CHECK(found("2 Mar 2026") == Numbers{4});
    CHECK(found("1 Mar").empty());
    CHECK(found("2023-01-13") == Numbers{2});
    CHECK(found("13.1.2023") == Numbers{2});
    for (const char* words : {"Jan 13, 2023", "2023-01", "1/2023", "Janu 2023"})
        CHECK(found(words) == Numbers{2});
    CHECK(found("Jan") == Numbers{static_cast<int>(jans.id)});
    CHECK(found("three hands christmas") == Numbers{2});
    CHECK(found("Short Game") == Numbers{4});
    paper_game({1, 2}, std::nullopt);
    CHECK(found("Date unknown") == Numbers{5});
    use_language("de");
    CHECK(found(tr_preset("Short Game") + " 2. März") == Numbers{4});
    use_language("en");
}

}  // namespace

}  // namespace ohhell::test
