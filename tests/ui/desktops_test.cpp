#include <algorithm>
#include <string>

#include "app/present/colours.hpp"
#include "app/session/settings.hpp"
#include "app/ui/main_frame.hpp"
#include "tests/db/history_file.hpp"
#include "tests/ui/driver/eyes.hpp"
#include "tests/ui/driver/screen_reader.hpp"
#include "tests/ui/driver/session_bus.hpp"
#include "tests/ui/evening.hpp"

namespace ohhell::test {
namespace {

/// Waits for much of the screen to have the page's colour in this shade.
bool screen_turns(Shade shade) {
    constexpr int many = 50'000;
    return eventually([shade] {
        return on_gui([shade] { return eyes::pixels_of(rgb_of(ColourRole::page, shade)); }) > many;
    });
}

}  // namespace

TEST_CASE_FIXTURE(User, "the window is dark while the desktop prefers that") {
    SessionBus bus;
    bus.prefer_dark(true);
    Process program({{OHHELL_PROGRAM, "new", "--players", "Ann,Ben,Cy", "--db", history().file()},
                     {{"DBUS_SESSION_BUS_ADDRESS", bus.address()}}});
    CHECK(screen_turns(Shade::dark));
    bus.prefer_dark(false);
    CHECK(screen_turns(Shade::light));
    bus.prefer_dark(true);
    CHECK(screen_turns(Shade::dark));
}

TEST_CASE_FIXTURE(User, "light or dark is chosen in Settings, takes hold at once, and is remembered") {
    start(hands_of("5"), three);
    const auto choose = [this](const char* appearance) {
        menu("Settings…");
        pick("Appearance", appearance);
        click("Save");
    };
    choose("dark");
    CHECK(screen_turns(Shade::dark));
    CHECK(load_settings().theme == Theme::dark);
    open();
    CHECK(screen_turns(Shade::dark));
    choose("as the desktop");
    CHECK(screen_turns(Shade::light));
}

TEST_CASE_FIXTURE(User, "light can be chosen on a desktop whose theme is dark") {
    std::filesystem::create_directories(folder() / "gtk-3.0");
    static_cast<void>(
        folder().write("gtk-3.0/settings.ini", "[Settings]\ngtk-application-prefer-dark-theme=1\n"));
    const Command command{{OHHELL_PROGRAM, "--db", history().file()},
                          {{"XDG_CONFIG_HOME", folder().path().string()}}};
    {
        const Process program(command);
        CHECK(screen_turns(Shade::dark));
    }
    save_settings({.theme = Theme::light}, folder() / "ohhell/settings.toml");
    const Process program(command);
    CHECK(screen_turns(Shade::light));
}

// Orca 43 speaks a change in the name of the control that has the focus, and no announcements.
TEST_CASE_FIXTURE(User, "the control that has the focus is named after the banner") {
    const ScreenReader reader;
    const Process program(
        reader.attach({{OHHELL_PROGRAM, "new", "--players", "Ann,Ben,Cy", "--db", history().file()}}));
    const auto focus_is_called = [&](const std::string& name) {
        return eventually([&] {
            return std::ranges::any_of(reader.read(),
                                       [&](const auto& item) { return item.has_focus && item.name == name; });
        });
    };
    REQUIRE(eventually([&] { return fingers::reach(program.id()); }));
    CHECK(focus_is_called("Ann to bid"));
    fingers::type("0");
    CHECK(focus_is_called("Ben to bid"));
}

// An upright screen of 1200 pixels, at 200%.
TEST_CASE_FIXTURE(User, "in a window 600 wide and upright, the sheet is laid out below the round") {
    start(hands_of("5"), three);
    on_gui([this] {
        frame().SetMinSize({600, 600});
        frame().SetSize(0, 0, 600, 720);
    });
    REQUIRE(eventually([this] { return on_gui([this] { return frame().GetSize().x == 600; }); }));
    await_frames();
    const wxRect window = on_gui([this] { return frame().GetScreenRect(); });
    CHECK(window.Contains(place_of("Score sheet")));
    CHECK(place_of("Score sheet").y > place_of("5").GetBottom());
    CHECK(on_gui(eyes::clipped_texts) == Strings{});
    click("5");
    CHECK(entered(game(), 1, Phase::bid) == "5 - -");

    // The other pages give their lists the whole width too.
    for (const auto& [keys, list] : {std::pair{"2", "Games"}, {"3", "Leaderboard"}, {"5", "Rule sets"}}) {
        press(std::string("Control_L+") + keys);
        CHECK(place_of(list).width > 500);
    }
    press("Control_L+n");
    CHECK(place_of("Seat 1").width > 150);
}

TEST_CASE_FIXTURE(User, "printing starts on the paper of the user's country") {
    const auto paper_under = [this](const char* locale) {
        const WithVariable language("LC_ALL", locale);
        start(hands_of("5"), three);
        fingers::press("Control_L+p");
        std::string paper;
        CHECK(eventually([&] { return !(paper = on_gui(eyes::cancel_print_dialog)).empty(); }));
        settle();
        close();
        return paper;
    };
    CHECK(paper_under("en_US.UTF-8") == "na_letter");
    CHECK(paper_under("en_GB.UTF-8") == "iso_a4");
}

TEST_CASE_FIXTURE(User, "a name does not reorder the words and figures around it") {
    const auto stands_on_screen = [](const std::string& text) {
        await_frames();
        return std::ranges::count(on_gui(eyes::labels_from_left_to_right), text) > 0;
    };
    // Shin, resh, he: the first of them stands on the right.
    start(hands_of("12"), {"\u05E9\u05E8\u05D4", std::string("Ben\xE2\x80") + '\xAE', "Cy"});
    CHECK(stands_on_screen("\u05D4\u05E8\u05E9 to bid"));
    type("1+0");
    press("Left");
    CHECK(stands_on_screen("Change Ben’s bid of 10?"));
}

}  // namespace ohhell::test
