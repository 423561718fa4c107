#include <SQLiteCpp/Database.h>
#include "db/store/series.hpp"

#include "db/store/game_writes.hpp"
#include "model/game/transcript.hpp"
#include "tests/ui/evening.hpp"

namespace ohhell::test {
namespace {

/// Ann wins in 2024, Dee in 2025 and Ann in 2026.
void fill_history(User& user) {
    store(user.history(), sample_game(), days_later(-500));
    Table other(hands_of("1"), 4);
    other.round("0/1 1/0 1/0 0/0");
    store(user.history(), other, days_later(-200));
    store(user.history(), sample_game(), evening);
    user.open();
    user.menu("History");
}

std::string first_row(const User& user) {
    const std::string rows = user.reads("Games");
    return rows.substr(0, rows.find('\n'));
}

}  // namespace

TEST_CASE_FIXTURE(User, "the history is searched by name and by note") {
    fill_history(*this);
    CHECK(sees("3 games"));
    drop("More", {"Date and note…"});
    fill("Note", "Zoë’s birthday, 100% <fun>");
    fill("Date", "2026-02-14");
    click("Save");
    CHECK(sees("100% <fun>"));
    CHECK(sees("14 Feb 2026 · Three hands"));
    shot("history");

    fill("Search names, notes, dates, rules and series", "ZOË ann");
    CHECK(sees("1 game\n"));
    fill("Search names, notes, dates, rules and series", "de");
    CHECK(first_row(*this).ends_with("Dee 10"));
    fill("Search names, notes, dates, rules and series", "_");
    click("Show all games");
    CHECK(sees("3 games"));
}

TEST_CASE_FIXTURE(User, "the history is filtered, sorted and turned to a year") {
    fill_history(*this);
    SUBCASE("by several players") {
        drop("Any player", {"Ann"});
        CHECK(sees("3 games"));
        drop("Ann", {"Dee"});
        CHECK(sees("1 game\n"));
    }
    SUBCASE("by winner, rules and time") {
        drop("Any player", {"Won by", "Ann"});
        drop("Any rules", {"Three hands"});
        CHECK(sees("2 games"));
        drop("Any time", {"2024"});
        CHECK(sees("1 game\n"));
        drop("2024", {"Between two dates…"});
        fill("To", "1 March 2026");
        click("Show");
        CHECK(sees("2 games"));
    }
    SUBCASE("by a column") {
        click_heading("Games", 0);
        CHECK(first_row(*this).starts_with("17 Oct 2024"));
        click_heading("Games", 1);
        CHECK(first_row(*this).ends_with("Dee 10"));
    }
    SUBCASE("to a year") {
        drop("Go to year", {"2025"});
        CHECK(sees("Dee wins with 10"));
    }
}

TEST_CASE_FIXTURE(User, "a deleted game goes to the bin, and comes back whole") {
    fill_history(*this);
    press("Delete");
    CHECK(sees("2 games"));
    open();
    menu("History");
    click("Bin (1)");
    shot("bin");
    click("Bring back");
    click("Leave the bin");
    CHECK(sees("3 games"));
    CHECK(game(3) == sample_game().game());
}

TEST_CASE_FIXTURE(User, "the game in play leaves the Game page when it is deleted") {
    start(three_hands(), three);
    menu("History");
    drop("More", {"Delete"});
    menu("Game");
    CHECK(sees("Who is playing?"));
}

TEST_CASE_FIXTURE(User, "one damaged game is reported and hides no other") {
    store(history(), sample_game(), days_later(-1));
    store(history(), sample_game());
    history().write([](SQLite::Database& database) {
        database.exec("UPDATE entries SET entry = '[{' WHERE game = 2 AND number = 5");
    });
    open();
    // The backup that follows the start finds it first.
    CHECK(sees("Game 2: its log holds"));
    CHECK(sees("No backup is free of damage"));
    click("Close");
    menu("History");
    CHECK(sees("This game’s record is damaged"));
    press("Down");
    CHECK(sees("Ann wins with 31"));
    menu("Players");
    CHECK(sees("2 wins in 2 games"));
}

TEST_CASE_FIXTURE(User, "paper games go in by date, totals and Enter") {
    open();
    menu("History");
    shot("no-history");
    click("Add paper games…");
    type("Ann, Ben, Cy\n1998\n120\n95\n140\n");
    type("\n80\n\n-5\n");
    type("03/04/2001\n1\n2\n3\n");
    CHECK(sees("03/04/2001"));
    CHECK(count_games(history()) == 2);
    shot("paper");
    click("Close");
    CHECK(first_row(*this) == "1998 | Traditional | Ann, Cy | Ann 80");
    CHECK(totals(1) == Numbers{120, 95, 140});

    drop("More", {"Correct a total…"});
    pick_player("Player", "Cy");
    fill("Total", "85");
    click("Save");
    CHECK(sees("Cy wins with 85"));
    shot("totals-only");
}

TEST_CASE_FIXTURE(User, "Rematch continues a series until it has its champion") {
    start(hands_of("1"), three);
    type("110100");
    menu("Series…");
    fill("Name", "Boxing Day");
    fill("Number of games", "3");
    shot("series");
    click("Save");
    CHECK(sees("Boxing Day, after game 1 of 3. Ann 1 win. Up to 2 games to go."));
    click("Play game 2");
    type("111001");
    CHECK(sees("Ann 2 wins. Ann is the champion."));
    click("The champion");
    CHECK(sees("of Boxing Day, with 2 wins in 2 games"));
    shot("champion");
    click("Rematch");
    CHECK_FALSE(load_game(history(), GameId{3}).series);
}

TEST_CASE_FIXTURE(User, "the end of a game mentions the record that it broke") {
    for (const int day : {1, 2, 3}) {
        Table table(hands_of("2"), 3);
        table.round("1/1 0/0 0/1");
        store(history(), table, days_later(day));
    }
    start(hands_of("2"), three);
    type("021020");
    CHECK(sees("Highest score: Ben, 12 points (it was 11)"));
}

TEST_CASE_FIXTURE(User, "the form follows a player who is renamed after it was filled") {
    store(history(), sample_game());
    open();
    menu("Players");
    REQUIRE(sees("1 win in 1 game"));
    click("Change…");
    fill("Name", "Annie");
    click("Save");
    menu("Game");
    CHECK(reads("Seat 1") == "Annie");
    click("Clear");
    CHECK(sees("+ Annie"));
}

TEST_CASE_FIXTURE(User, "a game stays selected when its new date moves it down the list") {
    store(history(), sample_game(), days_later(-1));
    store(history(), sample_game());
    open();
    menu("History");
    drop("More", {"Date and note…"});
    fill("Date", "1998");
    click("Save");
    drop("More", {"Delete"});
    CHECK(game_ids(history(), {.bin = true}) == std::vector{GameId{2}});
}

TEST_CASE_FIXTURE(User, "players are merged, renamed and hidden") {
    fill_history(*this);
    const Step anne = must(transcribe_totals({{named({"Anne"})[0], 50}, {named({"Ben"})[0], 40}}));
    add_game(history(), {three_hands(), {{evening, anne}}});
    menu("Players");
    CHECK(sees("2 wins in 3 games"));
    shot("players");
    press("Down");
    REQUIRE(sees("1 win in 1 game"));
    // After Dee, who has the same figures and beat a stronger table.
    press("Down");
    REQUIRE(sees("Anne\n1 win"));

    click("Change…");
    pick("Is the same person as", "Ben");
    click("Save");
    CHECK(sees("Anne and Ben have sat in one game"));
    pick("Is the same person as", "Ann");
    shot("merge");
    click("Save");
    CHECK(sees("Ann\n3 wins in 4 games"));
    CHECK(totals(4) == Numbers{50, 40});

    click("Change…");
    CHECK(sees("Also called\nAnne"));
    fill("Name", "Annie");
    click("Teal");
    click("No longer plays: hide from lists");
    click("Save");
    CHECK(sees("Show hidden players"));
    CHECK(reads("Leaderboard").find("Annie") == std::string::npos);
    CHECK(game(1).name_of(ann) == "Annie");

    press("Control_L+n");
    fill("Seat 1", "Annie");
    fill("Seat 2", "anne");
    click("Start the game");
    CHECK(sees("Annie is in seat 1 and in seat 2"));
}

}  // namespace ohhell::test
