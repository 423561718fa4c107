#include "model/rules/presets.hpp"

#include <sstream>

#include "model/rules/playable.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/table.hpp"

namespace ohhell::test {
namespace {

using Texts = std::vector<std::string>;

/// Hand sizes as rule books give them: "3..1 2x4" is 3, 2, 1 and then four hands of 2.
Numbers spelled_out(const std::string& notation) {
    Numbers all;
    std::istringstream parts(notation);
    for (std::string part; parts >> part;) {
        int cards = std::stoi(part);
        const int other = std::stoi(part.substr(part.find_last_of(".x") + 1));
        if (part.find('x') != std::string::npos) {
            all.insert(all.end(), static_cast<std::size_t>(other), cards);
            continue;
        }
        for (; cards != other; cards += cards < other ? 1 : -1) all.push_back(cards);
        all.push_back(other);
    }
    return all;
}

/// One plan for each advised table size, from the smallest.
void check_plans(const std::string& id, int fewest, const Texts& plans) {
    CAPTURE(id);
    const Rules& rules = preset(id);
    CHECK(rules.table.fewest_players == fewest);
    CHECK(rules.table.most_players == fewest + count_of(plans) - 1);
    int players = fewest;
    for (const std::string& plan : plans) {
        CAPTURE(players);
        CHECK(Table(rules, players++).hand_sizes() == spelled_out(plan));
    }
}

/// The first letter of each round's trump, or ? where the table finds it.
std::string trumps(std::string_view id, int players) {
    const Table table(preset(id), players);
    std::string letters;
    for (const Round& round : table.game().rounds) letters += round.trump ? round.trump->name.front() : '?';
    return letters;
}

template <class Test>
Texts presets_that(Test holds) {
    Texts ids;
    for (const Preset& each : presets()) {
        if (holds(each.rules)) ids.push_back(each.id);
    }
    return ids;
}

}  // namespace

TEST_CASE("the core six come first, then the relatives") {
    CHECK(preset_ids() == Texts{"traditional",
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
                                "fodinha"});
    CHECK(default_preset().id == "traditional");
    for (std::size_t i = 0; i < presets().size(); ++i) {
        const Preset& each = presets()[i];
        CHECK(each.group == (i < 6 ? PresetGroup::core : PresetGroup::relative));
        if (i >= 6) CHECK(each.rules.note.find("Tables differ") != std::string::npos);
    }
}

TEST_CASE("a preset is found by its id or its name") {
    CHECK(find_preset("SKULL-KING") == find_preset("skull king"));
    CHECK(preset("satan's bridge").name == "Satan's Bridge");
    CHECK(find_preset("skull") == nullptr);
}

TEST_CASE("rules carry a preset's id only while they play like it") {
    Rules rules = preset("skull-king");
    CHECK(label_of(rules) == "skull-king");
    rules.hands.max = 5;
    CHECK(label_of(rules) == "Skull King");
}

TEST_CASE("the hands of the core presets, for each advised table") {
    const Texts up_and_down{"1..10 9..1", "1..10 9..1", "1..10 9..1", "1..8 7..1", "1..7 6..1"};
    check_plans("traditional", 3, {"10..1 2..10", "10..1 2..10", "10..1 2..10", "8..1 2..8", "7..1 2..7"});
    check_plans("short", 4, {"1..9"});
    check_plans("judgement", 4, {"1..13"});
    check_plans("up-and-down", 3, up_and_down);
    check_plans("down-only", 3, {"10..1", "10..1", "10..1", "8..1", "7..1"});
    check_plans("satans-bridge", 3, up_and_down);
}

TEST_CASE("the hands of the relatives, for each advised table") {
    const Texts up_and_down{"1..10 9..1", "1..10 9..1", "1..10 9..1", "1..8 7..1", "1..7 6..1"};
    check_plans("nomination-whist", 3,
                {"10..1 2..10", "10..1 2..10", "10..1 2..10", "8..1 2..8", "7..1 2..7"});
    check_plans("kachuful", 3, {"1..8 7..1", "1..8 7..1", "1..8 7..1", "1..8 7..1", "1..7 6..1"});
    check_plans("boerenbridge", 3, up_and_down);
    check_plans("rikiki", 3, up_and_down);
    check_plans("plump", 3,
                {"10..2 1x3 2..10", "10..2 1x4 2..10", "10..2 1x5 2..10", "8..2 1x6 2..8", "7..2 1x7 2..7"});
    check_plans("pocha", 3, {"1..11 12x3 11..1", "1..9 10x4 9..1", "1..7 8x5 7..1", "1..5 6x6 5..1"});
    check_plans(
        "romanian-whist", 3,
        {"1x3 2..7 8x3 7..2 1x3", "1x4 2..7 8x4 7..2 1x4", "1x5 2..7 8x5 7..2 1x5", "1x6 2..7 8x6 7..2 1x6"});
    check_plans("wizard", 3, {"1..20", "1..15", "1..12", "1..10"});
    check_plans("skull-king", 3, {"1..10", "1..10", "1..10", "1..10", "1..10", "1..7 8x3"});
    check_plans("rage", 2, Texts(7, "10..1"));
}

TEST_CASE("any table may play any preset, with hands that the deck can deal") {
    for (const Preset& each : presets()) {
        for (int players = 2; players <= 12; ++players) {
            INFO(each.id, " for ", players);
            CHECK(playable_plan(each.rules, players).has_value());
        }
    }
    CHECK(Table(preset("traditional"), 12).hand_sizes() == spelled_out("4..1 2..4"));
    CHECK(Table(preset("short"), 7).hand_sizes() == spelled_out("1..7"));
    CHECK(Table(preset("wizard"), 2).hand_sizes() == spelled_out("1..26"));
    CHECK(Table(preset("skull-king"), 12).hand_sizes() == spelled_out("1..4 5x6"));
}

TEST_CASE("each preset finds trump in its own way") {
    CHECK(trumps("short", 4) == "?????????");
    CHECK(trumps("judgement", 4) == "????????????n");
    CHECK(trumps("judgement", 5) == "??????????");
    CHECK(trumps("nomination-whist", 7) == "shcdnshcdnshc");
    CHECK(trumps("kachuful", 7) == "sdchsdchsdchs");
    CHECK(trumps("plump", 3) == std::string(21, 'n'));
    CHECK(trumps("pocha", 4) == std::string(22, '?'));
    CHECK(trumps("romanian-whist", 3) == "?????????nnn?????????");
    CHECK(trumps("wizard", 6) == "?????????n");
    CHECK(trumps("skull-king", 4) == "bbbbbbbbbb");
    CHECK(preset("pocha").table.suits == Texts{"oros", "copas", "espadas", "bastos"});
    CHECK(preset("rage").table.suits.size() == 6);
}

TEST_CASE("no preset inherits a peculiarity by accident") {
    CHECK(presets_that([](const Rules& rules) { return !rules.bidding.hooks(4); }) ==
          Texts{"wizard", "skull-king", "rage", "skull-king-rascal"});
    CHECK(presets_that([](const Rules& rules) {
              return rules.bidding.hooks(4) && !rules.bidding.hooks(3);
          }) == Texts{"boerenbridge"});
    CHECK(presets_that([](const Rules& rules) { return rules.bidding.together; }) ==
          Texts{"skull-king", "skull-king-rascal"});
    CHECK(presets_that([](const Rules& rules) { return rules.bidding.leads == Role::highest_bidder; }) ==
          Texts{"plump"});
    CHECK(presets_that([](const Rules& rules) {
              return rules.table.direction == Direction::anticlockwise;
          }) == Texts{"pocha"});
    CHECK(presets_that([](const Rules& rules) { return rules.hands.forehead == Forehead::first; }) ==
          Texts{"boerenbridge"});
    CHECK(presets_that([](const Rules& rules) { return rules.hands.forehead == Forehead::last; }) ==
          Texts{"satans-bridge"});
    CHECK(presets_that([](const Rules& rules) { return rules.scoring.tricks_short == 1; }) ==
          Texts{"wizard"});
    CHECK(presets_that([](const Rules& rules) { return rules.scoring.tricks_short == 2; }) ==
          Texts{"skull-king", "skull-king-rascal"});
    CHECK(presets_that([](const Rules& rules) { return rules.scoring.tie != TieRule::shared; }) ==
          Texts{"rage"});
}

}  // namespace ohhell::test
