#include "tests/db/paper_game.hpp"
#include "tests/db/sample_workbooks.hpp"

// Games that are spread over several worksheets.

namespace ohhell::test {

TEST_CASE("a game may go on over several worksheets") {
    const ReadGames read = read_games(sample_xlsx({{"One", "Round,Ann,Ben\n1,12,0\n2,0,12\n3,10,11\n4,11,10"},
                                                   {"Two", "Round,Ann,Ben\n5,0,11\n6,10,11"},
                                                   {"Three", "Round,Ann,Ben\n7,11,0\n8,0,12\nTotal,54,67"}}));
    CHECK(totals_of_all(read) == std::vector<Numbers>{{54, 67}});
    CHECK(such<sheet_note::GameGoesOn>(read.report.notes).size() == 2);
}

TEST_CASE("a short last page is read as the page before it was") {
    for (const std::string heading : {"Hand", "Omgång", ""}) {
        const std::string names = heading + ",Ann,Ben,Cy\n";
        CAPTURE(names);
        const std::string first =
            "Oh Hell\n" + names + "1,12,0,11\n2,12,12,23\n3,22,12,34\n4,33,23,34\n5,43,23,44\n";
        CHECK(totals_of_games(sample_xlsx({{"One", first}, {"Two", names + "6,54,23,54\n7,54,35,65\n"}})) ==
              std::vector<Numbers>{{54, 35, 65}});
        CHECK(totals_of_games(sample_xlsx({{"One", first}, {"Two", names + "6,54,23,54\n"}})) ==
              std::vector<Numbers>{{54, 23, 54}});
    }
}

TEST_CASE("a page is read by its own headings, and its own gaps") {
    const auto totals_of_pages = [](const std::string& first, const std::string& second) {
        return totals_of_games(sample_xlsx({{"One", first}, {"Two", second}}));
    };
    CHECK(totals_of_pages(
              ",Ann,,Ben,\nRound,Bid,Points,Bid,Points\n1,1,11,1,0\n2,1,11,0,0\n3,2,12,2,0\n4,1,0,2,12\n",
              ",Ann,,Ben,\nRound,Points,Bid,Points,Bid\n5,12,2,0,2\n6,0,3,12,2\n") ==
          std::vector<Numbers>{{46, 24}});
    const std::string rounds = "1,12,0,11\n2,0,12,11\n3,10,11,0\n4,11,10,0\n";
    CHECK(totals_of_pages("Round,Ann,Ben,Cy\n,,,\n" + rounds, "Round,Ann,Ben,Cy\n5,0,10,11\n6,12,0,10\n") ==
          std::vector<Numbers>{{45, 43, 43}});
    CHECK(totals_of_pages("Round,Ann,Ben,Cy\n" + rounds, "Round,Ann,Ben,Cy\nSecond half\n5,0,10,11\n") ==
          std::vector<Numbers>{{33, 43, 33}});
    CHECK(totals_of_pages("Round,Ann,Ben,Cy\n4,11,10,0\n3,10,11,0\n2,0,12,11\n1,12,0,11\n",
                          "Round,Ann,Ben,Cy\n8,0,10,11\n7,12,0,10\n6,10,0,11\n5,0,11,12\n") ==
          std::vector<Numbers>{{55, 54, 66}});
    // These are hand sizes, since they go down.
    CHECK(totals_of_pages(",Ann,Ben,Cy\n" + rounds, ",Ann,Ben,Cy\n7,12,0,11\n6,0,12,11\n5,10,11,0\n") ==
          std::vector<Numbers>{{33, 33, 22}, {22, 23, 22}});
}

TEST_CASE("a page that skips a round or misspells a name is not taken for another game") {
    const std::string first = "Hand,Ann,Ben,Cy\n1,12,0,11\n2,0,12,11\n3,10,11,0\n4,11,10,0\n";
    for (const std::string second :
         {"Hand,Ann,Ben,Cy\n6,0,10,11\n7,12,0,10\n", "Hand,Ann,Ben,Cye\n5,0,10,11\n6,12,0,10\n",
          "Hand,Ann,Ben,Cy,Dee\n5,0,10,11,10\n6,12,0,10,0\n"})
        check_asks<sheet_note::UnclearGameBreak>(sample_xlsx({{"One", first}, {"Two", second}}), 2);
    CHECK(totals_of_games(sample_xlsx(
              {{"One", first}, {"Two", "Year,Ann,Ben,Cy\n2010,108,119,130\n2011,106,136,99\n"}})) ==
          std::vector<Numbers>{{33, 33, 22}, {108, 119, 130}, {106, 136, 99}});
}

TEST_CASE("running totals that go on are not a new game's, although round 1 comes again") {
    const std::string names = "Round,Ann,Ben,Cy\n";
    const std::string first = names + "1,12,0,11\n2,12,12,23\n3,22,12,34\n4,33,23,34\n5,43,23,44\n";
    const std::string second = "1,54,23,54\n2,54,35,65\n3,66,45,65\n4,76,56,65\n";
    check_asks<sheet_note::UnclearGameBreak>(sample_xlsx({{"One", first}, {"Two", names + second}}), 2);
    only<sheet_note::UnclearGameBreak>(
        problems_in(first + names + second, {.scores = ScoresAre::running_totals}), 8);
    check_asks<sheet_note::UnclearGameBreak>(first + second, 7);
    Layout layout = read_games(first).layout.value();
    layout.tables.front().marks[6] = LineMark::entry;
    CHECK(totals_of_games(first + second, {.layout = layout}) == std::vector<Numbers>{{76, 56, 65}});
}

TEST_CASE("a worksheet is a game of its own if its totals are, although the hand sizes seem to go on") {
    CHECK(totals_of_games(sample_xlsx({{"One", cards_and_names + totals_by_cards},
                                       {"Two", cards_and_names + "1,10,11,0\n2,21,11,10\n3,21,23,20\n"}})) ==
          std::vector<Numbers>{{33, 33, 22}, {21, 23, 20}});
    CHECK(totals_of_games(sample_xlsx(
              {{"One", cards_and_names + points_by_cards + "Total,33,33,22\n"},
               {"Two", cards_and_names + "1,10,11,0\n2,11,0,10\n3,0,12,10\nTotal,21,23,20\n"}})) ==
          std::vector<Numbers>{{33, 33, 22}, {21, 23, 20}});
}

TEST_CASE("a worksheet for each round makes one game, however little one round shows") {
    const std::string with_totals = "Player,Bid,Tricks,Points,Total\n";
    CHECK(totals_of_games(sample_xlsx({{"R1", with_totals + "Ann,2,2,12,12\nBen,0,1,0,0\nCy,1,1,11,11"},
                                       {"R2", with_totals + "Ann,1,0,0,12\nBen,2,2,12,12\nCy,1,1,11,22"},
                                       {"R3", with_totals + "Ann,0,0,10,22\nBen,1,1,11,23\nCy,0,1,0,22"},
                                       {"R4", with_totals + "Ann,1,1,11,33\nBen,0,0,10,33\nCy,1,0,0,22"}})) ==
          the_game);
    // In the second round, "Won" could be a yes or a no.
    CHECK(totals_of_games(sample_xlsx({{"1", "Name,Call,Won\nAnn,0,0\nBen,1,0\nCy,1,1"},
                                       {"2", "Name,Call,Won\nAnn,2,0\nBen,1,1\nCy,1,1"},
                                       {"3", "Name,Call,Won\nAnn,0,0\nBen,3,2\nCy,1,1"}})) ==
          std::vector<Numbers>{{20, 11, 33}});
    // Here it is one, in every round.
    check_asks<sheet_note::TwoReadings>(sample_xlsx({{"R1", "Name,Bid,Made\nAnn,2,1\nBen,1,0\nCy,1,1"},
                                                     {"R2", "Name,Bid,Made\nAnn,2,1\nBen,1,1\nCy,1,0"}}));
    const std::string lists = sample_xlsx({{"Hand 1", "Name,Score\nAnn,12\nBen,0\nCy,11"},
                                           {"Hand 2", "Name,Score\nAnn,0\nBen,12\nCy,11"},
                                           {"Hand 3", "Name,Score\nAnn,10\nBen,11\nCy,0"}});
    check_asks<sheet_note::PointsOrTotals>(lists);
    CHECK(totals_of_games(lists, {.scores = ScoresAre::points}) == std::vector<Numbers>{{22, 23, 22}});
    CHECK(totals_of_games(lists, {.scores = ScoresAre::whole_games}).size() == 3);
}

TEST_CASE("worksheets with the totals of whole games are games, whatever they are called") {
    CHECK(totals_of_games(sample_xlsx({{"Round 1", "Name,Score\nAnn,120\nBen,-10\nCy,80"},
                                       {"Round 2", "Name,Score\nAnn,90\nBen,140\nCy,60"}})) ==
          std::vector<Numbers>{{120, -10, 80}, {90, 140, 60}});
    CHECK(totals_of_games(sample_xlsx({{"1", "Name,Bids,Score\nAnn,8,92\nBen,6,55"},
                                       {"2", "Name,Bids,Score\nAnn,6,70\nBen,9,81"}})) ==
          std::vector<Numbers>{{92, 55}, {70, 81}});
}

TEST_CASE("a game of one round keeps its place among the worksheets") {
    CHECK(totals_of_games(sample_xlsx({{"One", "Round,Cards,Ann,Ben,Cy\n1,7,0,13,12\n"},
                                       {"Two", cards_and_names + points_by_cards}}),
                          {.scores = ScoresAre::points}) == std::vector<Numbers>{{0, 13, 12}, {33, 33, 22}});
    CHECK(totals_of_games(
              sample_xlsx({{"One", "Round,Ann,Ben,Cy\n1,0,13,12\n"},
                           {"Two", "Round,Ann,Ben,Cy\n1,12,0,11\n2,0,12,11\n3,10,11,0\n4,11,10,0"}})) ==
          std::vector<Numbers>{{0, 13, 12}, {33, 33, 22}});
}

TEST_CASE("a page with no headings is not skipped") {
    check_asks<sheet_note::PageWithoutHeadings>(
        sample_xlsx({{"One", "Round,Cards,Ann,Ben,Cy\n1,5,12,0,11\n2,4,12,12,23\n3,3,22,12,34\n"},
                     {"Two", "4,2,33,23,34\n5,1,43,23,44\n"}}));
}

TEST_CASE("a worksheet of the cards that were held is no page of the game") {
    CHECK(totals_of_games(sample_xlsx(
              {{"Scores", turned(cards_and_names + totals_by_cards)},
               {"Cards", "Hand,Ann,Ben,Cy\n1,AS KH,QH,AD\n2,QH,KS,AC\n3,KD,AH,QS\n"}})) == the_game);
}

TEST_CASE("a worksheet that is named as a copy, and has the same game, counts once") {
    const std::string sheet = cards_and_names + totals_by_cards;
    for (const std::string name : {"Game (2)", "Copy of Game"})
        CHECK(totals_of_games(sample_xlsx({{"Game", sheet}, {name, sheet}})) == the_game);
    CHECK(totals_of_games(
              sample_xlsx({{"Game", sheet}, {"Game (2)", replaced(sheet, "1,33,33", "1,22,33")}})) ==
          std::vector<Numbers>{{33, 33, 22}, {22, 33, 22}});
}

TEST_CASE("a problem in points that go on names the worksheet that has it") {
    const std::string names = "Round,Ann,Ben,Cy\n";
    const std::vector<SheetNote> problems =
        problems_in(sample_xlsx({{"One", names + "1,12,0,11\n2,0,12,11\n3,10,11,0\n4,11,10,0\n"},
                                 {"Two", names + "5,1o,11,0\n6,0,10,12\n"}}));
    REQUIRE(problems.size() == 1);
    CHECK(problems.front().line == 2);
    CHECK(std::get<std::string>(problems.front().where) == "Two");
}

TEST_CASE("a problem in a game that goes on names the worksheet that has it") {
    const auto problem_in = [](const std::string& second_round, const std::string& fourth_round) {
        const std::string names = "Round,Ann bid,Ann tricks,Ben bid,Ben tricks\n";
        const ReadGames read = read_games(sample_xlsx(
            {{"One", names + "1,2,2,1,2\n" + second_round}, {"Two", names + "3,1,1,0,1\n" + fourth_round}}));
        REQUIRE(read.report.problems.size() == 1);
        CHECK(read.report.problems.front().line == 3);
        CHECK(read.report.problems.front().rows.size() == 2);
        return std::get<std::string>(read.report.problems.front().where);
    };
    CHECK(problem_in("2,1,1,2,2", "4,1,1,1,0") == "One");
    CHECK(problem_in("2,1,1,1,2", "4,1,1,0,0") == "Two");
}

TEST_CASE("a short game is not taken for running totals unasked, where the worksheet before has points") {
    check_asks<sheet_note::TwoReadings>(
        sample_xlsx({{"One", "Al,Ben\n10,-5\n-5,10\n15,-5\n-5,20\n-5,35\n-5,10\n35,-5"},
                     {"Two", "Al,Ben\n-5,30\n-5,25\n15,20\n15,15\n10,15"}}));
}

TEST_CASE("each round may have a worksheet of its own") {
    const std::string top = "Player,Bid,Tricks,Score\n";
    std::vector<SampleWorksheet> rounds{{"Round 1", top + "Ann,2,2,12\nBen,0,1,0\nCy,1,1,11"},
                                        {"Round 2", top + "Ann,1,0,0\nBen,2,2,12\nCy,1,1,11"},
                                        {"Round 3", top + "Ann,0,0,10\nBen,1,1,11\nCy,0,1,0"},
                                        {"Round 4", top + "Ann,1,1,11\nBen,0,0,10\nCy,1,0,0"}};
    CHECK(totals_of_games(sample_xlsx(rounds)) == the_game);
    const auto named_with = [&](const std::string& word) {
        std::vector<SampleWorksheet> renamed = rounds;
        for (SampleWorksheet& each : renamed) each.name = word + each.name.back();
        return sample_xlsx(renamed);
    };
    CHECK(totals_of_games(named_with("")) == the_game);
    for (const char* word : {"Sheet", "Spiel "}) check_asks<sheet_note::UnclearGameBreak>(named_with(word));
    rounds.front().name = "Sheet1";
    rounds[1].name = "Round 2 (3 cards)";
    CHECK(totals_of_games(sample_xlsx(rounds)) == the_game);
    std::vector<SampleWorksheet> on_two_days = rounds;
    on_two_days[0].csv.insert(0, "7 March 2021\n");
    on_two_days[2].csv.insert(0, "14 March 2021\n");
    check_asks<sheet_note::UnclearGameBreak>(sample_xlsx(on_two_days));
    for (const char* name : {"Round 5", "Round 1", "Last round"}) {
        rounds.back().name = name;
        check_asks<sheet_note::UnclearGameBreak>(sample_xlsx(rounds));
    }
    // With no tricks, these may be points, running totals or a league's games.
    check_asks<sheet_note::UnclearGameBreak>(
        sample_xlsx({{"Round 1", "Player,Bid,Score\nAnn,2,12\nBen,0,0\nCy,1,11"},
                     {"Round 2", "Player,Bid,Score\nAnn,1,12\nBen,2,12\nCy,1,22"}}));
}

TEST_CASE("worksheets that are called games may each have one round's points") {
    const auto lists_called = [](const std::string& word, const Strings& scores) {
        std::vector<SampleWorksheet> lists;
        for (const std::string& line : scores)
            lists.push_back(
                {word + std::to_string(lists.size() + 1), turned("Player,Ann,Ben,Cy\nPoints," + line)});
        return sample_xlsx(lists);
    };
    for (const char* word : {"Game ", ""}) {
        const std::string rounds =
            lists_called(word, {"12,0,11", "0,12,11", "10,11,0", "11,10,0", "0,10,11"});
        check_asks<sheet_note::PointsOrTotals>(rounds);
        CHECK(totals_of_games(rounds, {.scores = ScoresAre::points}) == std::vector<Numbers>{{33, 43, 33}});
        CHECK(totals_of_games(rounds, {.scores = ScoresAre::whole_games}).size() == 5);
        const std::string games = lists_called(word, {"33,33,22", "21,0,34", "44,12,23", "10,31,22"});
        CHECK(totals_of_games(games).size() == 4);
        CHECK(totals_of_games(games, {.scores = ScoresAre::points}).size() == 4);
    }
}

TEST_CASE("worksheets with a line of names and a line of scores make one game, once the user has said so") {
    const auto book = [](const Strings& lines, const std::string& last_name = "") {
        std::vector<SampleWorksheet> lists;
        for (const std::string& line : lines)
            lists.push_back({"Sheet" + std::to_string(lists.size() + 1), "Ann,Ben,Cy\n" + line});
        if (!last_name.empty()) lists.back().name = last_name;
        return sample_xlsx(lists);
    };
    const std::vector<Numbers> totals{{33, 43, 33}};
    Strings points{"12,0,11", "0,12,11", "10,11,0", "11,10,0", "0,10,11"};
    CHECK(totals_of_games(book(points), {.scores = ScoresAre::points}) == totals);
    CHECK(totals_of_games(book({"12,0,11", "12,12,22", "22,23,22", "33,33,22", "33,43,33"}),
                          {.scores = ScoresAre::running_totals}) == totals);
    CHECK(such<sheet_note::UnclearGameBreak>(
              read_games(book(points, "Last"), {.scores = ScoresAre::points}).report.problems)
              .size() == 1);
    points.emplace_back("33,43,33");
    CHECK(totals_of_games(book(points), {.scores = ScoresAre::points}) == totals);
    CHECK(totals_of_games(book(points, "Result"), {.scores = ScoresAre::points}) == totals);
}

TEST_CASE("a last round on a worksheet of its own is no game") {
    const std::string numbered = "Runde,Karten,Ann,Ben,Cy\n";
    CHECK(totals_of_games(
              sample_xlsx({{"Page 1", numbered + "1,4,12,0,11\n2,3,0,12,11\n3,2,10,11,0\n4,1,11,10,0"},
                           {"Page 2", numbered + "5,1,0,0,0"}})) == the_game);
    check_asks<sheet_note::UnclearGameBreak>(
        sample_xlsx({{"Page 1", cards_and_names + "1,11,10,0\n2,11,21,11\n3,23,21,22\n2,33,33,22"},
                     {"Page 2", cards_and_names + "1,43,33,33"}}));
}

}  // namespace ohhell::test
