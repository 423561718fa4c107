#include "model/stats/victory.hpp"

#include <algorithm>
#include "tests/support/checks.hpp"
#include "tests/support/table.hpp"

namespace ohhell::test {

// The totals of the whole games were worked out from the games' rules by a separate script, not by this
// program.

namespace {

/// A preset, with its plan cut down to these hands.
Rules with_hands(const std::string& id, const std::string& sizes) {
    return house_rules("base = '" + id + "'\nhands.list = [" + sizes + ']');
}

/// A preset, with only one of its parts.
Rules with_only_part(const std::string& id, const std::string& name) {
    Rules rules = preset(id);
    rules.parts = {*std::ranges::find(rules.parts, name, &Part::name)};
    return rules;
}

}  // namespace

TEST_CASE("Skull King's wager is won or lost with the bid") {
    Table table(with_hands("skull-king", "3"), 3);
    table.call(ann, "wager", 20);
    table.call(ben, "wager", 20);
    table.round("2/2 2/1 0/0");
    CHECK(table.points(1) == Numbers{60, -30, 30});
}

TEST_CASE("Skull King's named bonuses count on a made bid, beside a typed one") {
    Table table(with_hands("skull-king", "5"), 3);
    for (const Participant who : {ann, ben}) {
        table.call(who, "fourteens", 2);
        table.call(who, "black_fourteen");
        table.call(who, "mermaids_caught", 1);
        table.call(who, "pirates_caught", 3);
        table.call(who, "king_caught");
    }
    table.round("3/3+5 1/2 0/0");
    CHECK(table.points(1) == Numbers{60 + 20 + 20 + 20 + 90 + 40 + 5, -10, 50});
}

TEST_CASE("Rascal's scoring gives all, half or nothing, and a Cannonball all or nothing") {
    Table table(with_hands("skull-king-rascal", "6, 6"), 3);
    table.round("3/3+30 3/2+30 3/1+30");
    CHECK(table.points(1) == Numbers{90, 45, 0});
    for (const Participant who : {ann, ben, cy}) table.call(who, "cannonball");
    table.round("3/3 3/2 3/1");
    CHECK(table.points(2) == Numbers{90, 0, 0});
}

TEST_CASE("a whole game of Rascal's scoring, in which Ben calls Cannonball every other round") {
    Table table(preset("skull-king-rascal"), 3);
    for (const char* row : {"0/0 1/0 0/1", "2/1+10 2/1+30 0/0", "0/0 1/1 2/2", "0/2+30 0/1+10 1/1",
                            "1/1 2/3 1/1+10", "2/2+10 0/0 3/4+10", "1/1+10 3/2 3/4+30", "1/2+10 1/1+30 5/5",
                            "3/4+10 2/2+10 2/3", "5/5+30 0/2 3/3+30"}) {
        if (table.current().cards % 2 == 0) table.call(ben, "cannonball");
        table.round(row);
    }
    CHECK(table.game().finished());
    CHECK(table.totals() == Numbers{480, 435, 495});
}

TEST_CASE("in Joker, whoever makes every bid of a part scores its best hand again") {
    Table table(with_only_part("joker", "Nines"), 4);
    table.rounds({"2/2 1/0 3/3 4/4", "0/0 9/9 0/0 1/0", "4/4 1/2 1/1 2/2", "1/1 0/3 3/3 3/2"});
    CHECK(table.points(1) == Numbers{150, -500, 200, 250});
    CHECK(table.points(2) == Numbers{50, 900, 50, -500});
    CHECK(table.points(3) == Numbers{250, 20, 100, 150});
    CHECK(table.points(4) == Numbers{100 + 250, 30, 200 + 200, 20});
}

TEST_CASE("a whole game of Joker") {
    Table table(preset("joker"), 4);
    CHECK(table.hand_sizes() ==
          Numbers{1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9, 9, 8, 7, 6, 5, 4, 3, 2, 1, 9, 9, 9, 9});
    CHECK(std::ranges::none_of(table.game().rounds,
                               [](const Round& round) { return round.trump.has_value(); }));
    table.rounds({"0/0 1/1 0/0 1/0", "1/0 1/1 1/1 0/0", "1/1 0/0 1/1 0/1", "1/1 3/3 0/0 1/0",
                  "2/2 0/0 0/1 2/2", "2/2 2/1 1/1 2/2", "3/3 2/1 1/1 2/2", "3/3 1/1 0/1 3/3",
                  "2/2 1/1 4/4 3/2", "2/2 3/3 3/2 2/2", "2/2 4/3 3/3 1/1", "0/0 4/4 0/1 4/4",
                  "3/3 1/1 2/1 3/3", "1/1 1/1 1/1 5/4", "0/1 1/1 3/3 0/1", "1/1 2/2 0/0 1/2",
                  "0/0 0/0 2/3 0/1", "2/2 0/0 1/1 1/0", "0/0 1/0 1/1 2/1", "0/0 1/1 1/0 0/0",
                  "1/3 0/2 2/2 0/2", "3/2 4/4 0/0 3/3", "3/3 2/2 3/3 0/1", "2/2 3/3 4/3 1/1"});
    CHECK(table.game().finished());
    CHECK(table.totals() == Numbers{2510, 2270, 1820, 1300});
}

TEST_CASE("in Raspisnoy a blind round is doubled, and a golden one has no bids") {
    Table blind(with_only_part("raspisnoy", "Blind"), 4);
    blind.round("3/3 2/1 0/0 3/5");
    CHECK(blind.points(1) == Numbers{60, -20, 10, 10});
    Table golden(with_only_part("raspisnoy", "Golden"), 4);
    CHECK(golden.current().phase() == Phase::tricks);
    golden.tricks({4, 3, 2, 0});
    CHECK(golden.points(1) == Numbers{80, 60, 40, 0});
}

TEST_CASE("a whole game of Raspisnoy") {
    Table table(preset("raspisnoy"), 4);
    table.rounds({"1/0 0/1 1/0 0/0", "0/0 0/0 1/1 2/1", "0/0 0/0 0/1 0/2", "1/1 2/2 0/0 2/1",
                  "2/2 1/1 0/0 0/2", "1/1 2/2 1/1 1/2", "1/1 1/1 1/2 3/3", "3/4 0/1 3/3 0/0",
                  "2/2 4/4 2/2 0/1", "3/3 2/3 2/2 1/1", "4/4 2/1 0/0 4/4", "2/1 2/1 5/5 2/2",
                  "0/0 3/2 4/4 2/2", "2/2 1/1 1/2 1/2", "1/1 2/1 1/2 0/2", "0/1 3/2 0/1 0/1",
                  "2/2 0/1 0/0 1/1", "3/2 0/0 0/0 1/1", "0/0 0/0 2/2 1/0", "1/1 0/0 1/0 0/0",
                  "2/2 1/0 5/5 3/2", "5/4 1/1 0/1 2/3", "4/3 3/3 1/1 2/2", "4/4 2/1 3/3 1/1",
                  "2/1 3/3 0/0 3/5", "0/1 2/1 1/0 7/7", "1/2 1/2 3/3 2/2", "1/1 1/3 2/3 2/2",
                  "-/2 -/1 -/4 -/2", "-/3 -/2 -/4 -/0", "-/2 -/1 -/2 -/4", "-/1 -/2 -/2 -/4",
                  "-/2 -/3 -/3 -/1", "-/3 -/2 -/1 -/3", "-/1 -/2 -/3 -/3", "-/5 -/0 -/1 -/3"});
    CHECK(table.game().finished());
    CHECK(table.totals() == Numbers{221, 161, 531, 413});
}

TEST_CASE("in Fodinha, 0/2 leaves one life and then 0/1 puts the player out") {
    Table table(with_hands("fodinha", "2"), 3);
    table.round("0/2 0/0 0/0");
    CHECK(table.totals() == Numbers{1, 3, 3});
    table.round("0/1 1/1 0/0");
    CHECK(table.totals() == Numbers{0, 3, 3});
    CHECK(table.current().hand_of(ann) == nullptr);
}

TEST_CASE("a whole game of Fodinha, in which whoever goes out later ranks higher") {
    Table table(preset("fodinha"), 4);
    CHECK(table.hand_sizes() == Numbers{1, 2, 3, 4, 5, 6, 7, 8, 9, 8, 7, 6, 5, 4, 3, 2, 1});
    table.rounds({"0/1 0/0 0/0 0/0",  // 2 3 3 3
                  "2/0 1/1 1/1 0/0",  // 0 3 3 3: Ann is out
                  "- 1/1 1/2 0/0",    // 0 3 2 3
                  "- 0/0 0/4 1/0",    // 0 3 −2 2: Cy is out
                  "- 2/3 - 2/2",      // 0 2 −2 2
                  "- 3/4 - 4/2"});    // 0 1 −2 0: Dee is out
    CHECK(table.game().finished());
    CHECK(table.totals() == Numbers{0, 1, -2, 0});
    CHECK(table.ranks() == Numbers{4, 1, 3, 2});
    CHECK(must(victory_in(table.game())).manner == Victory::Manner::last_one_in);
}

}  // namespace ohhell::test
