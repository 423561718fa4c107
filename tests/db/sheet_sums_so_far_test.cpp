// Sheets in which some figures only add up others.

#include "tests/db/paper_game.hpp"

namespace ohhell::test {
namespace {

TEST_CASE("a game with one round that scored is not taken for a summary") {
    check_both_ways(
        "Cards,Ann,Ben\n1,10,0\n2,11,0\n3,0,0\n4,13,0\n5,0,11\nRank,1,2\n\nCards,Ann,Ben\n1,0,10\n"
        "2,0,0\n3,0,0\n4,0,0\n5,0,0\nRank,2,1\n",
        {{34, 11}, {0, 10}});
}

TEST_CASE("the sums of the games so far are not games") {
    const std::vector<Numbers> games{{55, 44}, {43, 40}, {35, 57}};
    const std::string days = "2023-12-20,55,55,44,44\n2023-12-21,43,98,40,84\n2023-12-22,35,133,57,141\n";
    check_both_ways("Date,Ann,,Ben,\n,Score,Total,Score,Total\n" + days, games);
    check_both_ways("Date,Ann,Ann total,Ben,Ben total\n" + days, games);
    CHECK(such<sheet_note::ColumnSkipped>(notes_on("Date,Ann,,Ben,\n,Score,Total,Score,Total\n" + days))
              .size() == 1);
    CHECK(totals_of_games("Date,Player,Score,Total\n2023-12-20,Ann,55,55\n2023-12-20,Ben,44,44\n"
                          "2023-12-21,Ann,43,98\n2023-12-21,Ben,40,84\n2023-12-22,Ann,35,133\n"
                          "2023-12-22,Ben,57,141\n") == games);
    CHECK(totals_of_games("Game,Ann,Ben,Ann,Ben\n1,55,44,55,44\n2,43,40,98,84\n3,35,57,133,141\n",
                          {.scores = ScoresAre::whole_games}) == games);
    CHECK(totals_of_games("Year,Ann,Ben\n2022,55,44\n2021,43,40\n2020,35,57\n\n"
                          "Year,Ann,Ben\n2022,133,141\n2021,78,97\n2020,35,57\n") == games);
    const std::string in_turn = "Date,Ann,Ben\n2023-12-20,55,44\n,55,44\n2023-12-21,43,40\n,98,84\n";
    check_asks<sheet_note::NoTable>(in_turn);
    check_asks<sheet_note::NoTable>(in_turn + "2023-12-22,35,57\n,133,141\n");
}

TEST_CASE("the sums of the games so far are known in spite of a slip, a guest or a place") {
    const std::vector<Numbers> games{{55, 44}, {43, 40}, {35, 57}};
    CHECK(totals_of_games("Date,Ann,,Ben,\n,Game,Total,Game,Total\n2023-12-20,55,55,44,44\n"
                          "2023-12-21,43,98,40,84\n2023-12-22,35,134,57,141\n") == games);
    CHECK(totals_of_games("Year,Ann,Ben\n2020,55,44\n2021,43,40\n2022,35,57\n\n"
                          "Year,Ann,Ben\n2020,55,44\n2021,98,84\n2022,134,141\n") == games);
    CHECK(totals_of_games("Year,Player,Points,Total\n2020,Cy,30,30\n2020,Ann,55,55\n2020,Ben,44,44\n"
                          "2021,Ann,43,98\n2021,Ben,40,84\n") ==
          std::vector<Numbers>{{30, 55, 44}, {43, 40}});
    CHECK(
        totals_of_games("Date,Player,Score,Sija,Cumulative\n2023-12-20,Ann,55,1,55\n2023-12-20,Ben,44,2,44\n"
                        "2023-12-21,Ann,43,1,98\n2023-12-21,Ben,40,2,84\n2023-12-22,Ann,35,2,133\n"
                        "2023-12-22,Ben,57,1,141\n") == games);
}

TEST_CASE("the sums of the games so far may stand apart from their dates") {
    for (const std::string names :
         {"Year,Ann,Ben,,Ann,Ben", "Year,Ann,Ben,,Ann total,Ben total", "Year,Ann,Ben,,Ann YTD,Ben YTD",
          "Scores,,,,Cumulative\nYear,Ann,Ben,,Ann,Ben"}) {
        CAPTURE(names);
        CHECK(totals_of_games(names + "\n2020,55,44,,55,44\n2021,43,40,,98,84\n2022,35,57,,133,141\n") ==
              std::vector<Numbers>{{55, 44}, {43, 40}, {35, 57}});
    }
}

TEST_CASE("the sums of the games so far need not be up to date") {
    CHECK(totals_of_games("Year,Ann,Ben\n2018,150,90\n2019,120,140\n2020,80,110\n2021,100,105\n2022,70,60\n\n"
                          "Year,Ann,Ben\n2018,150,90\n2019,270,230\n2020,350,340\n")
              .size() == 5);
}

TEST_CASE("a few totals that are sums of another table's by chance are games") {
    CHECK(totals_of_games("Year,Ann,Ben\n2018,150,90\n2019,120,140\n2020,80,110\n\nYear,Ann,Ben\n2021,200,"
                          "90\n2022,120,250\n") ==
          std::vector<Numbers>{{150, 90}, {120, 140}, {80, 110}, {200, 90}, {120, 250}});
}

TEST_CASE("a column of somebody's running totals is not taken for a player, whatever its heading") {
    const std::string rounds = "1,12,12,0,0\n2,0,12,12,12\n3,10,22,11,23\n4,11,33,10,33\n";
    check_both_ways("Round,Ann,Ann total,Ben,Ben total\n" + rounds, {{33, 33}});
    check_both_ways("Round,Ann,Ann so far,Ben,Ben so far\n" + rounds, {{33, 33}});
    check_asks<sheet_note::UnclearColumn>("Round,Ann,Ann to now,Ben,Ben to now\n" + rounds);
    check_asks<sheet_note::UnclearColumn>("Year,Ann,Ben,Cy,Ann's YTD\n2020,55,44,50,55\n2021,43,40,60,98\n");
    check_asks<sheet_note::UnclearColumn>("Year,Ann,Ben,Cy,Ann YTD\n2020,55,44,50,55\n2021,43,40,60,98\n");
    // Cy's figures add up Ann's only by chance.
    check_both_ways("Year,Ann,Ben,Cy\n2020,40,120,40\n2021,50,30,90\n", {{40, 120, 40}, {50, 30, 90}});
}

TEST_CASE("the scores at half time are not taken for the final ones") {
    for (const std::string headings : {"Name,Zwischenstand,Endstand", "Name,So far,Final"})
        check_asks<sheet_note::TwoReadings>(headings + "\nAnn,52,105\nBen,63,94\nCy,42,112\n");
}

}  // namespace
}  // namespace ohhell::test
