#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "app/present/command_table.hpp"
#include "app/present/reading_order.hpp"
#include "app/present/score_sheet.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/language.hpp"
#include "model/rules/presets.hpp"
#include "model/text.hpp"
#include "tests/app/keyboard.hpp"

namespace ohhell::test {
namespace {

class InLanguage {
public:
    explicit InLanguage(const char* code) { use_language(code); }
    ~InLanguage() { use_language("en"); }
    InLanguage(const InLanguage&) = delete;
    InLanguage& operator=(const InLanguage&) = delete;
};

void check_mnemonics_differ(const Strings& labels) {
    std::set<std::string> taken;
    for (const std::string& label : labels) {
        CAPTURE(label);
        const std::size_t mark = label.find('&');
        REQUIRE(mark != std::string::npos);
        CHECK(taken.insert(text::fold(text::characters(label.substr(mark + 1)).at(0))).second);
    }
}

TEST_CASE("in every language, each menu and each item of a menu has a mnemonic of its own") {
    std::set<std::string> first_titles;
    for (const Language& language : languages) {
        INFO(std::string(language.code));
        const InLanguage speaking(language.code);
        Strings titles;
        for (const Menu& menu : menu_bar()) {
            titles.push_back(menu.title);
            Strings labels;
            for (const auto& group : menu.groups) {
                for (const MenuItem& item : group) labels.push_back(item.label);
            }
            check_mnemonics_differ(labels);
        }
        check_mnemonics_differ(titles);
        first_titles.insert(titles.front());
    }
    // So the translations were really loaded.
    CHECK(first_titles.size() == languages.size());
}

TEST_CASE_FIXTURE(Keyboard, "in every language and preset, the keys that Help gives for trumps call them") {
    for (const Preset& each : presets()) {
        sit_at(start(each.rules, {"Ann", "Ben", "Cy", "Dee"}));
        for (const Language& language : languages) {
            INFO(each.id, " in ", std::string(language.code));
            const InLanguage speaking(language.code);
            const std::vector<TrumpKey> keys = trump_keys(each.rules);
            for (const TrumpKey& trump : keys) {
                CHECK(command_for_key(context(trump.key)) == Command::call_trump);
                CHECK(std::ranges::count(keys, trump.key, &TrumpKey::key) == 1);
                CHECK(trump_tip(each.rules, trump.trump).ends_with("(" + key_text(trump.key) + ")"));
            }
            CHECK(button_label(Command::let_stand).ends_with("(L)"));
            CHECK(button_label(Command::close_round).ends_with("(L)"));
        }
    }
}

TEST_CASE("the suits of other decks are translated, and their marks follow") {
    const InLanguage speaking("de");
    CHECK(trump_name({"black"}) == "Schwarz");
    CHECK(trump_mark(preset("skull-king"), {"yellow"}) == "Ge");
    CHECK(trump_mark(preset("skull-king"), {"green"}) == "Gr");
}

TEST_CASE("a right-to-left name is set between left-to-right marks, and other text is left alone") {
    const std::string mark = "\u200E";
    const std::string sara = "\u05E9\u05E8\u05D4";
    const std::string levi = "\u05DC\u05D5\u05D9";
    CHECK(in_reading_order("Zoë ✓ −20 李") == "Zoë ✓ −20 李");
    CHECK(in_reading_order(sara + " 20") == mark + sara + mark + " 20");
    CHECK(in_reading_order(sara + " " + levi) == mark + sara + " " + levi + mark);
    CHECK(in_reading_order(sara + ", " + levi) == mark + sara + mark + ", " + mark + levi + mark);
    // U+202E, in two pieces so that it does not turn this line round in an editor.
    CHECK(in_reading_order(std::string("Ben\xE2\x80") + '\xAE' + " 20") == "Ben 20");
}

TEST_CASE("the sheet marks a bonus only where it is part of the points") {
    Table table(preset("skull-king"), 3);
    table.round("1/1+10 1/0+20 0/0");
    const ScoreSheetRow row = score_sheet_of(table.game(), standings_of(table.game())).rows.front();
    CHECK(row.cells.at(0).has_extra_points);
    CHECK_FALSE(row.cells.at(1).has_extra_points);
}

}  // namespace
}  // namespace ohhell::test
