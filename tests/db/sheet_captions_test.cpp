// Sheets that have a small table for each round or each game, with a caption above it.

#include <array>

#include "tests/db/paper_game.hpp"

namespace ohhell::test {
namespace {

using Captions = std::vector<std::string>;

struct SmallTables {
    std::string headings;
    std::array<std::string, 4> rounds;

    /// One table for each caption. After four, the same game comes again.
    [[nodiscard]] std::string under(const Captions& captions) const {
        std::string sheet;
        for (std::size_t i = 0; i < captions.size(); ++i)
            sheet += captions[i] + headings + rounds.at(i % rounds.size());
        return sheet;
    }
};

const SmallTables small_tables_with_tricks{
    "Player,Bid,Tricks,Score\n",
    {"Ann,2,2,12\nBen,0,1,0\nCy,1,1,11\n", "Ann,1,0,0\nBen,2,2,12\nCy,1,1,11\n",
     "Ann,0,0,10\nBen,1,1,11\nCy,0,1,0\n", "Ann,1,1,11\nBen,0,0,10\nCy,1,0,0\n"}};
const SmallTables small_tables_with_points{"Player,Bid,Points\n",
                                           {"Ann,2,12\nBen,0,0\nCy,1,11\n", "Ann,1,0\nBen,2,12\nCy,1,11\n",
                                            "Ann,0,10\nBen,1,11\nCy,0,0\n", "Ann,1,11\nBen,0,10\nCy,1,0\n"}};

void check_both_kinds(const Captions& captions, const std::vector<Numbers>& totals) {
    for (const SmallTables& tables : {small_tables_with_tricks, small_tables_with_points}) {
        const std::string sheet = tables.under(captions);
        CAPTURE(sheet);
        CHECK(totals_of_games(sheet) == totals);
    }
}

TEST_CASE("small tables under captions of rounds make one game") {
    for (const Captions& captions : std::vector<Captions>{
             {"Round 1\n", "\nRound 2 (hearts)\n", "\nRound 3\n", "\nRound 4\n"},
             {"Round 0\n", "Round 1\n", "Round 2\n", "Round 3\n"},
             {"Round 1: deal 4\n", "\nRound 2: deal 3\n", "\nRound 3: deal 2\n",
              "\nRound 4 (replay of round 1)\n"},
             {"17/3/2021 Round 1\n", "\n17 March 2021 Round 2\n", "\nRound 3\n", "\nRound 4\n"},
             {"R1\n", "\nR2\n", "\nR3\n", "\nR4\n"},
             {"1\n", "\n2\n", "\n3\n", "\n4\n"},
             {"Round 1\n\n", "\nRound 2\n\n", "\nRound 3\n\n", "\nRound 4\n\n"},
             {"Round 1\nHearts\n", "\nRound 2\nClubs\n", "\nRound 3\nSpades\n", "\nRound 4\nHearts\n"},
             {"Game 1 Round 1\n", "\nGame 1 Round 2\n", "\nGame 1 Round 3\n", "\nGame 1 Round 4\n"},
             {"Hand: 4 cards\n", "\nHand: 3 cards\n", "\nHand: 2 cards\n", "\nHand: 1 card\n"},
             {"Round 1\n", "\nRound two\n", "\nRound 3\n", "\nRound 4\n"},
             {"Round 1\n", "Round 1 was redealt\n\nRound 2\n", "\nRound 3\n", "\nRound 4\n"}})
        check_both_kinds(captions, the_game);
}

TEST_CASE("a caption with round 1 or another game's number begins another game") {
    const std::vector<Numbers> twice{the_game.front(), the_game.front()};
    check_both_kinds({"Round 1\n", "\nRound 2\n", "\nRound 3\n", "\nRound 4\n", "\nRound 1\n", "\nRound 2\n",
                      "\nRound 3\n", "\nRound 4\n"},
                     twice);
    check_both_kinds({"Game 1\n4 cards\n", "\n3 cards\n", "\n2 cards\n", "\n1 card\n",
                      "\nGame 2\nDealer: Ann\n", "\nDealer: Ben\n", "\nDealer: Cy\n", "\nDealer: Ann\n"},
                     twice);
}

TEST_CASE("captions that leave out a round, or have another date, bring a question") {
    for (const Captions& captions :
         std::vector<Captions>{{"Round 1\n", "\nRound 3\n", "\nRound 4\n"},
                               {"Round 1 - 17/3/2021\n", "\nRound 2 - 24/3/2021\n"},
                               {"Dealer: Ann\n", "\n24/3/2021 Dealer: Ben\n"},
                               {"Dealer: Ann\n", "\nRound 1 was redealt\n"}}) {
        check_asks<sheet_note::UnclearGameBreak>(small_tables_with_tricks.under(captions), 9);
        check_asks<sheet_note::UnclearGameBreak>(small_tables_with_points.under(captions), 9);
    }
}

TEST_CASE("where the captions tell nothing, only tricks show that the small tables are rounds") {
    for (const Captions& captions :
         std::vector<Captions>{{"", "", "", ""},
                               {"", "\n", "\n", "\n"},
                               {"Hearts\n", "\nClubs\n", "\nSpades\n", "\nHearts\n"}}) {
        CHECK(totals_of_games(small_tables_with_tricks.under(captions)) == the_game);
        check_asks<sheet_note::UnclearGameBreak>(small_tables_with_points.under(captions));
    }
}

TEST_CASE("one answer about small tables with no captions holds for all of them") {
    const std::string sheet = small_tables_with_points.under({"", "", "", ""});
    Layout layout = read_games(sheet).layout.value();
    layout.tables.front().marks[5] = LineMark::entry;
    CHECK(totals_of_games(sheet, {.layout = layout}) == the_game);
    layout.tables.front().marks[5] = LineMark::new_game;
    CHECK(totals_of_games(sheet, {.layout = layout}) ==
          std::vector<Numbers>{{12, 0, 11}, {0, 12, 11}, {10, 11, 0}, {11, 10, 0}});
}

TEST_CASE("tables with no tricks that are headed Total may be whole games, in spite of their captions") {
    const SmallTables games{"Player,Bids,Total\n", {"Ann,8,120\nBen,6,98\n", "Ann,6,99\nBen,9,133\n"}};
    for (const Captions& captions : std::vector<Captions>{
             {"Round 1\n", "\nRound 2\n"}, {"1\n", "\n2\n"}, {"Cards at Ann's\n", "\nCards at Ben's\n"}})
        check_asks<sheet_note::UnclearGameBreak>(games.under(captions), 8);
}

TEST_CASE("a small table is not taken for a round if it is called a game, or has other players") {
    check_asks<sheet_note::UnclearGameBreak>(
        small_tables_with_tricks.under({"First game (4 cards)\n", "\nSecond game (3 cards)\n"}), 9);
    check_asks<sheet_note::UnclearGameBreak>(small_tables_with_tricks.under({"Table 1\n"}) + "\nTable 2\n" +
                                                 small_tables_with_tricks.headings +
                                                 "Dee,1,1,11\nEli,2,3,0\n",
                                             9);
}

TEST_CASE("a small table under a word for sums is not taken for a round") {
    for (const char* caption : {"\nTotals\n", "\nFinal\n", "\nStandings\n"})
        check_asks<sheet_note::UnclearGameBreak>(
            small_tables_with_tricks.under({"Round 1\n", "\nRound 2\n", caption}), 15);
}

TEST_CASE("a remark among the hands does not begin a game") {
    const auto& [headings, rounds] = small_tables_with_tricks;
    for (const char* remark : {"# Ann won game 3 last week\n", "Dinner break - game 2 tomorrow\n",
                               "Ben reneged in round 2\n", "# checked 3/4/2021\n"})
        CHECK(totals_of_games(headings + rounds[0] + rounds[1] + remark + rounds[2] + rounds[3]) == the_game);
}

TEST_CASE("small tables under a game's number or a date are whole games") {
    const SmallTables games{"Player,Bids,Total\n", {"Ann,8,120\nBen,6,98\n", "Ann,6,99\nBen,9,133\n"}};
    const std::vector<Numbers> totals{{120, 98}, {99, 133}};
    CHECK(totals_of_games(games.under({"Game 1\n", "\nGame 2\n"})) == totals);
    CHECK(totals_of_games(games.under({"17 March 2021\n", "\n24 March 2021\n"})) == totals);
}

TEST_CASE("small tables that have one round under each game's number bring one question") {
    const SmallTables without_bids{"Player,Points\n",
                                   {"Ann,12\nBen,0\nCy,11\n", "Ann,0\nBen,12\nCy,11\n",
                                    "Ann,10\nBen,11\nCy,0\n", "Ann,11\nBen,10\nCy,0\n"}};
    for (const SmallTables& tables : {small_tables_with_tricks, small_tables_with_points, without_bids}) {
        const std::string sheet = tables.under({"Spiel 1\n", "Spiel 2\n", "Spiel 3\n", "Spiel 4\n"});
        check_asks<sheet_note::UnclearGameBreak>(sheet, 8);
        CHECK(problems_in(sheet).size() == 1);
        Layout layout = read_games(sheet).layout.value();
        layout.tables.front().marks[7] = LineMark::entry;
        CHECK(totals_of_games(sheet, {.layout = layout}) == the_game);
        layout.tables.front().marks[7] = LineMark::new_game;
        CHECK(totals_of_games(sheet, {.layout = layout}) ==
              std::vector<Numbers>{{12, 0, 11}, {0, 12, 11}, {10, 11, 0}, {11, 10, 0}});
    }
}

const SmallTables small_tables_across{",Ann,Ben,Cy\n",
                                      {"Bid,2,0,1\nTricks,2,1,1\n", "Bid,1,2,1\nTricks,0,2,1\n",
                                       "Bid,0,1,0\nTricks,0,1,1\n", "Bid,1,0,1\nTricks,1,0,0\n"}};

TEST_CASE("small tables with the names across the top may call each round a game too") {
    const std::string sheet =
        small_tables_across.under({"Spiel 1\n", "\nSpiel 2\n", "\nSpiel 3\n", "\nSpiel 4\n"});
    check_asks<sheet_note::UnclearGameBreak>(sheet, 8);
    Layout layout = read_games(sheet).layout.value();
    layout.tables.front().marks[7] = LineMark::entry;
    CHECK(totals_of_games(sheet, {.layout = layout}) == the_game);
}

TEST_CASE("small tables with the names across the top and no tricks are rounds if they have bids or misses") {
    const Captions rounds{"Round 1\n", "\nRound 2\n", "\nRound 3\n", "\nRound 4\n"};
    const SmallTables with_bids{",Ann,Ben,Cy\n",
                                {"Bid,2,0,1\nPoints,12,0,11\n", "Bid,1,2,1\nPoints,0,12,11\n",
                                 "Bid,0,1,0\nPoints,10,11,0\n", "Bid,1,0,1\nPoints,11,10,0\n"}};
    CHECK(totals_of_games(with_bids.under(rounds)) == the_game);
    const SmallTables without{
        ",Ann,Ben,Cy\n", {"Points,12,0,11\n", "Points,0,12,11\n", "Points,10,11,0\n", "Points,11,10,0\n"}};
    CHECK(totals_of_games(without.under(rounds)) == the_game);
    // These may be a league's games.
    const SmallTables large{
        ",Ann,Ben,Cy\n",
        {"Points,120,90,110\n", "Points,80,120,110\n", "Points,100,110,70\n", "Points,110,100,60\n"}};
    CHECK_FALSE(problems_in(large.under(rounds)).empty());
}

TEST_CASE("the standings below a game do not swallow the small tables of the next") {
    const std::string game = small_tables_across.under({"R1\n", "\nR2\n", "\nR3\n", "\nR4\n"}) +
                             "\nPlayer,Total\nAnn,33\nBen,33\nCy,22\n\n";
    CHECK(totals_of_games("24.12.2023\n" + game + "25.12.2023\n" + game) ==
          std::vector<Numbers>{{33, 33, 22}, {33, 33, 22}});
}

TEST_CASE("tables below one another each have the date that stands above them") {
    const ReadGames read = read_games(
        "17 March 2021\nPlayer,R1,R2,R3\nAnn,12,0,11\nBen,0,10,13\n\n"
        "24 March 2021\nPlayer,R1,R2,R3\nAnn,0,0,11\nBen,11,10,13\n",
        {.scores = ScoresAre::points});
    REQUIRE(read.games.size() == 2);
    CHECK(must(read.games[0].record.started).iso() == "2021-03-17");
    CHECK(must(read.games[1].record.started).iso() == "2021-03-24");
}

}  // namespace
}  // namespace ohhell::test
