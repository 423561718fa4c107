#include "db/formats/layouts/layout_toml.hpp"
#include "db/store/game_list.hpp"
#include "db/store/players.hpp"
#include "tests/db/read_games.hpp"
#include "tests/ui/driver/eyes.hpp"
#include "tests/ui/evening.hpp"

namespace ohhell::test {
namespace {

/// The rounds run across, with each running total below its bid and tricks.
std::string evening_at_the_lake() {
    return "Thanksgiving at the lake\n,4,,3,,2,,1\n"
           "Ann,2,2,0,1,1,1,0,0\n,,12,,13,,24,,34\n"
           "Ben,1,2,2,2,0,0,1,1\n,,2,,14,,24,,35\n"
           "Cy,0,0,0,0,0,1,1,0\n,,10,,20,,21,,21\n";
}

}  // namespace

TEST_CASE_FIXTURE(User,
                  "the preview shows how a sheet was read, where its date is from and how it is scored") {
    open();
    drop_files({folder().write("2017.11.23 Oh Heck.csv", evening_at_the_lake())});
    REQUIRE(sees("1 game to add"));
    for (const char* words : {"23 Nov 2017", "The date is from the file’s name.",
                              "These totals are the sheet’s own, and the tricks add up in every round.",
                              "That explains all 12 of the sheet’s scores."})
        CHECK_MESSAGE(sees(words), words);
    shot("import-layout");
    CHECK(on_gui(eyes::clipped_texts) == Strings{});
    CHECK(on_gui(eyes::nameless_controls) == Strings{});
    click("Import");
    REQUIRE(eventually([&] { return count_games(history()) == 1; }));
    CHECK(totals() == Numbers{34, 35, 21});
}

TEST_CASE_FIXTURE(User, "a wrong guess is corrected in the preview, and several files are imported with it") {
    // Nothing tells the program that "Kitty" is the money on the table.
    open();
    drop_files(
        {folder().write("one.csv", "Cards,Ann,Ben,Kitty\n3,11,0,10\n2,21,12,20\n1,21,22,30\n2,32,22,40\n"),
         folder().write("two.csv",
                        "Cards,Ann,Ben,Kitty\n3,0,13,10\n2,10,13,20\n1,21,23,30\n2,21,35,40\n3,33,35,50\n"),
         folder().write("three.csv",
                        "Cards,Ann,Ben,Cy,Kitty\n2,11,0,10,10\n1,21,10,10,20\n2,21,22,20,30\n")});
    REQUIRE(sees("3 games to add"));
    CHECK(sees("Kitty is"));
    click_cell("D");
    click("Ignored");
    CHECK(sees("Skipped: the figures headed “Kitty”"));
    click("Read the other 2 files the same way");
    CHECK(sees_no("Kitty is"));
    shot("import-corrected");

    drop("More", {"Save this layout…"});
    choose_file(folder() / "ours");
    REQUIRE(sees("The layout is saved"));
    CHECK(must(read_layout_file(folder() / "ours.toml")).tables.at(0).not_players == Strings{"Kitty"});

    click("Import 3 games");
    REQUIRE(eventually([&] { return count_games(history()) == 3; }));
    CHECK(totals(1) == Numbers{32, 22});
    CHECK(totals(2) == Numbers{33, 35});
    CHECK(totals(3) == Numbers{21, 22, 20});
}

TEST_CASE_FIXTURE(User, "a lent layout can be taken back while a file that it does not suit is in view") {
    open();
    drop_files({folder().write("one.csv", "Cards,Ann,Ben\n3,11,0\n2,21,12\n1,21,22\n2,32,22\n"),
                folder().write("two.csv", evening_at_the_lake())});
    REQUIRE(sees("2 games to add"));
    click("Read the other file the same way");
    REQUIRE(sees("to put right first"));
    click("Next file");
    click("Read the other file the same way");
    REQUIRE(sees("2 games to add"));
    click("Import 2 games");
    REQUIRE(eventually([&] { return count_games(history()) == 2; }));
    CHECK(totals(1) == Numbers{32, 22});
    CHECK(totals(2) == Numbers{34, 35, 21});
}

TEST_CASE_FIXTURE(User, "the preview names the rules that score a sheet with no points") {
    open();
    drop_files(
        {folder().write("game.csv", "Cards,Ann,Ben,Cy\n3,1/1,0/1,1/1\n2,1/0,2/2,0/0\n1,0/0,0/1,0/0\n")});
    REQUIRE(sees("1 game to add"));
    CHECK(sees("The points are worked out by the rules “Traditional”."));
    shot("import-no-points");
}

TEST_CASE_FIXTURE(User, "the totals follow each change of a role, by mouse or by keyboard") {
    open();
    drop_files({folder().write("game.csv", "Cards,Ann,Ben\n3,11,0\n2,21,12\n1,21,22\n2,32,22\n")});
    REQUIRE(sees("1 game to add"));
    click("Points");
    CHECK(sees("First select a row, a column or some cells"));
    click_cell("B3");
    click("Points");
    CHECK(sees("85"));
    click_cell("B3");
    press("Down");
    press("Down");
    press("Shift_L+space");
    click("Ignored");
    CHECK(sees("53"));
    drop("More", {"Undo all my changes"});
    CHECK(sees_no("53"));
    click("Import");
    REQUIRE(eventually([&] { return count_games(history()) == 1; }));
    CHECK(totals() == Numbers{32, 22});
}

TEST_CASE_FIXTURE(User, "a question selects its cells, so that one click answers it") {
    open();
    drop_files({folder().write(
        "game.csv", "Round,Ann,Ben,Day\n1,11,0,10\n2,10,12,0\n3,0,10,11\n4,11,0,10\nPenalty,-5,0,0\n")});
    REQUIRE(sees("“Day” in D1 may be a player"));
    shot("import-question");
    click("Player");
    REQUIRE(sees("1 problem to put right first"));
    drop("More", {"Penalty"});
    REQUIRE(sees("1 game to add"));
    click("Import");
    REQUIRE(eventually([&] { return count_games(history()) == 1; }));
    CHECK(totals() == Numbers{27, 22, 31});
}

TEST_CASE_FIXTURE(User, "one click says whether another game begins, whatever is selected") {
    open();
    drop_files(
        {folder().write("games.csv",
                        "Ann,Ben,Cy\n12,0,11\n0,12,12\n10,0,11\n11,11,0\nRematch\n0,11,0\n10,11,11\n11,0,0\n"
                        "After supper\n0,12,11\n13,11,0\n")});
    REQUIRE(sees("line 7: Another game may begin here"));
    shot("import-game-break");
    CHECK(on_gui(eyes::clipped_texts) == Strings{});
    click_cell("B3");
    click("The start of another game");
    REQUIRE(sees_no("line 7: Another game may begin here"));
    click("Part of the same game");
    click("Import 2 games");
    REQUIRE(eventually([&] { return count_games(history()) == 2; }));
    CHECK(totals(1) == Numbers{33, 23, 34});
    CHECK(totals(2) == Numbers{34, 45, 22});
}

TEST_CASE_FIXTURE(User, "one click says whether the points include the bonuses") {
    open();
    const auto sheet = [](const std::string& name) {
        return "Round,Player,Bid,Tricks,Points,Bonus\n1,Ann,2,2,25,10\n1," + name +
               ",0,1,3\n2,Ann,1,1,11\n2," + name + ",0,1,0\n3,Ann,1,1,17\n3," + name + ",1,0,4\n";
    };
    drop_files({folder().write("included.csv", sheet("Ben"))});
    REQUIRE(sees("The points may already include the figures under “bonus”."));
    CHECK(on_gui(eyes::clipped_texts) == Strings{});
    click("The points include them");
    click("Import");
    REQUIRE(eventually([&] { return count_games(history()) == 1; }));
    CHECK(totals(1) == Numbers{53, 7});
    drop_files({folder().write("left-out.csv", sheet("Cy"))});
    click("Add them to the points");
    click("Import");
    REQUIRE(eventually([&] { return count_games(history()) == 2; }));
    CHECK(totals(2) == Numbers{63, 7});
}

TEST_CASE_FIXTURE(User, "the user has the last word on whether repeated headings begin another game") {
    open();
    const std::string headings = "Cards,Ann,Ben,Cy\n";
    const std::string down = headings + "4,12,0,11\n3,0,12,11\n2,10,11,0\n1,11,10,0\n\n";
    drop_files(
        {folder().write("halves.csv", down + headings + "1,0,11,0\n2,10,11,11\n3,11,0,0\n4,0,12,11\n")});
    REQUIRE(sees("line 8: Another game may begin here"));
    click("The start of another game");
    REQUIRE(sees("2 games to add"));
    CHECK(sees("A thick line shows where another game begins."));
    click_cell("B8");
    drop("More", {"Part of the same game"});
    REQUIRE(sees_no("A thick line shows where another game begins."));
    click("Import");
    REQUIRE(eventually([&] { return count_games(history()) == 1; }));
    CHECK(totals() == Numbers{54, 67, 44});
}

TEST_CASE_FIXTURE(User, "the preview asks about points that differ, and suggests the sheet's") {
    open();
    const auto sheet = folder().write(
        "slip.csv", "rules,round,player,bid,tricks,points\ntraditional,1,Ann,1,1,12\n,1,Ben,1,0,0\n");
    drop_files({sheet});
    REQUIRE(sees("The sheet’s figure stands."));
    pick("Where points differ", "use the rules’");
    CHECK(sees_no("The sheet’s figure stands."));
    pick("Where points differ", "keep the sheet’s");
    REQUIRE(sees("The sheet’s figure stands."));
    click("Import");
    REQUIRE(eventually([&] { return count_games(history()) == 1; }));
    CHECK(totals() == Numbers{12, 0});
}

TEST_CASE_FIXTURE(User, "the plays of another game are taken from BG Stats by choosing it") {
    open();
    drop_files({folder().write(
        "plays.json",
        R"({"games": [{"id": 1, "name": "Whist"}], "players": [{"id": 8, "name": "Ann"}, {"id": 9, "name": "Ben"}],
        "plays": [{"gameRefId": 1, "playerScores": [{"playerRefId": 8, "score": "1"}, {"playerRefId": 9, "score": "2"}]}]})")});
    REQUIRE(sees("1 problem to put right first"));
    pick("Also take the plays of", "Whist");
    REQUIRE(sees("1 game to add"));
    shot("import-bg-stats");
    click("Import");
    REQUIRE(eventually([&] { return count_games(history()) == 1; }));
    CHECK(totals() == Numbers{1, 2});
}

TEST_CASE_FIXTURE(User, "dashes that are emptied in the preview mean that the player sat out") {
    open();
    drop_files({folder().write("dashes.csv",
                               ",Ann,,Ben,,Cy,\nCards,Bid,Won,Bid,Won,Bid,Won\n"
                               "3,2,2,1,-,1,1\n2,2,2,1,-,-,-\n1,1,-,1,1,1,-\n")});
    REQUIRE(sees("or show that Cy sat out"));
    fill("Cy: bid", "");
    fill("Cy: tricks", "");
    click("Cy: tricks");
    press("Return");
    REQUIRE(sees("1 game to add"));
    CHECK(sees("Cy has no row in round 2"));
    click("Import");
    REQUIRE(eventually([&] { return count_games(history()) == 1; }));
    CHECK(totals() == Numbers{24, 11, 11});
}

}  // namespace ohhell::test
