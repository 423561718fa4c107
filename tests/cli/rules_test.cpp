#include "db/store/rule_sets.hpp"
#include "tests/cli/terminal.hpp"

namespace ohhell::test {
namespace {

TEST_CASE_FIXTURE(Terminal, "rules lists the presets and makes no history") {
    const Json ids{"traditional",
                   "short",
                   "judgement",
                   "up-and-down",
                   "down-only",
                   "satans-bridge",
                   "nomination-whist",
                   "kachuful",
                   "boerenbridge",
                   "rikiki",
                   "plump",
                   "pocha",
                   "romanian-whist",
                   "wizard",
                   "skull-king",
                   "rage",
                   "skull-king-rascal",
                   "joker",
                   "raspisnoy",
                   "fodinha"};
    CHECK(each(json({"rules"}).at("rules"), "id") == ids);
    check_says(output({"rules"}), ids.get<Strings>());
    check_says(output({"rules", "--players", "7"}), {"13 rounds, from 7 cards down to 1 and back"});
    CHECK(std::filesystem::is_empty(home.path()));
}

TEST_CASE_FIXTURE(Terminal, "rules gives the hand sizes for a table") {
    CHECK(output({"rules", "short", "--players", "4", "--json"}) ==
          "{\"hands\": [1, 2, 3, 4, 5, 6, 7, 8, 9]}\n");
    CHECK(json({"rules", "traditional", "--players", "6"}).at("hands") ==
          Json{8, 7, 6, 5, 4, 3, 2, 1, 2, 3, 4, 5, 6, 7, 8});
    CHECK(json({"rules", "Judgement"}).at("hands").size() == 13);
    check_fails(1, {"rules", "short", "--players", "1"}, {"2 to 12"});
    check_fails(1, {"rules", "--players", "13"}, {"2 to 12"});
}

TEST_CASE_FIXTURE(Terminal, "rules explains a preset in plain words") {
    check_says(output({"rules", "traditional"}),
               {"19 rounds", "10 plus the bid", "A miss scores nothing", "may not make the bids add up"});
    check_says(output({"rules", "satans-bridge"}), {"last one-card hand", "forehead"});
    check_says(output({"rules", "plump"}), {"110 for a bid of 10", "no trump", "The highest bidder leads"});
    check_says(output({"rules", "pocha", "--players", "3"}), {"36 cards", "anticlockwise", "last card"});
    check_says(output({"rules", "boerenbridge"}), {"From 4 cards up", "minus 2 for each trick off"});
    check_says(output({"rules", "kachuful"}), {"spades, diamonds, clubs, hearts"});
    check_says(output({"rules", "romanian-whist"}), {"5 bids made in a row", "+10", "−10"});
    check_says(output({"rules", "skull-king"}), {"same moment", "only on a made bid", "Up to 2 tricks"});
    check_says(output({"rules", "rage"}), {"110 cards", "always count", "most bids"});
}

TEST_CASE_FIXTURE(Terminal, "RULES may be a file or a saved rule set") {
    home.write("Zoë.toml", "[hands]\npattern = 'up-down'\nmax = 3\n");
    CHECK(json({"rules", "Zoë.toml"}).at("hands") == Json{1, 2, 3, 2, 1});

    Database history(history_file);
    save_rule_set(history, three_hands());
    CHECK(json({"rules", "three HANDS"}).at("hands") == Json{1, 2, 3});
    CHECK(json({"rules"}).at("rules").at(6) ==
          Json{{"id", "Three hands"}, {"name", "Three hands"}, {"preset", false}});
    check_fails(1, {"rules", "Tree hands"}, {"Did you mean “Three hands”"});
}

TEST_CASE_FIXTURE(Terminal, "a bad rules file is refused with its line and its cause") {
    const auto check_refused = [&](const std::string& toml, const Strings& phrases) {
        home.write("bad.toml", toml);
        check_fails(1, {"rules", "bad.toml"}, phrases);
    };
    check_refused("[scoring]\nmaed = 5\n", {"bad.toml, line 2", "maed", "scoring.made"});
    check_refused("\nbase = 'wizzard'\n", {"line 2", "wizzard", "“wizard”"});
    check_refused("[hands\n", {"line 1", "TOML"});
    check_refused("[hands]\nmax = 27\npattern = 'sideways'\n", {"line 2", "26", "line 3", "up-down"});
    check_refused("[scoring]\nmade = 'bid = 0 ? 5 : 10'\n", {"line 2", "=="});
    check_refused("[scoring]\nmade = '10 / bid'\n", {"line 2", "divides by zero", "bid of 0"});
    check_refused("[scoring]\nmade = 'bid / 2'\n", {"line 2", "fraction"});
    check_refused("#" + std::string(65'536, 'x'), {"too large", "64 KB"});
    check_fails(1, {"rules", "missing.toml"}, {"missing.toml", "No such file"});
}

TEST_CASE_FIXTURE(Terminal, "what a rules file holds is not passed raw to the terminal") {
    for (const char* toml : {R"(base = "\u001b[2J")", R"("\u001b[2J" = 1)", R"(hands.pattern = "\u001b[2J")",
                             R"(scoring.made = "\u001b")"}) {
        home.write("bad.toml", toml);
        const Finished finished = run({"rules", "bad.toml"});
        CHECK(finished.status == 1);
        CHECK(finished.err.find('\x1b') == std::string::npos);
    }
}

}  // namespace
}  // namespace ohhell::test
