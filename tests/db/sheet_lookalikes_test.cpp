// Sheets in which a player looks like a label, or running totals look like points.

#include "tests/db/paper_game.hpp"

namespace ohhell::test {
namespace {

TEST_CASE("a name over figures that are only roughly like the rounds' numbers or sizes brings a question") {
    check_asks<sheet_note::UnclearColumn>(
        "Round,,Nota,Ben,Cy\n1,Bid,2,3,2\n,Points,0,1,3\n2,Bid,3,0,3\n,Points,1,10,2\n3,Bid,2,1,2\n"
        ",Points,1,0,1\n4,Bid,1,0,1\n,Points,0,10,11\nResult,,2,21,17\n");
    check_asks<sheet_note::UnclearColumn>(
        ",,,,,,Result,,,,,,,,Result\nMano,5,4,3,2,7,7,,Mano,-2,5,11,10,16,16\n"
        "Ben,-1,4,3,8,13,13,,Ben,6,5,10,17,16,16\nCy,7,5,11,16,15,15,,Cy,-1,5,4,9,14,14\n");
    check_asks<sheet_note::UnclearColumn>(
        "Ann,Game,Cy\n6,7,-1\n12,6,4\n11,4,3\n10,9,8\n15,8,14\n20,7,21\n19,6,20\n");
    check_asks<sheet_note::UnclearColumn>(
        ",Ann,Ben,Cy\n1,7,-1,7\n2,6,-2,12\nSubtotal,6,-2,12\n3,5,3,18\n4,4,8,25\n5,3,13,31\n"
        ",3,13,31\n,Ann,Ben,Cy\n1,6,-1,8\n2,4,6,13\nSubtotal,4,6,13\n3,10,5,12\n4,9,4,11\n5,14,9,10\n"
        ",14,9,10\n");
}

TEST_CASE("a name over figures that follow from the others by chance brings a question") {
    // The lowest, in most rounds.
    check_asks<sheet_note::UnclearColumn>(
        ",Ann,Total,Cy,Dee,Great Aunt Eli\n,-10,-10,-10,20,-10\n,-20,-20,-20,40,10\n"
        ",-30,-30,-30,70,30\n,-40,-10,0,60,20\nTotal,-40,-10,0,60,20\n");
    // The sum, in most rounds.
    check_asks<sheet_note::UnclearColumn>(
        ",Points,Points,Points,Points,Points,Rank\nAnn,0,0,0,0,10,3\nBen,0,11,22,33,33,2\n"
        "Total,11,11,22,33,43,1\n");
    // The sum, in all of a few rounds.
    check_asks<sheet_note::UnclearColumn>(
        "Round,Cards,Ann,Ben,Cy\n1,1,-10,30,20\n2,2,-20,60,40\nSubtotal,,-20,60,40\n3,3,10,50,60\n"
        "4,4,50,30,80\n5,5,30,80,110\n6,2,0,0,0\n7,3,0,0,0\n");
    // Small figures under a word for a bid.
    check_asks<sheet_note::UnclearColumn>(
        "Round,1,2,3,4,5,6,7\nCards,1,2,3,4,3,2,1\n"
        ",Points,Points,Points,Points,Points,Points,Points\nAnn,9,18,15,24,33,30,27,27\n"
        "Bet,7,4,11,8,5,2,9,9\nCy,-3,6,3,0,9,24,33,33\n");
}

TEST_CASE("tricks with no heading that add up by chance do not show that nobody is missing") {
    check_asks<sheet_note::UnclearColumn>(
        ",,Ann,,,,Ben,,,,Cy\n1,4,1,0,-4,-4,4,4,28,28,0,0,12,12\n2,3,2,2,20,16,2,1,-4,24,1,0,-4,8\n"
        "3,2,2,1,-4,12,2,1,-4,20,0,0,12,20\n4,1,1,0,-4,8,0,0,12,32,1,1,16,36\n"
        "Score,,,,,8,,,,32,,,,36\n");
    check_asks<sheet_note::UnclearColumn>(
        ",,Ann,,,Ben,,,Cy,,,Dee,,,Great Aunt Eli,,,Fay,,,Gus\n"
        "1,1,1,1,21,0,0,20,0,0,20,1,0,0,0,0,20,0,0,20,0,0,20\n"
        "2,2,2,2,43,0,0,40,0,0,40,0,0,20,2,0,20,0,0,40,2,0,20\n"
        "3,3,2,0,43,0,0,60,3,1,40,2,2,42,0,0,40,2,0,40,2,0,20\n"
        "4,4,1,1,64,0,0,80,0,0,60,0,0,62,1,1,61,3,2,40,0,0,40\n");
}

TEST_CASE("a player whose bids count up is not taken for the rounds") {
    check_both_ways(
        ",Ronda,Ben,Cy\nBid,1,1,0\nPoints,0,11,10\nBid,2,2,0\nPoints,1,12,20\nBid,1,3,0\n"
        "Points,12,14,30\nBid,1,1,1\nPoints,23,16,41\nOutcome,23,16,41\nPosition,2,3,1\n",
        {{23, 16, 41}});
}

TEST_CASE("an earlier game that is hard to read is not skipped in favour of a later one") {
    check_asks<sheet_note::UnclearColumn>(
        ",Ann,,,Mano,,,Cy\n1,1,0,0,3,3,13,1,1,11\n2,0,0,10,2,2,25,0,1,11\n3,0,0,20,2,2,37,1,0,11\n"
        "4,1,0,20,1,0,37,0,1,11\n,,,20,,,37,,,11\n,Ann,,,Mano,,,Cy\n1,0,1,0,0,0,10,2,3,0\n"
        "2,0,0,10,2,3,10,0,0,10\n3,1,0,10,0,1,10,0,1,10\n4,1,0,10,0,0,20,1,1,21\n,,,10,,,20,,,21\n");
}

TEST_CASE("a game with one round that scored is not taken for a summary") {
    check_both_ways(
        "Cards,Ann,Ben\n1,10,0\n2,11,0\n3,0,0\n4,13,0\n5,0,11\nRank,1,2\n\nCards,Ann,Ben\n1,0,10\n"
        "2,0,0\n3,0,0\n4,0,0\n5,0,0\nRank,2,1\n",
        {{34, 11}, {0, 10}});
}

TEST_CASE("points that never fall may be running totals") {
    check_asks<sheet_note::PointsOrTotals>(
        ",Ann,Ben,Cy\n4,11,13,0\n3,11,13,0\n2,11,23,0\n1,11,23,0\nRank,2,1,3\n");
    check_asks<sheet_note::PointsOrTotals>(
        "Round,Cards,Player,Bid,Score\n1,1,Ann,1,0\n1,1,Ben,1,11\n2,2,Ann,0,0\n2,2,Ben,0,11\n"
        "3,3,Ann,0,0\n3,3,Ben,1,11\n4,4,Ann,2,0\n4,4,Ben,1,11\n5,5,Ann,4,0\n5,5,Ben,5,11\n");
}

TEST_CASE("a subtotal that adds up the figures shows that they are points") {
    check_both_ways(
        ",Mano,Ben\nPoints,-10,30\nPoints,-10,-20\nSubtotal,-20,10\nPoints,-10,20\nPoints,-10,20\n"
        "Position,2,1\n",
        {{-40, 50}});
}

TEST_CASE("a scoring that was made to fit a few hands does not settle what kind the scores are") {
    check_both_ways(
        "Round,Cards,Player,Bid,Won,Score\n1,4,Ann,1,2,-3\n1,4,Ben,4,2,-4\n2,3,Ann,3,3,22\n"
        "2,3,Ben,1,0,-7\n3,2,Ann,2,2,37\n3,2,Ben,1,0,-10\n4,1,Ann,1,1,46\n4,1,Ben,1,0,-13\n"
        "Round,Cards,Player,Bid,Won,Score\n1,4,Ann,1,0,-3\n1,4,Ben,4,4,39\n2,3,Ann,1,1,6\n"
        "2,3,Ben,1,2,36\n3,2,Ann,0,1,3\n3,2,Ben,1,1,45\n4,1,Ann,1,1,12\n4,1,Ben,1,0,42\n",
        {{46, -13}, {12, 42}});
    check_both_ways(
        "Round,Cards,Player,Bid,Won,Points\n1,4,Ann,2,3,-4\n1,4,Ben,1,1,16\n1,4,Cy,0,0,12\n"
        "2,3,Ann,2,2,16\n2,3,Ben,1,0,12\n2,3,Cy,1,1,28\n3,2,Ann,2,2,36\n3,2,Ben,0,0,24\n"
        "3,2,Cy,1,0,24\n4,1,Ann,1,0,32\n4,1,Ben,0,0,36\n4,1,Cy,1,1,40\n\n"
        "Round,Cards,Player,Bid,Won,Points\n1,4,Ann,4,2,-8\n1,4,Ben,1,2,-4\n1,4,Cy,2,0,-8\n"
        "2,3,Ann,1,0,-12\n2,3,Ben,1,2,-8\n2,3,Cy,0,1,-12\n3,2,Ann,1,0,-16\n3,2,Ben,0,1,-12\n"
        "3,2,Cy,2,1,-16\n4,1,Ann,1,1,0\n4,1,Ben,0,0,0\n4,1,Cy,1,0,-20\n",
        {{32, 36, 40}, {0, 0, -20}});
}

TEST_CASE(
    "if the family's rules show that the points are running totals, the layout does not say otherwise") {
    const std::string sheet =
        "Round,Player,Bid,Won,Points\n1,Ann,2,2,170\n1,Ben,1,2,-90\n2,Ann,2,0,-10\n2,Ben,3,3,140\n3,Ann,1,0,-"
        "100\n"
        "3,Ben,2,2,310\n";
    SheetOptions options{.keeps_cells = true};
    options.saved_rule_sets = [] {
        return std::vector{
            house_rules("hands.list = [4, 3, 2]\nscoring.made = '50 + 60*bid'\nscoring.missed = '-90*off'")};
    };
    const ReadGames read = read_games(sheet, options);
    REQUIRE(read.games.size() == 1);
    CHECK(totals_in(read.games.front().game) == Numbers{-100, 310});
    CHECK(read.layout.value().tables.at(0).score_role() == Column::score);
    CHECK(read.worksheets.at(0).tables.at(0).layout == read.layout.value().tables.at(0));
    options.layout = read.layout;
    CHECK(totals_of_games(sheet, options) == std::vector<Numbers>{{-100, 310}});
}

TEST_CASE(
    "a word that we do not know, over hand sizes that do not change by one, is not taken for a player") {
    check_asks<sheet_note::UnclearColumn>(
        "Kort,Ann,Ben,Cy\n7,12,0,11\n7,0,12,12\n7,10,0,11\n7,11,11,0\n7,10,0,10\n");
    check_asks<sheet_note::UnclearColumn>(
        "Kort,Ann,Ben,Cy\n10,12,0,11\n8,0,12,12\n6,10,0,11\n4,11,11,0\n2,10,0,10\n");
}

TEST_CASE("numbered lines of large figures may be whole games") {
    check_asks<sheet_note::PointsOrTotals>(
        "No.,Ann,Ben,Cy\n1,112,98,61\n2,87,134,105\n3,96,71,120\n4,106,112,98\nTotal,401,415,384\n");
}

TEST_CASE("a scoring that was made to fit one game does not overrule the points of the next") {
    // A miss costs 2, and 1 more for each trick off. The first game has too few misses to show that.
    CHECK(totals_of_games("Round,1,1,1,2,2,2,3,3,3,4,4,4,,1,1,1,2,2,2,3,3,3,4,4,4\n"
                          "Cards,4,4,4,3,3,3,2,2,2,1,1,1,,4,4,4,3,3,3,2,2,2,1,1,1\n"
                          "Player,Ann,Ben,Cy,Ann,Ben,Cy,Ann,Ben,Cy,Ann,Ben,Cy,,Ann"
                          ",Ben,Cy,Ann,Ben,Cy,Ann,Ben,Cy,Ann,Ben,Cy\n"
                          "Bid,3,3,0,3,0,1,0,1,0,0,0,0,,1,3,1,1,1,2,1,2,0,0,0,0\n"
                          "Won,3,1,0,3,0,0,1,1,0,0,0,1,,2,1,1,1,1,1,1,1,0,1,0,0\n"
                          "Score,25,-4,7,25,7,-3,-3,9,7,7,7,-3,,-3,-4,9,9,9,-3,9,-3,7,-3,7,7\n") ==
          std::vector<Numbers>{{54, 19, 8}, {12, 9, 20}});
}

TEST_CASE("a word that is nobody's name heads hand sizes that do not come down to 1") {
    check_both_ways("Hand,Ann,Ben,Cy\n7,12,0,13\n6,0,11,12\n5,11,0,0\n4,0,12,10\n3,10,0,11\n",
                    {{33, 23, 46}});
}

TEST_CASE("Rank or Winner over figures that are neither ranks nor the best scores may be a player") {
    check_asks<sheet_note::UnclearColumn>("Cards,Ann,Rank,Cy\n" + points_by_cards);
    check_asks<sheet_note::UnclearColumn>("Year,Ann,Cy,Winner\n2004,120,77,98\n2005,101,80,133\n");
    check_both_ways("Year,Ann,Cy,Winner\n2004,120,77,120\n2005,101,133,133\n", {{120, 77}, {101, 133}});
    check_both_ways("Round,Ann,Cy,Rank\n1,12,0,1\n2,0,11,1\n3,0,10,2\n4,11,0,1\n", {{23, 21}});
}

TEST_CASE("points that each stay near the one before may be running totals, whatever their heading") {
    check_asks<sheet_note::PointsOrTotals>(
        "Round,Player,Points\n1,Ann,15\n1,Ben,-3\n2,Ann,40\n2,Ben,-7\n3,Ann,37\n3,Ben,1\n4,Ann,44\n4,Ben,-"
        "2\n");
    check_asks<sheet_note::PointsOrTotals>("Round,Ann,Ben\n1,39,-3\n2,36,-6\n3,33,-9\n4,30,-2\n5,27,7\n");
    CHECK(totals_of_games("Round,Player,Points\n1,Ann,50\n1,Ben,30\n2,Ann,60\n2,Ben,40\n") ==
          std::vector<Numbers>{{110, 70}});
}

TEST_CASE("the only bid of 0 that was made keeps its points, since it may have a rule of its own") {
    CHECK(totals_of_games("Ann bid,Ann tricks,Ann points,Ben bid,Ben tricks,Ben points\n"
                          "3,3,30,4,2,0\n2,3,0,1,1,10\n2,2,20,0,1,0\n1,2,0,1,0,0\n0,0,16,1,1,10\n") ==
          std::vector<Numbers>{{66, 20}});
}

TEST_CASE("numbered lines of large figures that fall as much as they rise may be whole games") {
    check_asks<sheet_note::PointsOrTotals>(
        "Week,Ann,Ben,Cy\n1,110,210,240\n2,100,130,260\n3,100,60,210\n4,220,110,240\n5,90,250,170\n6,100,90,"
        "80\n");
}

TEST_CASE("a name with two headings in a language that we do not know is one player") {
    check_both_ways(
        "Runda,Ann Poäng,Ann Totalt,Ben Poäng,Ben Totalt\n1,-20,-20,-10,-10\n2,50,30,50,40\n3,50,80,-10,30\n"
        "4,30,110,50,80\n5,30,140,-10,70\n6,0,140,0,70\n7,0,140,0,70\n",
        {{140, 70}});
}

TEST_CASE("a dash with a space before it is no minus, where no other cell has a score") {
    check_both_ways(cards_and_names + replaced(pairs_by_cards, "/", " -"), the_game);
    check_both_ways(cards_and_names + "4,2-2,0 -1,1 - 1\n3,1 -0,2-2,1 -1\n2,0-0,1-1,0-1\n1,1-1,0-0,1-0\n",
                    the_game);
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

TEST_CASE("a name that comes again with a word beside it heads that player's places or bids") {
    const std::string years = "2021,101,1,88,3,95,2\n2022,90,2,130,1,72,3\n2023,120,1,70,3,111,2\n";
    const std::vector<Numbers> games{{101, 88, 95}, {90, 130, 72}, {120, 70, 111}};
    check_both_ways("Year,Ann,Ann place,Ben,Ben place,Cy,Cy place\n" + years, games);
    check_both_ways("Year,Ann,,Ben,,Cy,\n,Score,Place,Score,Place,Score,Place\n" + years, games);
    check_both_ways(
        "Carte,Ann,Ann Punti,Ben,Ben Punti,Cy,Cy Punti\n4,2,12,0,0,1,11\n3,1,0,2,12,1,11\n"
        "2,0,10,1,11,0,0\n1,1,11,0,10,1,0\n",
        the_game);
    check_both_ways(
        "Cards,Gran,Gramps,Great Gran,Great Gramps\n4,12,0,11,10\n3,0,12,11,0\n2,10,11,0,10\n"
        "1,11,10,0,10\n",
        {{33, 33, 22, 30}});
}

TEST_CASE("beside bids, a heading such as Wins or Result may stand over the tricks") {
    const std::string rounds = "4,2,2,1,2\n3,1,0,3,3\n2,0,0,1,2\n1,1,1,1,0\n";
    check_both_ways(",Ann,,Ben,\nCards,Bid,Wins,Bid,Wins\n" + rounds, {{33, 13}});
    check_both_ways("Cards,Ann bid,Ann result,Ben bid,Ben result\n" + rounds, {{33, 13}});
}

TEST_CASE("the sums of the games so far need not be up to date") {
    CHECK(totals_of_games("Year,Ann,Ben\n2018,150,90\n2019,120,140\n2020,80,110\n2021,100,105\n2022,70,60\n\n"
                          "Year,Ann,Ben\n2018,150,90\n2019,270,230\n2020,350,340\n")
              .size() == 5);
}

TEST_CASE("a slip in a round's number does not join two games that stand side by side") {
    CHECK(
        totals_of_games(
            "Round,Ann,Ben,Round,Cy,Dee\n1,12,0,1,0,11\n2,0,13,2,10,11\n3,10,10,33,11,0\n4,0,10,4,10,11\n") ==
        std::vector<Numbers>{{22, 33}, {31, 33}});
}

TEST_CASE("a few totals that are sums of another table's by chance are games") {
    CHECK(totals_of_games("Year,Ann,Ben\n2018,150,90\n2019,120,140\n2020,80,110\n\nYear,Ann,Ben\n2021,200,"
                          "90\n2022,120,250\n") ==
          std::vector<Numbers>{{150, 90}, {120, 140}, {80, 110}, {200, 90}, {120, 250}});
}

TEST_CASE("counts and averages around numbered games are not games or dates") {
    const std::string games = "Game,Ann,Ben,Cy\n1,101,88,95\n2,90,130,77\n3,120,70,84\n";
    check_asks<sheet_note::UnclearLine>(games + "Games played,3,3,3\n", 5);
    check_asks<sheet_note::UnclearLine>(games + "Titles,2,1,0\n", 5);
    CHECK(totals_of_games("Year,Ann,Ben,Wins\n2019,50,30,1\n2020,55,40,2\n2021,45,30,3\n") ==
          std::vector<Numbers>{{50, 30}, {55, 40}, {45, 30}});
    CHECK(totals_of_games("Game,Ann,Ben,Cy,Dee,Average\n1,18,33,29,39,29.8\n2,19,18,43,41,30.2\n") ==
          std::vector<Numbers>{{18, 33, 29, 39}, {19, 18, 43, 41}});
}

TEST_CASE("a title that begins like a heading is no player") {
    CHECK(
        totals_of_games("Bid whist\nCards,4,3,2,1\nAnn bid,2,1,0,1\nAnn total,12,12,22,33\nBen bid,0,2,1,0\n"
                        "Ben total,0,12,23,33\nCy bid,1,1,0,1\nCy total,11,22,22,22\n") == the_game);
}

TEST_CASE("a name in a heading keeps its brackets") {
    const Game game = game_in("Cards,Bid Jo,Won Jo,Bid Jo (mum),Won Jo (mum)\n2,2,2,1,0\n1,0,0,0,1\n");
    CHECK(game.players.back().name.text() == "Jo (mum)");
}

TEST_CASE("Dag and Ronda are players where all the names come again") {
    for (const std::string name : {"Dag", "Ronda"}) {
        check_both_ways(
            replaced(",Bid,,,Total,,\nCards,Ann,Ben,Cy,Ann,Ben,Cy\n4,2,0,1,12,0,11\n3,1,2,1,12,12,22\n"
                     "2,0,1,0,22,23,22\n1,1,0,1,33,33,22\n",
                     "Ben", name),
            the_game);
    }
}

TEST_CASE("a player who is called as the rounds are does not split the table") {
    check_asks<sheet_note::UnclearColumn>(
        "Ronda,Ann,Ben,Ronda,Dee,Eli\n1,12,0,10,11,0\n2,0,13,10,10,11\n3,10,10,11,0,10\n4,0,10,10,10,11\n");
}

TEST_CASE("a count of the bids in each round is no date") {
    CHECK(totals_of_games(
              ",,,Ann,Ben,Cy\nHand Size,4,Tax,0,0,0\nBid Count,3 of 4,Bid,2,0,1\nDealer,Ann,Score,12,0,11\n"
              "Hand Size,3,Tax,0,0,0\nBid Count,4 of 3,Bid,1,2,1\nDealer,Ben,Score,0,12,11\n"
              "Hand Size,2,Tax,0,0,0\nBid Count,1 of 2,Bid,0,1,0\nDealer,Cy,Score,10,11,0\n"
              "Hand Size,1,Tax,0,0,0\nBid Count,2 of 1,Bid,1,0,1\nDealer,Ann,Score,11,10,0\n") == the_game);
}

TEST_CASE("a layout in which the names come twice does not fit a sheet with more players") {
    const Layout layout =
        read_games(
            ",Bid,,,Total,,\nCards,Ann,Ben,Cy,Ann,Ben,Cy\n4,2,0,1,12,0,11\n3,1,2,1,12,12,22\n"
            "2,0,1,0,22,23,22\n1,1,0,1,33,33,22\n")
            .layout.value();
    only<sheet_note::LayoutDoesNotFit>(problems_in(",Bid,,,,Total,,,\nCards,Ann,Ben,Cy,Dee,Ann,Ben,Cy,Dee\n2,"
                                                   "1,0,1,1,11,10,11,0\n1,0,0,0,0,21,20,21,0\n",
                                                   {.layout = layout}),
                                       0);
}

TEST_CASE("a column that we do not know is the points only if a made bid pays") {
    const auto totals_with = [](const std::string& heading, const Numbers& figures) {
        const Strings hands{"1,4,Ann,2,2", "1,4,Ben,1,2", "2,3,Ann,1,0", "2,3,Ben,3,3",
                            "3,2,Ann,0,0", "3,2,Ben,1,2", "4,1,Ann,1,1", "4,1,Ben,1,0"};
        std::string sheet = "round,cards,player,bid,tricks," + heading + '\n';
        for (std::size_t i = 0; i < hands.size(); ++i)
            sheet += hands[i] + ',' + std::to_string(figures.at(i)) + '\n';
        return totals_of_games(sheet).at(0);
    };
    CHECK(totals_with("playerId", {101, 102, 101, 102, 101, 102, 101, 102}) == Numbers{33, 13});
    CHECK(totals_with("Hit", {1, 0, 0, 1, 1, 0, 1, 0}) == Numbers{33, 13});
    CHECK(totals_with("Diff", {0, -1, -1, 0, 0, -1, 0, -1}) == Numbers{33, 13});
    CHECK(totals_with("Accuracy %", {100, 0, 0, 100, 100, 0, 100, 0}) == Numbers{33, 13});
    CHECK(totals_with("Earned", {7, 0, 0, 8, 5, 0, 6, 0}) == Numbers{18, 8});
    CHECK(totals_with("Poäng", {22, 0, 0, 23, 20, 0, 21, 0}) == Numbers{63, 23});
}

TEST_CASE("the ids of the rows are not the running totals of a game that was broken off") {
    const Game game = game_in(
        "round,cards,player,bid,tricks,id\n1,3,Ann,2,2,1\n1,3,Ben,0,1,2\n2,2,Ann,0,0,3\n2,2,Ben,1,2,4\n"
        "3,1,Ann,1,,5\n3,1,Ben,1,,6\n");
    CHECK(totals_in(game) == Numbers{22, 0});
    CHECK_FALSE(game.finished());
}

TEST_CASE("a caption begins another game, although the hand sizes go on") {
    const std::string names = "Cards,Ann bid,Ann tricks,Ben bid,Ben tricks\n";
    CHECK(totals_of_games("Game 1\n" + names + "1,1,1,1,0\n2,1,1,2,1\n3,2,2,0,1\n\nGame 2\n" + names +
                          "2,1,1,0,1\n1,0,1,0,0\n") == std::vector<Numbers>{{34, 0}, {11, 10}});
}

TEST_CASE("lines that have the same game's number are its rounds") {
    CHECK(totals_of_games("Game,Ann,Ben,Cy\n101,12,0,11\n101,0,12,11\n101,10,11,0\n101,11,10,0\n") ==
          the_game);
}

TEST_CASE("a yes or a no beside the tricks, and a version before them, are ignored") {
    CHECK(totals_of_games(
              "version,Cards,Ann bid,Ben bid,Ann tricks,Ben tricks,Ann made,Ben made\n2,4,2,1,2,2,Y,N\n"
              "2,3,1,3,0,3,N,Y\n2,2,0,1,0,2,Y,N\n") == std::vector<Numbers>{{22, 13}});
}

TEST_CASE("a count of the bids made so far is no running total") {
    CHECK(
        totals_of_games(
            "Hand,Ann bid,Ann score,Ann streak,Ben bid,Ben score,Ben streak\n1,1,11,1,1,0,0\n2,2,12,2,1,0,0\n"
            "3,2,0,2,0,10,1\n4,3,0,2,0,10,2\n5,2,0,2,1,0,2\n6,3,0,2,2,12,3\n") ==
        std::vector<Numbers>{{23, 32}});
}

TEST_CASE(
    "a reward under a heading that we do not know may be the points, even if the bid alone does not give "
    "it") {
    check_asks<sheet_note::TwoReadings>(
        "round,cards,player,bid,tricks,Earned\n1,3,Ann,1,1,13\n1,3,Ben,1,2,0\n2,2,Ann,1,1,12\n"
        "2,2,Ben,0,1,0\n3,1,Ann,1,1,11\n3,1,Ben,1,0,0\n");
}

TEST_CASE("a name with one heading, where the others have two, may be no player's") {
    check_asks<sheet_note::UnclearColumn>(
        "Round,Ann score,Ann total,Ben score,Ben total,Top "
        "score\n1,12,12,0,0,12\n2,0,12,12,12,12\n3,10,22,11,23,11\n");
}

TEST_CASE("a game's title may come again on its second page") {
    const std::string page = "Game 2\nCards,Ann,Ben,Cy\n";
    CHECK(totals_of_games(page + "5,12,0,11\n4,0,12,11\n3,10,11,0\n\n" + page + "2,12,0,10\n1,0,11,10\n") ==
          std::vector<Numbers>{{34, 34, 42}});
}

TEST_CASE("a date says more than a season does") {
    CHECK(read_games("Season,Date,Ann,Ben\n2012,2012-06-21,120,98\n")
              .games.at(0)
              .record.started.value()
              .iso()
              .starts_with("2012-06-21"));
}

TEST_CASE("with no points, a penalty is not left out") {
    check_asks<sheet_note::UnclearExtra>(
        "round,cards,player,bid,tricks,Penalty\n1,2,Ann,2,2,10\n1,2,Ben,1,0,0\n");
}

TEST_CASE("with no points, nothing shows whether a changed bid counts") {
    const std::string two_bids = "round,cards,player,bid,adjustedBid,tricks\n";
    check_asks<sheet_note::TwoReadings>(two_bids +
                                        "1,2,Ann,1,2,2\n1,2,Ben,1,1,0\n2,1,Ann,1,1,1\n2,1,Ben,1,1,0\n");
    check_asks<sheet_note::TwoReadings>(two_bids +
                                        "1,2,Ann,1,2,2\n1,2,Ben,1,,0\n2,1,Ann,1,,1\n2,1,Ben,1,,0\n");
}

TEST_CASE("the sum of the bids is not a player called Bids") {
    check_both_ways(
        "Cards,Ann bid,Ann tricks,Ben bid,Ben tricks,Bids "
        "total\n4,2,2,1,2,3\n3,1,0,3,3,4\n2,0,0,1,2,1\n1,1,1,1,0,2\n",
        {{33, 13}});
}

TEST_CASE("a layout that ends where its own sheet's points did leaves no further player out") {
    const Layout layout =
        read_games(
            ",Points,,,Total,,\nRound,Ann,Ben,Cy,Ann,Ben,Cy\n1,12,0,11,12,0,11\n2,0,12,11,12,12,22\n"
            "3,10,11,0,22,23,22\n4,11,10,0,33,33,22\n")
            .layout.value();
    only<sheet_note::LayoutDoesNotFit>(
        problems_in(",Points,,,,Total,,,\nRound,Ann,Ben,Cy,Dee,Ann,Ben,Cy,Dee\n1,12,0,11,10,12,0,11,"
                    "10\n2,0,12,11,10,12,12,22,20\n",
                    {.layout = layout}),
        0);
}

TEST_CASE("two games side by side may have some players in common") {
    CHECK(totals_of_games("Round,Ann,Ben,Cy,,Round,Dee,Cy,Ann\n1,0,0,12,,1,0,13,11\n2,0,11,12,,2,13,10,0\n3,"
                          "0,12,11,,3,0,12,10\n"
                          "4,11,10,0,,4,11,10,11\n5,10,11,10,,5,11,10,10\n") ==
          std::vector<Numbers>{{21, 44, 45}, {35, 55, 42}});
}

TEST_CASE("a gap before the players sets no other game apart") {
    check_both_ways("Ronda,Cartas,,Ann,Ben,Cy\n1,4,,12,0,11\n2,3,,12,12,22\n3,2,,22,23,22\n4,1,,33,33,22\n",
                    the_game);
}

TEST_CASE("a column of names shows that each row is a hand, wherever it stands") {
    CHECK(
        totals_of_games(
            "Runde,Erwartet,Ansage,Punkte,Geschafft,Name\n1,12,2,12,1,Ann\n2,23,1,12,0,Ann\n3,22,0,22,1,Ann\n"
            "4,33,1,33,1,Ann\n1,10,0,0,0,Ben\n2,12,2,12,1,Ben\n3,23,1,23,1,Ben\n4,33,0,33,1,Ben\n"
            "1,11,1,11,1,Cy\n2,22,1,22,1,Cy\n3,32,0,22,0,Cy\n4,33,1,22,0,Cy\n") == the_game);
}

TEST_CASE("points of 0 or at least 5 are no bids or tricks, small as they are") {
    check_both_ways(
        "Round,Ann,Ben,Cy\n1,7,0,7\n2,0,5,0\n3,0,0,6\n4,7,0,6\n5,0,0,5\n6,7,5,0\n7,6,5,6\n8,5,6,5\n",
        {{32, 21, 35}});
}

TEST_CASE("bids with a tick on those that were made are not tricks") {
    check_asks<sheet_note::NoPointsOrTricks>(
        "Kort,Ann,Ben,Cy\n1,1 ✔,1,0 ✔\n2,1 ✔,0 ✔,2\n3,2,1,1\n4,2 ✔,1 ✔,2\n5,1 ✔,2 ✔,1\n6,3 ✔,2 ✔,0\n");
}

TEST_CASE("a column of somebody's running totals is not taken for a player, whatever its heading") {
    const std::string rounds = "1,12,12,0,0\n2,0,12,12,12\n3,10,22,11,23\n4,11,33,10,33\n";
    check_both_ways("Round,Ann,Ann total,Ben,Ben total\n" + rounds, {{33, 33}});
    check_asks<sheet_note::UnclearColumn>("Round,Ann,Ann so far,Ben,Ben so far\n" + rounds);
    check_asks<sheet_note::UnclearColumn>("Year,Ann,Ben,Cy,Ann's YTD\n2020,55,44,50,55\n2021,43,40,60,98\n");
    check_asks<sheet_note::UnclearColumn>("Year,Ann,Ben,Cy,Ann YTD\n2020,55,44,50,55\n2021,43,40,60,98\n");
    // Cy's figures add up Ann's only by chance.
    check_both_ways("Year,Ann,Ben,Cy\n2020,40,120,40\n2021,50,30,90\n", {{40, 120, 40}, {50, 30, 90}});
}

TEST_CASE("a score that shares a cell with the bid may be below 0, or come first") {
    check_both_ways(
        "Cards,Ann,Ben,Cy\n1,0 20,1 -10,1 30\n2,1 -10,0 20,1 30\n3,2 40,3 -20,0 20\n4,1 30,2 40,2 -10\n",
        {{80, 30, 70}});
    check_both_ways(cards_and_names +
                        "4,12 (2),0 (0),11 (1)\n3,0 (1),12 (2),11 (1)\n2,10 (0),11 (1),0 (0)\n"
                        "1,11 (1),10 (0),0 (1)\n",
                    the_game);
    check_both_ways(
        cards_and_names + "4,2: 12,0: 0,1: 11\n3,1: 0,2: 12,1: 11\n2,0: 10,1: 11,0: 0\n1,1: 11,0: 10,1: 0\n",
        the_game);
}

}  // namespace
}  // namespace ohhell::test
