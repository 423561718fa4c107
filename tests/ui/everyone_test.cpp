#include <wx/menu.h>

#include <cmath>

#include "app/present/colours.hpp"
#include "app/present/words/language.hpp"
#include "app/present/words/tr.hpp"
#include "app/session/settings.hpp"
#include "app/ui/main_frame.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/platform/platform.hpp"
#include "db/store/rule_sets.hpp"
#include "model/text.hpp"
#include "tests/ui/driver/eyes.hpp"
#include "tests/ui/driver/screen_reader.hpp"
#include "tests/ui/evening.hpp"

namespace ohhell::test {
namespace {

/// By WCAG 2's definitions of relative luminance and contrast ratio.
double contrast(std::uint32_t one, std::uint32_t other) {
    const auto luminance = [](std::uint32_t rgb) {
        const auto linear = [rgb](unsigned shift) {
            const double part = ((rgb >> shift) & 0xFFU) / 255.0;
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0) + 0.05;
    };
    return std::max(luminance(one), luminance(other)) / std::min(luminance(one), luminance(other));
}

void check_contrast(const std::vector<ColourRole>& inks, const std::vector<ColourRole>& grounds,
                    double least) {
    for (const Shade shade : {Shade::light, Shade::dark}) {
        for (const ColourRole colour : inks) {
            for (const ColourRole ground : grounds) {
                INFO(fmt::format("#{:06X} on #{:06X}", rgb_of(colour, shade), rgb_of(ground, shade)));
                CHECK(contrast(rgb_of(colour, shade), rgb_of(ground, shade)) >= least);
            }
        }
    }
}

/// Goes through every page and every form of the program, in any language.
struct Tourist : User {
    std::function<void()> look;

    void tour(const Settings& settings) {
        save_settings(settings);
        name_ = fmt::format("tour-{}-{}-{}", settings.language, settings.window_width, settings.text_percent);
        open();
        for (const char* page : {"1", "2", "3", "4"}) visit(std::string("Control_L+") + page);
        store(history(), sample_game());
        save_rule_set(history(), three_hands());
        start(preset("short"), four);
        type("0000100010h0");
        stop();
        type("0");
        stop();
        for (const std::string& form : forms()) {
            menu(form);
            if (on_gui([this] { return eyes::front_window() == &frame(); })) continue;
            stop();
            press("Escape");
        }
        visit("F11");
        press("F11");
        for (const char* page : {"2", "3", "4", "5"}) visit(std::string("Control_L+") + page);
        click(tr("Copy and change…"));
        stop();
        press("Escape");
        drop_files({folder().write("game.csv", sample_sheet)});
        stop();
        press("Escape");
        press("Control_L+1");
        menu(label_of(tr("&End the game here and count it")));
        stop();
        visit("Control_L+n");
    }

private:
    static std::string label_of(const std::string& item) {
        return ui::from_wx(wxStripMenuCodes(ui::to_wx(item)));
    }

    /// The menu items that open one, apart from the desktop's own.
    [[nodiscard]] Strings forms() const {
        Strings labels{label_of(tr("Lo&g of the game")), label_of(tr("&Trick referee")),
                       label_of(tr("&How to play")), label_of(tr("&Keys"))};
        on_gui([&] {
            const wxMenuBar& bar = *frame().GetMenuBar();
            for (std::size_t i = 0; i < bar.GetMenuCount(); ++i) {
                for (const wxMenuItem* item : bar.GetMenu(i)->GetMenuItems()) {
                    const std::string label = ui::from_wx(item->GetItemLabelText());
                    if (label.ends_with("…") && label != label_of(tr("&Import games…")) &&
                        label != label_of(tr("&Print this game…")))
                        labels.push_back(label);
                }
            }
        });
        return labels;
    }

    void visit(const std::string& keys) {
        press(keys);
        REQUIRE(eventually([this] { return sees_no(tr("Counting…")); }));
        stop();
    }

    void stop() {
        const std::string place = fmt::format("{}-{:02}", name_, ++stops_);
        INFO(place);
        await_frames();
        shot(place);
        look();
    }

    std::string name_;
    int stops_ = 0;
};

}  // namespace

TEST_CASE("every ink meets WCAG AA on each ground that it is used on, in both themes") {
    CHECK(contrast(0x000000, 0xFFFFFF) == doctest::Approx(21));
    // The lightest grey that passes on white is well known.
    CHECK(contrast(0x767676, 0xFFFFFF) == doctest::Approx(4.54).epsilon(0.001));

    std::vector inks{ColourRole::text, ColourRole::muted, ColourRole::made, ColourRole::missed,
                     ColourRole::blue_text};
    std::vector fills{ColourRole::felt, ColourRole::red};
    for (std::uint8_t colour = 0; colour < player_colours; ++colour) {
        inks.push_back(text_colour_of(PlayerColour{colour}));
        fills.push_back(fill_of(PlayerColour{colour}));
    }
    check_contrast(inks, {ColourRole::page, ColourRole::paper, ColourRole::stripe, ColourRole::current}, 4.5);
    check_contrast({ColourRole::white}, fills, 4.5);
    check_contrast({ColourRole::on_amber}, {ColourRole::amber}, 4.5);
    check_contrast({ColourRole::card_black, ColourRole::card_red}, {ColourRole::white}, 4.5);
    // The outlines of controls, and the bars of charts.
    check_contrast({ColourRole::edge, ColourRole::accent}, {ColourRole::page, ColourRole::paper}, 3);
}

TEST_CASE_FIXTURE(Tourist, "on every page and form, each control has a name and Tab comes to it") {
    look = [this] {
        CHECK(on_gui(eyes::nameless_controls) == Strings{});
        std::vector<wxWindow*> left = on_gui(eyes::tab_stops);
        for (std::size_t presses = 3 * left.size() + 6; presses > 0 && !left.empty(); --presses) {
            press("Tab");
            on_gui([&] {
                std::erase_if(left, [](const wxWindow* stop) { return ui::platform::has_focus(*stop); });
            });
        }
        for (wxWindow* missed : left)
            FAIL_CHECK("Tab never comes to ",
                       on_gui([&] { return ui::from_wx(missed->GetName()) + eyes::text_of(*missed); }));
    };
    tour({.language = "en"});
}

TEST_CASE_FIXTURE(Tourist, "no text is clipped") {
    Settings settings{.window_width = 1024, .window_height = 600};
    for (const Language& language : languages) {
        SUBCASE(language.name) {
            settings.language = language.code;
        }
    }
    SUBCASE("as large as the screen allows") {
        settings = {.language = "de", .text_percent = Settings::most_text_percent};
    }
    look = [] { CHECK(on_gui(eyes::clipped_texts) == Strings{}); };
    tour(settings);
}

TEST_CASE_FIXTURE(User, "a screen reader finds the banner, the sheet's cells and a name on every control") {
    Table table(hands_of("1, 2, 3"), 3);
    table.round("0/0 0/1 0/0");
    table.bid(ben, 1);
    table.bid(cy, 0);
    store(history(), sample_game());
    store(history(), table, now());
    const ScreenReader reader;
    const Process program(reader.attach({{OHHELL_PROGRAM, "--db", history().file()}}));
    const auto hears = [&](const std::string& role, const std::string& name) {
        std::vector<ScreenReader::Item> items;
        const bool found = eventually([&] {
            items = reader.read();
            return std::ranges::any_of(
                items, [&](const auto& item) { return item.role == role && item.name == name; });
        });
        for (const auto& item : items) {
            if (item.is_control)
                CHECK_MESSAGE(!text::tidy(item.name).empty(), "a nameless ", item.role, " near ", name);
            if (!found) MESSAGE(item.role, ": ", item.name);
        }
        return found;
    };
    REQUIRE(eventually([&] { return fingers::reach(program.id()); }));
    CHECK(hears("label", "Ann may not bid 1"));
    CHECK(hears("push button", "2"));
    CHECK(hears("table cell", "✓ 0  10"));
    CHECK(hears("table cell", "✗ 0→1  0"));
    fingers::type("01");
    CHECK(hears("push button", "Made it: Ann"));
    fingers::press("Control_L+2");
    CHECK(hears("table cell", "Ann 31"));
    fingers::press("Control_L+3");
    CHECK(hears("push button", "Change…"));
    fingers::press("Control_L+4");
    CHECK(hears("panel", "Highest score: 31 points. Ann. 1 Mar 2026 · Three hands"));
    CHECK(hears("push button", "Open the games: Highest score"));
    fingers::press("Control_L+5");
    CHECK(hears("table cell", "Traditional"));
    fingers::press("Control_L+n");
    CHECK(hears("text", "Seat 1"));
}

TEST_CASE_FIXTURE(User, "a game is set up, played, mended and ended by single taps alone") {
    store(history(), sample_game());
    open();
    pick("Rules", "Up and Down");
    click("Clear");
    for (const char* name : {"+ Cy", "+ Ann"}) click(name);
    click("Start the game");
    // One card: Cy bids 0 and makes it, and Ann, who may not bid 1, takes the trick.
    for (const char* tap : {"Hearts", "1", "↶ Undo Cy’s bid", "0", "0", "Ann"}) click(tap);
    click("Took 1", 1);
    CHECK(totals(2) == Numbers{10, 0});
    menu("End the game here and count it");
    click("Rematch");
    CHECK(sees("Ann to bid"));
}

TEST_CASE_FIXTURE(User, "an open menu takes the keys, and the game behind it none") {
    start(hands_of("5"), three);
    // File, Game, Edit, Table; and there the first item.
    for (const char* key : {"F10", "1", "Right", "Right", "Right", "Down", "Return"}) press(key);
    CHECK(sees("Sits on the left of"));
    CHECK(entered(game(), 1, Phase::bid) == "- - -");
}

TEST_CASE_FIXTURE(User, "the language is chosen by keyboard, and remembered") {
    open();
    menu("Settings…");
    for (const char* key : {"Tab", "Down", "Down", "Return"}) press(key);
    CHECK(sees("Spiel starten"));
    CHECK(load_settings().language == "de");
    open();
    CHECK(sees("Spiel starten"));
}

TEST_CASE_FIXTURE(User, "the window opens at the size that it was closed at") {
    open();
    on_gui([this] { frame().SetSize(1100, 640); });
    REQUIRE(eventually([this] { return on_gui([this] { return frame().GetSize() == wxSize(1100, 640); }); }));
    open();
    CHECK(on_gui([this] { return frame().GetSize() == wxSize(1100, 640); }));
}

}  // namespace ohhell::test
