// Small tables of standings, statistics and settings that stand around a game.

#include <fmt/format.h>

#include "tests/db/paper_game.hpp"
#include "tests/db/sample_workbooks.hpp"

namespace ohhell::test {
namespace {

const Strings forms_of_the_game{
    cards_and_names + points_by_cards, cards_and_names + pairs_by_cards,
    "Cards,Ann total,Ben total,Cy total\n" + totals_by_cards,
    "Round,Player,Bid,Tricks\n1,Ann,2,2\n1,Ben,0,1\n1,Cy,1,1\n2,Ann,1,0\n2,Ben,2,2\n2,Cy,1,1\n"
    "3,Ann,0,0\n3,Ben,1,1\n3,Cy,0,1\n4,Ann,1,1\n4,Ben,0,0\n4,Cy,1,0\n"};

const Strings tables_without_rounds{"Rank,Name,Score\n1,Ann,33\n1,Ben,33\n3,Cy,22\n",
                                    "Player,Bids,Tricks,Made\nAnn,4,3,3\nBen,3,4,3\nCy,3,3,2\n",
                                    "Player,Games,Wins,Best\nAnn,26,6,156\nBen,28,2,151\nDee,17,8,152\n",
                                    "Stats,Ann,Ben,Cy\nMade,3,3,2\nMissed,1,1,2\nBest,12,12,11\n",
                                    "Bid,Points\n0,10\n1,11\n2,12\n3,13\n4,14\n",
                                    "Made,Per trick,Missed\n10,1,0\n",
                                    "Ansage,Richtig,Daneben\n0,10,0\n1,11,0\n2,12,0\n3,13,0\n4,14,0\n",
                                    "Round,1,2,3,4\nCards,4,3,2,1\n"};

/// With an empty column between them. The left one has four columns or fewer.
std::string side_by_side(const std::string& left, const std::string& right) {
    const Strings left_lines = text::split(left, '\n');
    const Strings right_lines = text::split(right, '\n');
    std::string sheet;
    for (std::size_t i = 0; i < std::max(left_lines.size(), right_lines.size()); ++i) {
        const std::string line = i < left_lines.size() ? left_lines[i] : "";
        sheet += line + std::string(static_cast<std::size_t>(5 - std::ranges::count(line, ',')), ',') +
                 (i < right_lines.size() ? right_lines[i] : "") + '\n';
    }
    return sheet;
}

void check_reads_only_the_game(const std::string& sheet) {
    CAPTURE(sheet);
    CHECK(totals_of_games(sheet) == the_game);
    CHECK(totals_of_games(sheet, {.layout = read_games(sheet).layout}) == the_game);
}

TEST_CASE("a table with no rounds is skipped above a game, beside it or below it") {
    for (const std::string& game : forms_of_the_game) {
        for (const std::string& table : tables_without_rounds) {
            check_reads_only_the_game(table + game);
            check_reads_only_the_game(fmt::format("{}\n{}", table, game));
            check_reads_only_the_game(side_by_side(game, table));
            if (!table.starts_with("Stats")) check_reads_only_the_game(fmt::format("{}\n{}", game, table));
        }
    }
}

TEST_CASE("a note says where the skipped table is") {
    const auto read = read_games(side_by_side(forms_of_the_game.front(), tables_without_rounds.front()));
    CHECK(only<sheet_note::SideTableSkipped>(such<sheet_note::SideTableSkipped>(read.report.notes), 0)
              .address == "F1");
}

TEST_CASE("a table with no rounds is skipped on another worksheet") {
    for (const std::string& table : tables_without_rounds) {
        CAPTURE(table);
        CHECK(totals_of_games(sample_xlsx({{"Game", forms_of_the_game.front()}, {"Info", table}})) ==
              the_game);
    }
}

TEST_CASE("a list of totals is a game if it has other players, or a date") {
    const std::string game = cards_and_names + points_by_cards + '\n';
    CHECK(totals_of_games(game + "Name,Score\nDee,61\nEli,48\n") ==
          std::vector<Numbers>{{33, 33, 22}, {61, 48}});
    CHECK(totals_of_games(game + "Christmas 2019\nName,Score\nAnn,61\nBen,48\n") ==
          std::vector<Numbers>{{33, 33, 22}, {61, 48}});
}

const std::string players_down =
    "Player,Round 1,Round 2,Round 3,Round 4,Total\nAnn,12,0,10,11,33\nBen,0,12,11,10,33\nCy,11,11,0,0,22\n";

TEST_CASE("standings are skipped if they have no headings, and if the game's rounds run across") {
    const std::string bare = "Ann,33\nBen,33\nCy,22\n";
    check_reads_only_the_game(
        "Runde,Karten,Ann,Ben,Cy\n1,4,12,0,11\n2,3,0,12,11\n3,2,10,11,0\n4,1,11,10,0\n\n" + bare);
    check_reads_only_the_game(side_by_side(forms_of_the_game.back(), bare));
    check_reads_only_the_game(tables_without_rounds.front() + '\n' + players_down);
}

TEST_CASE("earlier years come in whichever way they run, and whichever way the game does") {
    const std::string years_down = "Year,Ann,Ben,Cy\n2019,100,90,80\n2020,70,95,110\n";
    const std::string years_across = "Player,2019,2020\nAnn,100,70\nBen,90,95\nCy,80,110\n";
    const std::vector<Numbers> all{{33, 33, 22}, {100, 90, 80}, {70, 95, 110}};
    for (const std::string& game : {players_down, forms_of_the_game.front()}) {
        for (const std::string& years : {years_down, years_across}) {
            for (const std::string& sheet : {fmt::format("{}\n{}", years, game),
                                             fmt::format("{}\n{}", game, years), side_by_side(years, game)}) {
                CAPTURE(sheet);
                CHECK(totals_of_games(sheet) == all);
                CHECK(totals_of_games(sheet, {.layout = read_games(sheet).layout}) == all);
            }
        }
    }
}

TEST_CASE("a name is not mistaken for one that has it in it, or has another number") {
    CHECK(totals_of_games("Cards,Team 1,Team 2,Mary Ann\n" + points_by_cards +
                          "\nName,Score\nTeam 4,61\nAnn,48\n") ==
          std::vector<Numbers>{{33, 33, 22}, {61, 48}});
}

TEST_CASE("one more hand below a game, or on the next worksheet, is neither lost nor made a game unasked") {
    const std::string hand = "Player,Bid,Tricks\nAnn,2,2\nBen,0,1\n";
    for (const std::string& game : forms_of_the_game) {
        check_asks<sheet_note::UnclearGameBreak>(fmt::format("{}\nLast round\n{}", game, hand));
        check_asks<sheet_note::UnclearGameBreak>(sample_xlsx({{"Game", game}, {"Last round", hand}}));
    }
    CHECK_FALSE(
        problems_in(sample_xlsx({{"Game", forms_of_the_game.front()}, {"More", "Bonus,10,0,5\n"}})).empty());
}

TEST_CASE("a tie-break changes no total") {
    const std::string hand = "Cards,Ann,Ben\n3,2/2,0/1\n";
    for (const std::string& game : forms_of_the_game) {
        check_reads_only_the_game(fmt::format("{}\nTie-break\n{}", game, hand));
        CHECK(totals_of_games(sample_xlsx({{"Game", game}, {"Stechen", hand}})) == the_game);
    }
}

TEST_CASE("a comment with commas in it is no line of totals") {
    check_reads_only_the_game(cards_and_names + pairs_by_cards + "\n# rounds played,4\n");
}

const std::string numbered_game = "Round,Ann,Ben,Cy\n1,12,0,11\n2,0,12,11\n3,10,11,0\n4,11,10,0\n";

TEST_CASE("a list of years is read whole, though it has an empty line or a remark in it") {
    const std::vector<Numbers> all{{33, 33, 22}, {100, 90, 80}, {70, 95, 110}, {120, 85, 64}};
    for (const std::string between : {"\n", "no game next year\n"}) {
        const std::string years =
            "Year,Ann,Ben,Cy\n2018,100,90,80\n2019,70,95,110\n" + between + "2021,120,85,64\n";
        for (const std::string& sheet :
             {fmt::format("{}\n{}", years, numbered_game), fmt::format("{}\n{}", numbered_game, years),
              side_by_side(numbered_game, years)}) {
            CAPTURE(sheet);
            CHECK(totals_of_games(sheet) == all);
        }
    }
}

TEST_CASE("a date makes a list of totals a game, even with an empty line below it") {
    const std::string list = "Christmas 2019\n\nName,Score\nAnn,61\nBen,48\nCy,70\n";
    const std::vector<Numbers> both{{33, 33, 22}, {61, 48, 70}};
    CHECK(totals_of_games(fmt::format("{}\n{}", numbered_game, list)) == both);
    CHECK(totals_of_games(sample_xlsx({{"Game", numbered_game}, {"Old", list}})) == both);
}

TEST_CASE("a whole game is read even if it is called a playoff") {
    const std::string playoff = "Round,Ann,Ben\n1,12,0\n2,0,12\n3,10,11\n4,11,0\n";
    const std::vector<Numbers> both{{33, 33, 22}, {33, 23}};
    CHECK(totals_of_games(sample_xlsx({{"Final", numbered_game}, {"Playoff", playoff}})) == both);
    CHECK(totals_of_games(fmt::format("{}\nPlayoff\n{}", numbered_game, playoff)) == both);
}

TEST_CASE("a game goes on to the next worksheet past a list of years") {
    const std::string first = numbered_game + "\nYear,Ann,Ben,Cy\n2019,100,90,80\n2020,70,95,110\n";
    CHECK(
        totals_of_games(sample_xlsx({{"One", first}, {"Two", "Round,Ann,Ben,Cy\n5,11,0,10\n6,0,12,10\n"}})) ==
        std::vector<Numbers>{{44, 45, 42}, {100, 90, 80}, {70, 95, 110}});
}

TEST_CASE("a saved layout that fits only the years does not drop the game") {
    const std::string years = "Year,Ann,Ben,Cy\n2019,100,90,80\n2020,70,95,110\n\n";
    const auto layout = read_games(years + numbered_game).layout;
    CHECK_FALSE(
        read_games(years + "\n\n\n\n\n\n" + players_down, {.layout = layout}).report.problems.empty());
}

TEST_CASE("a year that a remark cuts off from its list brings a question") {
    check_asks<sheet_note::UnclearLine>(
        "Year,Ann,Ben,Cy\n2018,100,90,80\n2019,70,95,110\ncancelled,flu\n2021,120,85,64\n", 5);
}

TEST_CASE("a list of scores below a game is not skipped if its title numbers a game or a round") {
    CHECK(totals_of_games(numbered_game + "\nGame 2\nName,Score\nAnn,61\nBen,48\nCy,70\n") ==
          std::vector<Numbers>{{33, 33, 22}, {61, 48, 70}});
    check_asks<sheet_note::UnclearGameBreak>(numbered_game + "\nRound 5\nName,Score\nAnn,10\nBen,0\nCy,11\n");
    check_reads_only_the_game(numbered_game + "\nRound 4\nName,Score\nAnn,33\nBen,33\nCy,22\n");
}

TEST_CASE("a year that has a remark in place of its scores is no game") {
    check_both_ways("Year,Ann,Ben,Cy\n2018,100,90,80\n2019,70,95,110\n2020,cancelled\n2021,120,85,64\n",
                    {{100, 90, 80}, {70, 95, 110}, {120, 85, 64}});
    check_both_ways("Year,Ann,Ben,Cy\n2019,70,95,110\n2020,cancelled,-,-\n2021,120,85,64\n",
                    {{70, 95, 110}, {120, 85, 64}});
}

TEST_CASE("earlier years come in beside a short game, and with other players") {
    const std::string three_rounds = "Round,Ann,Ben,Cy\n1,12,0,11\n2,0,12,11\n3,10,11,0\n";
    CHECK(totals_of_games(side_by_side(three_rounds, "Year,2019,2020\nAnn,100,70\nDee,90,95\n")) ==
          std::vector<Numbers>{{22, 23, 22}, {100, 90}, {70, 95}});
    CHECK(totals_of_games("#,Ann,,Ben\n,Bid,Got,Bid,Got,,Year,Ann,Ben\n1,1,1,1,0,,2019,100,90\n2,0,1,1,1,,"
                          "2020,70,95\n3,2,2,0,1\n") == std::vector<Numbers>{{23, 11}, {100, 90}, {70, 95}});
}

TEST_CASE("a worksheet of the cards that were held is no next page, even with only their ranks") {
    const std::string held = "#,Card 1,Card 2,Card 3,Card 4\n1,Q,5,2,4\n2,8,9,4\n3,2,9\n4,8\n";
    CHECK(totals_of_games(sample_xlsx({{"Game", cards_and_names + points_by_cards}, {"Ann cards", held}})) ==
          the_game);
}

TEST_CASE("a tie-break changes no total, even with sums of its own or rounds that are numbered on") {
    for (const char* rounds : {"1,11,0\nTotal,144,133\n", "5,144,133\n", "5,11,11\n6,10,10\n7,11,0\n"})
        check_reads_only_the_game(numbered_game + "\nTie-break\nRound,Ann,Ben\n" + rounds);
}

TEST_CASE("the rounds' numbers and sizes above a game's other headings are no table of settings") {
    check_both_ways(
        "Round,1,,2,,Subtotal,3,,4,\nCards,4,,3,,,2,,1,\n,Bid,Score,Bid,Score,,Bid,Score,Bid,Score\n"
        "Ann,2,12,1,0,12,0,10,1,11\nBen,0,0,2,12,12,1,11,0,10\nCy,1,11,1,11,22,0,0,1,0\n",
        the_game);
}

TEST_CASE("the trumps of a long playoff are not its players") {
    CHECK(totals_of_games(numbered_game +
                          "\nPlayoff\nRound,Trump,Ann,Ben\n1,H,11,0\n2,S,0,12\n3,D,10,11\n4,C,11,0\n") ==
          std::vector<Numbers>{{33, 33, 22}, {32, 23}});
}

TEST_CASE("a table by year that names none of the players has no games") {
    for (const std::string table : {"Year,2018,2019\nChampion,112,104\nRunner-up,98,99\n",
                                    "Year,Winner,Wooden spoon\n2018,112,40\n2019,104,47\n",
                                    "Year,Champion,Wooden spoon\n2018,112,40\n2019,104,47\n"}) {
        check_reads_only_the_game(side_by_side(numbered_game, table));
        check_reads_only_the_game(fmt::format("{}\n{}", numbered_game, table));
    }
}

TEST_CASE("only the next game's number makes a list of scores a game unasked") {
    CHECK(totals_of_games(numbered_game + "\nGame 2\n\nName,Score\nAnn,61\nBen,48\nCy,70\n") ==
          std::vector<Numbers>{{33, 33, 22}, {61, 48, 70}});
    for (const char* title : {"Week 3", "Game 1"})
        check_asks<sheet_note::UnclearGameBreak>(
            fmt::format("{}\n{}\nName,Total\nAnn,133\nBen,112\nCy,122\n", numbered_game, title));
}

TEST_CASE("each year's wins, below the years' totals, are not more games") {
    check_asks<sheet_note::UnclearLine>(
        "Year,Ann,Ben,Cy\n2018,100,90,80\n2019,70,95,110\n\nWins\n2018,3,1,0\n2019,0,2,2\n", 6);
}

}  // namespace
}  // namespace ohhell::test
