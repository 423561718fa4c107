#include "model/rules/consistency.hpp"
#include "model/rules/hand_points.hpp"
#include "model/rules/presets.hpp"
#include "model/rules/rules_toml.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/property.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/table.hpp"

namespace ohhell::test {
namespace {

using Texts = std::vector<std::string>;

RulesProblem only_problem(const std::string& toml) {
    const RulesProblems problems = error_of(read_rules(toml, "Ours"));
    CHECK(problems.size() == 1);
    return problems.front();
}

template <class Kind>
Kind problem_in(const std::string& toml) {
    return as<Kind>(only_problem(toml).kind);
}

/// With five cards.
Points points_for(const Rules& rules, int bid, int tricks) {
    return must(hand_points(rules.scoring, {bid, tricks, 5, 1, 4}));
}

std::string repeated(const std::string& part, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) all += part;
    return all;
}

}  // namespace

TEST_CASE("what a file leaves out comes from its base, which is traditional if not named") {
    CHECK(house_rules("").plays_like(preset("traditional")));
    Rules expected = preset("wizard");
    expected.hands.max = 7;
    CHECK(house_rules("base = 'Wizard'\n[hands]\nmax = 7").plays_like(expected));
}

TEST_CASE("a file takes neither the name nor the note of its base") {
    const Rules rules = must(read_rules("base = 'wizard'", "grandma")).rules;
    CHECK(rules.name == "grandma");
    CHECK(rules.note.empty());
    CHECK(must(read_rules("name = ' Ours '", "grandma")).rules.name == "Ours");
    CHECK(must(read_rules("", " ")).rules.name == "House rules");
    CHECK(must(read_rules("", repeated("a", 50))).rules.name == repeated("a", 39) + "…");
}

TEST_CASE("each outcome takes its own formula, or falls back to a broader one") {
    const auto outcomes = [](const std::string& keys) {
        const Rules rules = house_rules("[scoring]\nmade = 1\nmissed = 2\n" + keys);
        return Numbers{points_for(rules, 1, 1), points_for(rules, 0, 0), points_for(rules, 1, 2),
                       points_for(rules, 2, 1), points_for(rules, 0, 1)};
    };
    CHECK(outcomes("") == Numbers{1, 1, 2, 2, 2});
    CHECK(outcomes("made_zero = 3") == Numbers{1, 3, 2, 2, 2});
    CHECK(outcomes("too_many = 4") == Numbers{1, 1, 4, 2, 4});
    CHECK(outcomes("too_few = 5") == Numbers{1, 1, 2, 5, 2});
    CHECK(outcomes("too_many = 4\nmissed_zero = -6") == Numbers{1, 1, 4, 2, -6});
}

TEST_CASE("setting made or missed clears the refinements that the base had") {
    const Rules made = house_rules("base = 'skull-king'\nscoring.made = '7 + bid'");
    CHECK(points_for(made, 0, 0) == 7);
    CHECK(points_for(made, 0, 1) == -50);
    const Rules missed = house_rules("base = 'skull-king'\nscoring.missed = '-off'");
    CHECK(points_for(missed, 0, 0) == 50);
    CHECK(points_for(missed, 0, 1) == -1);

    const BaseFinder refined = [](const auto& /*base*/) {
        return house_rules("[scoring]\ntoo_many = 4\ntoo_few = 5");
    };
    const Rules cleared = must(merge_rules("scoring.missed = 2", refined)).rules;
    CHECK(points_for(cleared, 1, 2) == 2);
    CHECK(points_for(cleared, 2, 1) == 2);
}

TEST_CASE("list and pattern replace each other, and in one file the list wins") {
    const BaseFinder listed = [](const auto& /*base*/) { return house_rules("hands.list = [2, 4]"); };
    const auto sizes = [&](const char* toml) {
        return Table(must(merge_rules(toml, listed)).rules, 4).hand_sizes();
    };
    CHECK(sizes("") == Numbers{2, 4});
    CHECK(sizes("[hands]\npattern = 'up'\nmax = 3") == Numbers{1, 2, 3});
    CHECK(sizes("[hands]\nlist = [5, 1]\npattern = 'up'") == Numbers{5, 1});
}

TEST_CASE("naming a suit or a cycle chooses that way to find trump") {
    CHECK(house_rules("trump.suit = 'H'").trump == TrumpRules{TrumpMethod::fixed, Trump{"hearts"}, {}});
    CHECK(house_rules("trump.cycle = ['♣', 'no trump']").trump ==
          TrumpRules{TrumpMethod::cycle, {}, {Trump{"clubs"}, Trump{}}});
    CHECK(house_rules("base = 'kachuful'\ntrump.method = 'turned'").trump == TrumpRules{});
    CHECK(is<rules_problem::TrumpMissing>(only_problem("trump.method = 'fixed'").kind));
    CHECK(only_problem("trump.method = 'cycle'").key == "trump.cycle");
    CHECK(problem_in<rules_problem::NotAChoice>("trump.suit = 'oros'").choices ==
          Texts{"spades", "hearts", "diamonds", "clubs", "none"});
}

TEST_CASE("a file from Notepad loads, in any letter case") {
    const Rules plain =
        house_rules("name = 'Zoë'\n[hands]\npattern = 'up-down'\n[scoring]\ntoo_many = 'tricks'");
    CHECK(
        house_rules(
            "\ufeffName = 'Zoë'\r\n[HANDS]\r\nPattern = 'Up_Down'\r\n[Scoring]\r\nToo-Many = 'Tricks'\r\n") ==
        plain);
    CHECK(only_problem("\ufeff\r\n[hands]\r\nmax = 0\r\n").line == 3);
}

TEST_CASE("numbers and truths may be quoted, and a bare number is a formula") {
    const Rules rules =
        house_rules("hands.max = '7'\nhands.min = 2.0\nbidding.hook = 'False'\nscoring.missed = -10");
    CHECK(rules.hands.max == 7);
    CHECK(rules.hands.min == 2);
    CHECK_FALSE(rules.bidding.hook);
    CHECK(points_for(rules, 1, 0) == -10);
    CHECK(problem_in<rules_problem::Unscorable>("scoring.made = 2.5").cause == Miscalculation::fraction);
    CHECK(problem_in<rules_problem::Unscorable>("scoring.made = 9007199254740993").cause ==
          Miscalculation::too_large);
}

TEST_CASE("an unknown key is answered with the nearest one") {
    const auto nearest = [](const char* toml) { return problem_in<rules_problem::UnknownKey>(toml).nearest; };
    CHECK(nearest("[hands]\npatern = 'up'") == "hands.pattern");
    CHECK(nearest("[scoring]\nmad = 5") == "scoring.made");
    CHECK(nearest("[hands]\nmad = 5") == "hands.max");
    CHECK(nearest("[scorng]\nmade = 5") == "scoring.made");
    CHECK(nearest("[scorng]") == "scoring");
    CHECK(nearest("[hands]\nbase = 'short'") == "base");
    CHECK(nearest("hook = false") == "bidding.hook");
    CHECK(nearest("patern = 'up'") == "hands.pattern");
    CHECK(nearest("[hands]\nhok = false") == "bidding.hook");
}

TEST_CASE("a value of the wrong kind says what the key takes") {
    using enum rules_problem::Expected;
    CHECK(problem_in<rules_problem::Expected>("hands = 7") == section);
    CHECK(problem_in<rules_problem::Expected>("name = 7") == text);
    CHECK(problem_in<rules_problem::Expected>("base = 7") == text);
    CHECK(problem_in<rules_problem::Expected>("bidding.hook = 1") == truth);
    CHECK(problem_in<rules_problem::Expected>("hands.max = 7.5") == number);
    CHECK(problem_in<rules_problem::Expected>("hands.max = true") == number);
    CHECK(problem_in<rules_problem::Expected>("hands.max = nan") == number);
    CHECK(problem_in<rules_problem::Expected>("scoring.made = [1]") == formula);
    CHECK(problem_in<rules_problem::Expected>("hands.list = []") == list_of_numbers);
    CHECK(problem_in<rules_problem::Expected>("table.suits = 'red'") == list_of_names);
    CHECK(problem_in<rules_problem::NotAChoice>("hands.pattern = 'sideways'").choices ==
          Texts{"up", "down", "up-down", "down-up"});
}

TEST_CASE("every problem in a file is listed, in the order of its lines") {
    const auto problems =
        error_of(read_rules("base = 'wizzard'\n[scoring]\nmade = 'bid = 1'\n[hands]\nmx = 1\nmin = 0", ""));
    REQUIRE(problems.size() == 4);
    CHECK(as<rules_problem::UnknownBase>(problems[0].kind).nearest == "wizard");
    CHECK(as<FormulaProblem>(problems[1].kind).kind == FormulaProblem::Kind::assigns);
    Numbers lines;
    Texts keys;
    for (const RulesProblem& each : problems) {
        lines.push_back(must(each.line));
        keys.push_back(each.key);
    }
    CHECK(lines == Numbers{1, 3, 5, 6});
    CHECK(keys == Texts{"base", "scoring.made", "hands.mx", "hands.min"});
}

TEST_CASE("broken TOML and a key given twice are refused with their line") {
    CHECK(is<rules_problem::NotToml>(only_problem("name = 'a'\nnote = b").kind));
    CHECK(only_problem("name = 'a'\nnote = b").line == 2);
    CHECK(is<rules_problem::NotToml>(only_problem("name = 'Zo\xeb'").kind));
    CHECK(is<rules_problem::RepeatedKey>(only_problem("[hands]\nmax = 5\nMAX = 6").kind));
    CHECK(only_problem("[hands]\nmax = 5\nMAX = 6").line == 3);
}

TEST_CASE("options that contradict each other are refused") {
    CHECK(is<rules_problem::SmallestAboveLargest>(only_problem("[hands]\nmin = 5\nmax = 4").kind));
    CHECK(is<rules_problem::SmallestAboveLargest>(only_problem("table.fewest_players = 8").kind));
    CHECK(problem_in<FormulaProblem>("table.deck = '52 + cards'").found == "cards");
    for (const std::string& suits :
         Texts{"'red', 'Red'", "'none'", "''", "'a,b'", "'1', '2', '3', '4', '5', '6', '7', '8', '9'"}) {
        CHECK(is<rules_problem::BadSuits>(only_problem("table.suits = [" + suits + "]").kind));
    }
}

TEST_CASE("the limits are allowed, and one more is not") {
    CHECK(house_rules("hands.max = 26").hands.max == 26);
    CHECK(problem_in<rules_problem::OutOfRange>("hands.max = 27").range.most == 26);
    CHECK(problem_in<rules_problem::OutOfRange>("hands.max = 4294967297").found == 4'294'967'297);
    CHECK(problem_in<rules_problem::OutOfRange>("hands.list = [1, 0]").range.least == 1);
    CHECK(house_rules("hands.list = [" + repeated("1,", 200) + "]").hands.list.size() == 200);
    CHECK(problem_in<rules_problem::TooManyRounds>("hands.list = [" + repeated("1,", 201) + "]").rounds ==
          201);
    CHECK(problem_in<NameProblem>("name = '" + repeated("é", 41) + "'") == NameProblem::too_long);
    CHECK(house_rules("note = '" + repeated("é", 2000) + "'").note == repeated("é", 2000));
    CHECK(is<rules_problem::NoteTooLong>(only_problem("note = '" + repeated("é", 2001) + "'").kind));
    CHECK(read_rules(repeated("#", 65'536), "").has_value());
    CHECK(problem_in<rules_problem::NotToml>(repeated("#", 65'537)).reason.find("64 KB") !=
          std::string::npos);
}

TEST_CASE("endless nesting is refused, but dots in text are no nesting") {
    const std::string key = repeated("a.", 32'000) + "a";
    for (const std::string& toml :
         Texts{key + " = 1", "[" + key + "]", "a = " + repeated("[", 60'000),
               "note = '\\' # \"\n" + key + " = 1", R"(a = {b = """\"""", )" + key + " = 1}",
               R"(a = {b = '''c'''', )" + key + " = 1}"}) {
        CHECK(is<rules_problem::NotToml>(only_problem(toml).kind));
    }
    const std::string dots = repeated(".", 1'999);
    CHECK(house_rules("# " + dots + "\nnote = \"\\\"" + dots + "\"").note == '"' + dots);
    CHECK(house_rules("note = '''\n'" + dots + "'''").note == '\'' + dots);
}

TEST_CASE("rules that no table could play are refused at the line at fault") {
    const RulesProblem half = only_problem("[scoring]\n\nmissed = '-off/2'");
    CHECK(half.key == "scoring.missed");
    CHECK(half.line == 3);
    CHECK(is<rules_problem::CannotDeal>(only_problem("table.deck = 20\nhands.list = [11]").kind));
    CHECK(read_rules("table.deck = 20\nhands.list = [10]", "").has_value());
}

TEST_CASE("a stored game's rules load even if they could not start a game") {
    Rules rules;
    rules.scoring.made = Formula("bid/2");
    CHECK(must(read_stored_rules(write_rules(rules))) == rules);
}

TEST_CASE("the editor's check refuses every number that the loader would") {
    const auto refused_key = [](auto change) {
        Rules rules;
        change(rules);
        const auto problems = make_consistent(rules);
        REQUIRE(problems.size() == 1);
        CHECK(error_of(read_stored_rules(write_rules(rules))).front().key == problems.front().key);
        return problems.front().key;
    };
    CHECK(refused_key([](Rules& rules) { rules.hands.step = 0; }) == "hands.step");
    CHECK(refused_key([](Rules& rules) { rules.hands.list = {1, 27}; }) == "hands.list");
    CHECK(refused_key([](Rules& rules) { rules.hands.target = 0; }) == "hands.target");
    CHECK(refused_key([](Rules& rules) { rules.scoring.streak_made = 100'001; }) == "scoring.streak_made");
}

TEST_CASE("every preset can be written and read again") {
    for (const Preset& each : presets()) {
        CAPTURE(each.id);
        CHECK(house_rules(write_rules(each.rules)) == each.rules);
        CHECK(must(read_stored_rules(write_rules(each.rules))) == each.rules);
    }
}

TEST_CASE("whatever can be saved can be loaded") {
    static const Texts awkward{"a", "\"", "'''",    "\\",     "\n", "\x01", "\x7f",
                               "#", "é",  "\u2028", "\u200e", "😀", "\xff"};
    check_property(100, [] {
        Rules rules = random_rules(pick(2, 12));
        for (int left = pick(0, 5); left > 0; --left) rules.note += pick_from(awkward);
        require(make_consistent(rules).empty(), "any note can be saved");
        const std::string toml = write_rules(rules);
        note(toml);
        require(must(read_stored_rules(toml)) == rules, "it loads from the history");
        require(house_rules(toml) == rules, "it loads as a file");
    });
}

TEST_CASE("stored rules with a word from a later release are told from damaged ones") {
    const std::string stored = write_rules(preset("traditional"));
    const auto with = [&](const std::string& old, const std::string& replacement) {
        return std::string(stored).replace(stored.find(old), old.size(), replacement);
    };
    CHECK_FALSE(rules_are_newer(stored));
    CHECK(rules_are_newer(stored + "jokers = 2\n"));
    CHECK(rules_are_newer(stored + "[teams]\nsize = 2\n"));
    CHECK(rules_are_newer(with("shared", "sudden-death")));
    CHECK(rules_are_newer(with("10 + bid", "10 + jokers")));

    CHECK_FALSE(rules_are_newer("jokers = 2"));
    CHECK_FALSE(rules_are_newer(with("hook_from", "jokers")));
    CHECK_FALSE(rules_are_newer(with("decks = 1", "decks = 99") + "jokers = 2\n"));
    CHECK_FALSE(rules_are_newer(stored + "\xff\xfe"));
}

TEST_CASE("one wrong byte does not make stored rules look newer") {
    const std::string stored = write_rules(preset("traditional"));
    for (std::size_t i = 0; i < stored.size(); ++i) {
        std::string damaged = stored;
        damaged[i] = static_cast<char>(damaged[i] ^ 1);
        CAPTURE(damaged);
        CHECK_FALSE(rules_are_newer(damaged));
    }
}

}  // namespace ohhell::test
