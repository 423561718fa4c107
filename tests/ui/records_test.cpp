#include <wx/clipbrd.h>
#include <wx/dataobj.h>
#include "app/present/colours.hpp"
#include "model/game/transcript.hpp"
#include "tests/ui/driver/eyes.hpp"
#include "tests/ui/evening.hpp"

namespace ohhell::test {

TEST_CASE_FIXTURE(User, "the ending is copied and saved as a picture, and turns to the score sheet") {
    start(three_hands(), three);
    for (const char* keys : sample_keys) type(keys);
    // Ann has 10, 20 and 31, and nobody ever has more.
    CHECK(sees("by 10 points, without ever being behind"));
    CHECK(sees("1st Ann 31, made 3 of 3 bids"));
    click("Copy a picture");
    CHECK(sees("The picture is copied"));
    CHECK(on_gui([] {
              const wxClipboardLocker clipboard;
              wxBitmapDataObject pasted;
              return wxTheClipboard->GetData(pasted) ? pasted.GetBitmap().GetWidth() : 0;
          }) == 1080);
    menu("Save a picture…");
    choose_file(folder() / "result");
    CHECK(sees("Saved as result.png"));
    CHECK(bytes_in(folder() / "result.png").starts_with("\x89PNG"));
    click("Score sheet");
    CHECK(reads("Score sheet").find("31") != std::string::npos);
}

TEST_CASE_FIXTURE(User, "a record opens its game, which opens on its standings and shows its ending again") {
    Table other(three_hands(), 4);
    other.rounds({"0/0 0/1 0/0 0/0", "0/1 0/1 1/0 0/0", "0/1 0/1 0/1 0/0"});
    store(history(), sample_game(), days_later(-400));
    store(history(), other);
    open();
    menu("Records");
    CHECK(sees("Highest score: 31 points. Ann"));
    // Cy is behind Ann in the first game, and level with her in the second.
    CHECK(sees("Ann finished ahead 1 time. level 1 time"));
    drop("Cy", {"Dee"});
    CHECK(sees("Dee finished ahead 1 time"));
    shot("records");

    click("Open the games: Highest score");
    CHECK(sees("1 game\n"));
    CHECK(reads("Standings").starts_with("1st |  An  | Ann | made 3 of 3 bids | 31"));
    click("Show the ending");
    CHECK(sees("Ann wins with 31\nby 10 points"));
    click("Close");
    click("Show all games");
    CHECK(sees("2 games"));
    press("Control_L+f");
    type("dee");
    CHECK(sees("1 game\n"));

    menu("Records");
    click_row("Champion of the year", 0);
    CHECK(sees("Dee wins with 30"));
    menu("Players");
    CHECK(sees("Everybody starts at 1000."));
    click("Open the games: Dee · Best game");
    CHECK(sees("Dee wins with 30"));
}

TEST_CASE_FIXTURE(User,
                  "the standings on the screen follow the selected game, though it has as many players") {
    for (const auto& [winner, day] : {std::pair{"Dee", -1}, {"Ann", 0}}) {
        const std::vector<Name> players = named({winner, "Ben"});
        add_game(history(), {three_hands(),
                             {{evening, must(transcribe_totals({{players[0], 9}, {players[1], 1}}))}},
                             When{days_later(day)}});
    }
    const std::uint32_t dees =
        rgb_of(fill_of(must(find_player(history(), named({"Dee"})[0])).colour), Shade::light);
    const auto shows_dees_badge = [dees] { return on_gui([dees] { return eyes::pixels_of(dees); }) > 100; };
    open();
    menu("History");
    await_frames();
    CHECK_FALSE(shows_dees_badge());
    press("Down");
    CHECK(eventually(shows_dees_badge));
}

TEST_CASE_FIXTURE(User, "the ending stays when the language changes") {
    start(hands_of("1"), three);
    type("110100");
    menu("Settings…");
    pick("Language", "Deutsch");
    click("Save");
    CHECK(sees("Ann gewinnt mit 11"));
}

TEST_CASE_FIXTURE(User, "the wrong player is replaced in one game of the history") {
    store(history(), sample_game(), days_later(-1));
    store(history(), sample_game());
    open();
    menu("History");
    drop("More", {"Replace the wrong player…"});
    fill("Who really played", "cy");
    CHECK(sees("Cy is in this game already."));
    fill("Who really played", "Zoë");
    CHECK(sees("Ann’s scores become Zoë’s"));
    click("Replace");
    CHECK(sees("Zoë wins with 31"));
    CHECK(game(1).name_of(ann) == "Ann");
}

}  // namespace ohhell::test
