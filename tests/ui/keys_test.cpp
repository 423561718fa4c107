#include <wx/window.h>

#include <chrono>
#include <string>
#include <thread>

#include "app/ui/main_frame.hpp"
#include "app/ui/parts/strings.hpp"
#include "tests/ui/driver/eyes.hpp"
#include "tests/ui/evening.hpp"

namespace ohhell::test {
namespace {

/// Switches the keyboard to these layouts, of which the first is in use.
class KeyboardLayout {
public:
    explicit KeyboardLayout(const std::string& layouts) { REQUIRE(switch_to(layouts)); }
    ~KeyboardLayout() { switch_to("us"); }
    KeyboardLayout(const KeyboardLayout&) = delete;
    KeyboardLayout& operator=(const KeyboardLayout&) = delete;

private:
    static bool switch_to(const std::string& layouts) {
        const bool switched = run_to_end({{"setxkbmap", "-layout", layouts}}).status == 0;
        settle();
        return switched;
    }
};

}  // namespace

TEST_CASE_FIXTURE(User, "a key typed after a form's Enter goes to the page, however soon") {
    start(hands_of("9"), {"Ann", "Ben", "Cy", "Dee", "Eli"});
    int bids = 0;
    for (const int milliseconds : {0, 5, 50, 200}) {
        CAPTURE(milliseconds);
        menu("Penalty or credit…");
        type("\t\t7");
        fingers::type("\n");
        std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds));
        type("1");
        ++bids;
        CHECK(game().rounds.front().hand_of(ann)->adjustment == -7 * bids);
        CHECK(game().rounds.front().total(Phase::bid) == bids);
    }
}

TEST_CASE_FIXTURE(User, "a form is closed once, whatever follows the key that closed it") {
    start(hands_of("5"), three);
    menu("Penalty or credit…");
    type("\t\t7");
    int penalty = -7;
    SUBCASE("Enter, then Escape") {
        fingers::type("\n");
        fingers::press("Escape");
    }
    SUBCASE("Enter twice") {
        fingers::type("\n\n");
    }
    SUBCASE("Escape, then Enter") {
        fingers::press("Escape");
        fingers::type("\n");
        penalty = 0;
    }
    type("1");
    CHECK(game().rounds.front().hand_of(ann)->adjustment == penalty);
    CHECK(entered(game(), 1, Phase::bid) == "1 - -");
}

TEST_CASE_FIXTURE(User, "Enter held down in a form does not go on to the page") {
    start(hands_of("5"), three);
    type("111");
    menu("Penalty or credit…");
    type("\t\t7");
    fingers::hold("Return", 30);
    CHECK(sees("Ann leads"));
    CHECK(entered(game(), 1, Phase::tricks) == "- - -");
    type("\n");
    CHECK(entered(game(), 1, Phase::tricks) == "1 - -");
}

TEST_CASE_FIXTURE(User, "forms of every kind close at once, and leave the next key to the page") {
    start(hands_of("1, 9"), {"Ann", "Ben", "Cy", "Dee"});
    type("00001000");
    for (const char* form : {"Settings…", "Correct a round…", "Rounds to come…", "Keys"}) {
        CAPTURE(std::string(form));
        menu(form);
        REQUIRE(on_gui([this] { return eyes::front_window() != &frame(); }));
        // In the list of keys, Enter has nothing to accept.
        fingers::press(std::string(form) == "Keys" ? "Escape" : "Return");
        type("2");
        CHECK(game().rounds.back().total(Phase::bid) == 2);
        type("\b");
    }
}

TEST_CASE_FIXTURE(User, "in Rage, B opens the bonus, and each trump's tooltip gives its key") {
    start(preset("rage"), three);
    type("r100b5\n");
    const Round round = game().rounds.front();
    CHECK(round.trump == Trump{"red"});
    CHECK(round.hand_of(ann)->bonus == 5);
    CHECK(entered(game(), 1, Phase::tricks) == "- - -");

    click("Trump");
    const Strings tips = on_gui([] {
        Strings all;
        for (const wxWindow* control : eyes::controls())
            all.push_back(ui::from_wx(control->GetToolTipText()));
        return all;
    });
    CHECK(std::ranges::count(tips, "Red (R)") == 1);
    CHECK(std::ranges::count(tips, "Blue (U)") == 1);
}

TEST_CASE_FIXTURE(User, "in Skull King, B opens the bonus, which is struck out if the bid is missed") {
    start(preset("skull-king"), three);
    type("100b-20\n");
    CHECK(sees("Bonus −20"));
    CHECK(on_gui(eyes::struck_texts) == Strings{});
    type("0");
    CHECK(on_gui(eyes::struck_texts) == Strings{"Bonus −20"});

    type("10");
    menu("Correct a round…");
    const Strings struck = on_gui(eyes::struck_texts);
    REQUIRE(struck.size() == 1);
    CHECK(struck.front().ends_with("  −20"));
}

TEST_CASE_FIXTURE(User, "on a French keyboard the top row types digits without Shift") {
    start(hands_of("9"), four);
    const KeyboardLayout french("fr");
    fingers::type_by_place("1260");
    settle();
    CHECK(sees("Dee may not bid 0"));
    fingers::type_by_place("9");
    settle();
    CHECK(entered(game(), 1, Phase::bid) == "1 2 6 9");
}

TEST_CASE_FIXTURE(User, "on a Russian or Greek keyboard a trump is called by the key of its Latin letter") {
    start(hands_of("5"), three);
    for (const char* layouts : {"ru", "gr", "ru,us"}) {
        CAPTURE(std::string(layouts));
        const KeyboardLayout layout(layouts);
        for (const char* suit : {"hearts", "spades"}) {
            fingers::type_by_place({suit, 1});
            settle();
            CHECK(game().rounds.front().trump == Trump{suit});
        }
    }
}

}  // namespace ohhell::test
