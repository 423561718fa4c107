#include "app/ui/main_frame.hpp"
#include "app/ui/window_loop.hpp"
#include "app/web/sharing.hpp"
#include "tests/phones/client.hpp"
#include "tests/system/command.hpp"
#include "tests/ui/driver/eyes.hpp"
#include "tests/ui/evening.hpp"

namespace ohhell::test {
namespace {

struct AtTableWithPhones : User {
    std::optional<PhoneLinks> links() {
        return on_gui([this] { return phones()->links(); });
    }
    std::string title() {
        return on_gui([this] { return frame().GetTitle().utf8_string(); });
    }
    static std::string view_on(const PhoneClient& phone) {
        return HttpCall(phone.server(), phone.view_request()).answer().body;
    }
    static int tap(const PhoneClient& phone, const std::string& button) {
        const std::string view = view_on(phone);
        const std::string label = "\"version\":";
        const int version = std::stoi(view.substr(view.find(label) + label.size()));
        return HttpCall(phone.server(), phone.tap_request(button, version)).answer().status;
    }
    /// What a camera would read from the screen.
    std::string scanned() {
        await_frames();
        const std::string picture = folder() / "screen.png";
        on_gui([&] { eyes::photograph(picture); });
        return run_to_end({{"zbarimg", "--quiet", "--raw", "--oneshot", "--nodbus", picture}}).out;
    }
};

TEST_CASE_FIXTURE(AtTableWithPhones,
                  "Phones shows a code to scan, who has a seat, and that the game is shared") {
    start(three_hands(), {"Grandma Wilhelmina", "<b>Ben</b> & co", "Cy"});
    CHECK_FALSE(links());
    click("Phones");
    CHECK(sees("No phone is connected"));
    const PhoneLinks shared = must(links());
    CHECK(scanned() == shared.table);
    click("Keep score from a phone…");
    CHECK(scanned() == shared.scorer);
    click("Show the table’s code");

    const PhoneClient grandma(shared.table);
    const PhoneClient second(shared.table);
    CHECK(tap(grandma, "sit:0") == 200);
    CHECK(tap(second, "sit:1") == 200);
    static_cast<void>(view_on(PhoneClient(shared.table)));
    CHECK(sees("3 phones connected"));
    CHECK(sees("<b>Ben</b> & co"));
    CHECK(sees("1 watching"));
    CHECK(tap(grandma, "number:1") == 200);
    shot("phones");
    click("Free the seat", 1);
    CHECK(sees("2 watching"));
    CHECK(tap(second, "number:0") == 403);
    click("Close");
    CHECK(title() == "Oh Hell · Shared with phones");
    CHECK(sees("<b>Ben</b> & co to bid"));
    shot("phones-shared");

    click("Phones: 3");
    pick("Network", "127.0.0.2 (Cable)");
    CHECK(must(links()).table.starts_with("http://127.0.0.2:"));
    CHECK_THROWS(view_on(grandma));
    click("Stop sharing");
    CHECK_FALSE(links());
    CHECK(title() == "Oh Hell");
}

TEST_CASE_FIXTURE(AtTableWithPhones,
                  "bids from phones disturb neither a bonus nor a form that is being filled in") {
    start(hands_of("1, 2", "[scoring]\nbonus = 'always'"), three);
    click("Phones");
    click("Close");
    const PhoneClient scorer(must(links()).scorer);
    type("000100");
    type("b2");
    CHECK(tap(scorer, "number:1") == 200);
    type("0\n");
    // Ben made his 0, and the cursor was on him for the next round.
    CHECK(totals() == Numbers{0, 30, 10});

    click_row("Score sheet", 0, 2);
    CHECK(tap(scorer, "number:1") == 200);
    fill("Ann’s bid", "1");
    fill("Ben’s bid", "1");
    click("Save");
    CHECK(totals() == Numbers{11, 20, 10});
    CHECK(entered(game(), 2, Phase::bid) == "- 1 1");
}

TEST_CASE_FIXTURE(AtTableWithPhones,
                  "a key that comes just after a phone's tap is refused, and not given to the next player") {
    start(hands_of("9"), three);
    click("Phones");
    click("Close");
    // Pressed as the tap is saved, so that no delay can come between the two.
    const auto press_at_once = [this](const GameChange&) {
        wxKeyEvent key(wxEVT_CHAR_HOOK);
        key.m_keyCode = '5';
        key.m_rawCode = '5';
        static_cast<void>(frame().page().on_key(key));
    };
    Subscription racing;
    on_gui([&] { racing = phones()->game()->subscribe(press_at_once); });
    CHECK(tap(PhoneClient(must(links()).scorer), "number:4") == 200);
    on_gui([&] { racing = {}; });
    CHECK(sees("A phone was quicker"));
    CHECK(entered(game(), 1, Phase::bid) == "4 - -");
}

TEST_CASE_FIXTURE(AtTableWithPhones, "with no network, Phones says what to do") {
    phones() = web::make_sharing(ui::window_loop(), [] { return std::vector<Network>(); });
    start(three_hands(), three);
    click("Phones");
    CHECK(sees("not on a home network"));
    CHECK(sees("hotspot"));
    CHECK_FALSE(links());
}

TEST_CASE_FIXTURE(AtTableWithPhones,
                  "the window keeps a secret bid, and the phones stay through a change of language") {
    start(hands_of("9", "[bidding]\ntogether = true"), three);
    click("Phones");
    click("Close");
    const PhoneClient phone(must(links()).table);
    CHECK(tap(phone, "sit:1") == 200);
    const PhoneClient dealer(must(links()).table);
    CHECK(tap(dealer, "sit:2") == 200);
    CHECK(tap(phone, "number:7") == 200);
    CHECK(sees("has bid"));
    CHECK(sees("What did Ann bid?"));
    CHECK_FALSE(on_gui([this] {
        return frame().page().can(ohhell::Command::show_log) ||
               frame().page().can(ohhell::Command::change_bid);
    }));
    type("2");
    shot("secret-bids");

    // The TV would go on showing this game while the next is set up.
    menu("New game");
    CHECK(on_gui([this] { return phones()->game()->has_secret_bids(); }));

    menu("Settings…");
    pick("Language", "Nederlands");
    click("Save");
    CHECK(sees("heeft geboden"));
    CHECK(tap(dealer, "number:3") == 200);
    CHECK(entered(game(), 1, Phase::bid) == "2 7 3");
}

}  // namespace

}  // namespace ohhell::test
