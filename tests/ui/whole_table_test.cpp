#include <fmt/format.h>

#include "app/session/settings.hpp"
#include "app/ui/main_frame.hpp"
#include "db/store/game_writes.hpp"
#include "tests/ui/driver/eyes.hpp"
#include "tests/ui/evening.hpp"

namespace ohhell::test {
namespace {

const Strings large_family{"Grandma Josephine",
                           "Aunt Wilhelmina",
                           "Aunt Winifred",
                           "Chris",
                           "Chris Miller",
                           "Uncle Bartholomew",
                           "Mum",
                           "Dad",
                           "Maximilian",
                           "Zoë",
                           "李明",
                           "Anne-Marie"};

void use_table_button(User& user, const std::string& item) {
    user.drop("Table", {item});
}

/// Two rounds of five minutes each have been played, and the second has just closed.
void store_timed_game(Database& history, const Rules& rules) {
    constexpr std::int64_t five_minutes = 300;
    Table table(rules, 3);
    table.rounds({"0/1 0/1 0/0", "0/1 0/1 0/0"});
    auto at = static_cast<std::int64_t>(now()) - 2 * five_minutes;
    SavedGame saved = start_game(history, rules, as<Step>(table.entries().front()), Instant{at});
    for (std::size_t i = 1; i < table.entries().size(); ++i) {
        if (as<Step>(table.entries()[i]).find<RoundClosed>() != nullptr) at += five_minutes;
        append_entry(history, saved, table.entries()[i], Instant{at});
    }
}

}  // namespace

TEST_CASE_FIXTURE(User, "with long names, nothing is clipped in any state of a round on a small screen") {
    std::ptrdiff_t players = 0;
    for (const int size : {3, 7, 12}) {
        SUBCASE(std::to_string(size).c_str()) {
            players = size;
        }
    }
    save_settings({.window_width = 1024, .window_height = 600});
    start(hands_of("2, 3"), {large_family.begin(), large_family.begin() + players});
    const std::string zeros(static_cast<std::size_t>(players) - 1, '0');
    int state = 0;
    for (const std::string& keys :
         {"1" + zeros + "2 ", "h1" + zeros.substr(1), std::string("0"), std::string("1")}) {
        type(keys);
        await_frames();
        shot(fmt::format("table-of-{}-{}", players, ++state));
        CHECK(on_gui(eyes::clipped_texts) == Strings{});
    }
}

TEST_CASE_FIXTURE(User, "the rules are changed from the page, with the totals before and after, and undone") {
    start(preset("short"), three);
    type("000010");
    use_table_button(*this, "Change the rules…");
    click("Zero pays 5");
    CHECK(sees("Ann | 1st  10 | 1st  5"));
    shot("change-rules");
    click("Use these rules");
    CHECK(totals() == Numbers{5, 0, 5});
    click("↶ Undo the change of rules");
    CHECK(totals() == Numbers{10, 0, 10});
}

TEST_CASE_FIXTURE(User, "in full screen the leader leaves, keeps her place, and the mouse leads out again") {
    start(hands_of("1, 1"), three);
    type("101100");
    click("Full screen");
    use_table_button(*this, "Someone leaves…");
    CHECK(sees("Ann ranks below everybody who stays."));
    click("They keep their place in the ranking");
    shot("leave");
    click("Leave");
    type("0001");
    CHECK(sees("Ann wins with 11"));
    click("Leave full screen");
    CHECK_FALSE(on_gui([this] { return frame().IsFullScreen(); }));
}

TEST_CASE_FIXTURE(User, "a bid is changed by a form, whose players are picked by the arrow keys") {
    start(hands_of("5"), three);
    type("111");
    use_table_button(*this, "Change a bid…");
    press("Right");
    type("\t2\n");
    CHECK(entered(game(), 1, Phase::bid) == "1 2 1");
    CHECK(sees("Ann leads"));
}

TEST_CASE_FIXTURE(User, "Enter on the chosen player accepts the form") {
    start(hands_of("5, 5"), three);
    use_table_button(*this, "Someone leaves…");
    press("Right");
    press("Return");
    CHECK(game().seats == std::vector{ann, cy});
}

TEST_CASE_FIXTURE(User, "the page says when the game will end, and the table can stop sooner") {
    store_timed_game(history(), hands_of("2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2"));
    open();
    CHECK(sees("Ends about "));
    use_table_button(*this, "Stop by a certain time…");
    // Five more rounds fit into 28 minutes, but after four everybody has dealt twice.
    const std::tm deadline =
        calendar_time(When{Instant{static_cast<std::int64_t>(now()) + std::int64_t{28} * 60}});
    fill("Stop by", fmt::format("{:02}:{:02}", deadline.tm_hour, deadline.tm_min));
    CHECK(sees("Hands from then on: 2, 2, 2, 2."));
    shot("stop-by");
    click("Shorten the game");
    CHECK(game().rounds.size() == 6);
}

TEST_CASE_FIXTURE(User, "a setting stops the seats from saying what they need") {
    start(hands_of("1"), three);
    type("101");
    CHECK(sees("Wins by making"));
    menu("Settings…");
    click("In the last round, say what each player needs to win");
    click("Save");
    CHECK(sees_no("Wins"));
}

TEST_CASE_FIXTURE(User, "the second window follows the game and its rematch, and has no keypad") {
    start(hands_of("1"), three);
    menu("Second window, for a TV");
    REQUIRE(on_gui([this] { return eyes::front_window() != &frame(); }));
    type("101");
    CHECK(sees("Ann leads"));
    CHECK(sees_no("When the hand is over"));
    CHECK(on_gui(eyes::tab_stops).empty());
    CHECK_THROWS(static_cast<void>(place_of("Hearts")));
    shot("tv");
    type("0\n1");
    CHECK(sees("Cy wins with 11"));
    shot("tv-end");
    fingers::press("Control_L+r");
    CHECK(sees("Ben to bid"));
    CHECK(sees_no("Type the bid"));
}

TEST_CASE_FIXTURE(User, "the second window stays open when the language changes") {
    start(hands_of("1"), three);
    menu("Second window, for a TV");
    menu("Settings…");
    pick("Language", "Deutsch");
    click("Save");
    CHECK(sees("1 Karte"));
    CHECK(on_gui([this] { return frame().has_tv_window(); }));
}

TEST_CASE_FIXTURE(User, "a short name is set on Players, and used where the whole name does not fit") {
    store(history(), sample_game());
    start(hands_of("5"), three);
    menu("Players");
    CHECK(sees("Ann"));
    click("Change…");
    fill("Name", "Great-aunt Annabella");
    fill("Short name", "ben");
    CHECK(sees("Choose another short name."));
    fill("Short name", "Nan");
    click("Save");
    menu("Game");
    type("111");
    CHECK(sees("Nan made the bid"));
    CHECK(sees("Great-aunt Annabella leads"));
}

TEST_CASE_FIXTURE(User, "what happens out of sight gets a notice") {
    store(history(), sample_game());
    open();
    menu("History");
    menu("Copy the result");
    CHECK(sees("The result is copied."));
    press("Delete");
    CHECK(sees("The game is now in the bin."));
    shot("notice");
}

}  // namespace ohhell::test
