// Lists that have been sorted, filtered or given columns of formulas in a spreadsheet program.

#include "tests/db/paper_game.hpp"
#include "tests/db/sample_workbooks.hpp"

namespace ohhell::test {
namespace {

TEST_CASE("each player's final total may be repeated on all of their lines") {
    const std::string hands =
        "1,Ann,2,2,A\n1,Ben,0,1,B\n1,Cy,1,1,C\n2,Ann,1,0,A\n2,Ben,2,2,B\n2,Cy,1,1,C\n3,Ann,0,0,A\n3,Ben,1,1,"
        "B\n3,Cy,0,1,C\n4,Ann,1,1,A\n4,Ben,0,0,B\n4,Cy,1,0,C\n";
    const auto with_totals = [&](const Numbers& totals) {
        std::string lines = hands;
        for (std::size_t seat = 0; seat < totals.size(); ++seat)
            lines = replaced(lines, std::string{',', static_cast<char>('A' + seat), '\n'},
                             ',' + std::to_string(totals[seat]) + '\n');
        return lines;
    };
    // The second are those of 5 and the bid.
    for (const Numbers& totals : {Numbers{33, 33, 22}, Numbers{18, 18, 12}}) {
        for (const std::string heading : {"Total", "Score", "Final score"})
            CHECK(totals_of_games("Round,Player,Bid,Tricks," + heading + '\n' + with_totals(totals)) ==
                  std::vector<Numbers>{totals});
    }
}

TEST_CASE("a column that counts each player's games does not number rounds") {
    CHECK(totals_of_games("Date,Player,Points,Games\n2025-01-27,Ann,78,1\n2025-01-27,Ben,68,1\n2025-02-03,"
                          "Ann,158,2\n2025-02-03,Ben,100,2\n2025-02-17,Ann,76,3\n2025-02-17,Ben,144,3\n") ==
          std::vector<Numbers>{{78, 68}, {158, 100}, {76, 144}});
}

TEST_CASE("an average beside each player's total is no date") {
    CHECK(totals_of_games("Player,Total,Average\nAnn,126,8.4\nBen,88,5.9\nCy,42,2.8\n") ==
          std::vector<Numbers>{{126, 88, 42}});
}

TEST_CASE("a list of games may be sorted by score, and lack some") {
    CHECK(totals_of_games("Game,Ann,Ben,Cy\n4,158,100,126\n1,78,68,64\n3,76,144,40\n") ==
          std::vector<Numbers>{{158, 100, 126}, {78, 68, 64}, {76, 144, 40}});
}

TEST_CASE("falling hand sizes may be headed Game") {
    CHECK(totals_of_games("Game,Ann,Ben,Cy\n7,13,13,11\n6,13,13,22\n5,26,13,33\n4,37,25,33\n3,37,25,44\n2,47,"
                          "35,44\n1,57,35,55\n") == std::vector<Numbers>{{57, 35, 55}});
}

TEST_CASE("the games of a sheet that is sorted by round are put together again") {
    CHECK(totals_of_games("Game,Round,Ann,Ben,Cy\n1,1,12,0,11\n2,1,11,0,10\n1,2,0,12,11\n2,2,0,12,10\n1,3,10,"
                          "11,0\n2,3,12,11,0\n1,4,11,10,0\n") ==
          std::vector<Numbers>{{33, 33, 22}, {23, 23, 20}});
}

TEST_CASE("a player's subtotal is no other player") {
    CHECK(totals_of_games(
              "Player,Round,Points\nAnn,1,12\nAnn,2,0\nAnn,3,10\nAnn,4,11\nAnn "
              "Total,,33\nBen,1,0\nBen,2,12\nBen,3,11\nBen,4,0\nBen Total,,23\nGrand Total,,56\n") ==
          std::vector<Numbers>{{33, 23}});
}

TEST_CASE("a subtotal may be labelled in other words") {
    for (const std::string label : {"Ann's total", "Total for Ann", "Game 1 Total"})
        CHECK(totals_of_games("Game,Player,Score\n1,Ann,120\n1,Ben,98\n," + label + ",218\n") ==
              std::vector<Numbers>{{120, 98}});
}

TEST_CASE("a name is no subtotal, although it has a word for a sum") {
    CHECK(totals_of_games("Game,Player,Score\n1,Ann Lee,120\n1,Som Patel,98\n1,Kevin Sum,77\n") ==
          std::vector<Numbers>{{120, 98, 77}});
}

TEST_CASE("another date in the middle of the hand sizes brings a question") {
    const std::string sheet =
        "Date,Cards,Ann,Ben,Cy\n2025-03-14,4,2/2,0/1,1/1\n2025-03-14,3,1/0,2/2,1/1\n2025-03-15,2,0/0,1/1,0/"
        "1\n2025-03-15,1,1/1,0/0,1/0\n";
    check_asks<sheet_note::UnclearGameBreak>(sheet, 4);
    Layout layout = read_games(sheet).layout.value();
    layout.tables.front().marks[3] = LineMark::entry;
    CHECK(totals_of_games(sheet, {.layout = layout}) == the_game);
}

TEST_CASE("a worksheet that is named as a game is not dropped because it brings a question") {
    const std::string unclear = "Ann,Ben,Cy\n4,6,0\n2,0,4\n0,3,4\n4,2,0\n1,2,0\n1,4,0\n";
    CHECK_FALSE(problems_in(sample_xlsx({{"Game 1", cards_and_names + pairs_by_cards}, {"Game 2", unclear}}))
                    .empty());
}

TEST_CASE("a worksheet of winners does not stop the games from coming in") {
    CHECK(totals_of_games(sample_xlsx(
              {{"Game", cards_and_names + pairs_by_cards},
               {"Winners", "Player,Score,Date\nAnn,56,2025-01-27\nBen,100,2025-02-10\n"}})) == the_game);
}

}  // namespace
}  // namespace ohhell::test
