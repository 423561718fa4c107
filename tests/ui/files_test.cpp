#include <wx/clipbrd.h>
#include <fstream>

#include "app/session/export.hpp"
#include "db/store/backup/backups.hpp"
#include "db/store/game_writes.hpp"
#include "db/store/rule_sets.hpp"
#include "db/system/atomic_file.hpp"
#include "tests/db/read_games.hpp"
#include "tests/ui/evening.hpp"

namespace ohhell::test {

TEST_CASE_FIXTURE(User, "a dropped sheet is previewed, corrected in place and imported") {
    store(history(), sample_game());
    open();
    drop_files({folder().write("attic.csv",
                               "date,round,cards,player,bid,tricks,points\n03/04/"
                               "2001,1,3,Annie,1,1,6\n,1,3,Ben,0,8,-2\n,1,3,Eli,1,0,-1\n"
                               ",2,2,Annie,0,0,5\n,2,2,Ben,2,2,7\n,2,2,Eli,2,0,-2\n,3,1,Annie,1,0,-1\n,3,1,"
                               "Ben,0,1,-1\n,3,1,Eli,0,0,5\n")});
    REQUIRE(sees("2 problems to put right first"));
    CHECK_FALSE(can_use("Import"));
    pick("Dates have", "the day first");
    CHECK(sees("Ben cannot take 8 tricks of 3"));
    shot("import-problem");
    fill("Ben: tricks", "2");
    click("Correct");
    REQUIRE(sees("1 game to add"));
    CHECK(sees("5 plus the bid"));
    pick("Annie is", "Ann");
    fill("Save these rules as", "The attic’s");
    shot("import");
    CHECK(count_games(history()) == 1);
    click("Import");
    CHECK(sees("3 Apr 2001 | The attic’s | Ann, Ben, Eli | Ann 10"));
    CHECK(saved_rule_sets(history()).at(0).scoring == game(2).rules.scoring);
}

TEST_CASE_FIXTURE(User, "when both computers changed a game, the import asks which version to use") {
    start(hands_of("5"), three);
    const std::filesystem::path file = folder() / "theirs.json";
    {
        back_up(history(), folder() / "theirs.db");
        Database theirs(folder() / "theirs.db");
        SavedGame saved = load_game(theirs, GameId{1});
        save_bid(theirs, saved, ann, 3);
        export_games(theirs, file, ExportFormat::json);
    }
    type("2");
    drop_files({file});
    REQUIRE(sees("Version to use"));
    pick("Version to use", "the file’s");
    shot("two-versions");
    press("Return");
    REQUIRE(eventually([&] { return count_games(history(), {.bin = true}) == 1; }));
    CHECK(game_ids(history()) == std::vector{GameId{2}});
    CHECK(entered(game(2), 1, Phase::bid) == "3 - -");
    CHECK(entered(game(1), 1, Phase::bid) == "2 - -");
}

TEST_CASE_FIXTURE(User, "Escape in an import changes nothing") {
    store(history(), sample_game());
    open();
    const std::string before = bytes_in(history().file());
    drop_files({folder().write("game.csv", sample_sheet)});
    REQUIRE(sees("1 game to add"));
    press("Escape");
    CHECK(sees("Who is playing?"));
    CHECK((bytes_in(history().file()) == before));
}

TEST_CASE_FIXTURE(User, "a result is copied for the chat, and the games are exported") {
    store(history(), sample_game());
    open();
    menu("History");
    drop("More", {"Copy the result"});
    const std::string copied = on_gui([] {
        wxTextDataObject text;
        const wxClipboardLocker clipboard;
        wxTheClipboard->GetData(text);
        return text.GetText().utf8_string();
    });
    CHECK(copied ==
          "Oh Hell: Ann wins with 31\n1 Mar 2026 · Three hands\n1. Ann 31 (made 3 of 3 bids)\n2. Cy 21 (made "
          "2 of "
          "3 bids)\n3. Ben 12 (made 1 of 3 bids)");

    menu("Export all games…");
    pick("As", "xlsx: a spreadsheet");
    click("Export…");
    choose_file(folder() / "ours");
    REQUIRE(eventually([&] { return exists(folder() / "ours.xlsx"); }));
    CHECK(totals_in(game_in(bytes_in(folder() / "ours.xlsx"))) == sample_totals);
}

TEST_CASE_FIXTURE(User, "a finished game is backed up unasked, and a backup is restored from the window") {
    start(hands_of("1"), three);
    type("000010");
    REQUIRE(eventually([&] { return !list_backups(history().file()).empty(); }));
    store(history(), sample_game());
    menu("Backups…");
    shot("backups");
    click("Check the history");
    CHECK(sees("2 games were replayed"));
    click("Close");
    click("Restore this one");
    CHECK(sees("The backup is restored"));
    CHECK(count_games(history()) == 1);
}

TEST_CASE_FIXTURE(User, "the game on the screen outlives damage to the history") {
    store(history(), sample_game());
    keep_backup(history(), BackupReason::routine);
    start(hands_of("5"), three);
    type("21");
    std::fstream(history().file(), std::ios::in | std::ios::out | std::ios::binary)
        << std::string(4096, '\0');
    type("0");
    REQUIRE(sees("The newest good backup"));
    click("Restore");
    CHECK(sees("The game that was open has been kept"));
    CHECK(entered(game(2), 1, Phase::bid) == "2 1 -");
}

TEST_CASE_FIXTURE(User, "About says where the history is") {
    open();
    menu("About");
    CHECK(sees(history().file().string()));
}

TEST_CASE_FIXTURE(User, "a history moves to another computer by a saved copy") {
    store(history(), sample_game());
    open();
    menu("Backups…");
    click("Save a copy…");
    choose_file(folder() / "moving.db");
    REQUIRE(eventually([&] { return exists(folder() / "moving.db"); }));
    store(history(), sample_game());
    click("Restore from a file…");
    choose_file(folder() / "moving.db");
    CHECK(sees("The backup is restored"));
    CHECK(count_games(history()) == 1);
}

TEST_CASE_FIXTURE(User, "a damaged history is offered its newest good backup") {
    store(history(), sample_game());
    keep_backup(history(), BackupReason::routine);
    write_file(history().file(), bytes_in(history().file()).substr(0, 10'000));
    open();
    CHECK(sees("The newest good backup has 1 game"));
    shot("damaged");
    click("Restore");
    REQUIRE(sees("Who is playing?"));
    menu("History");
    CHECK(sees("Ann wins with 31"));
}

}  // namespace ohhell::test
