// Columns of bonuses and adjustments, which a sheet's own points may include or leave out.

#include "tests/db/paper_game.hpp"

namespace ohhell::test {
namespace {

/// The game of paper_game.hpp, with the points and the extra of Ann's first hand and of Ben's second.
std::string with_extras(const std::string& heading, const std::string& anns, const std::string& bens) {
    return "Round,Player,Bid,Tricks,Points," + heading + "\n1,Ann,2,2," + anns +
           "\n1,Ben,0,1,0\n1,Cy,1,1,11\n2,Ann,1,0,0\n2,Ben,2,2," + bens +
           "\n2,Cy,1,1,11\n3,Ann,0,0,10\n3,Ben,1,1,11\n3,Cy,0,1,0\n4,Ann,1,1,11\n4,Ben,0,0,10\n4,Cy,1,0,0\n";
}

/// No scoring explains these points, since the same bid and tricks score now 11 and now 17.
std::string unexplained(const std::string& sheet) {
    return replaced(replaced(sheet, "3,Ben,1,1,11", "3,Ben,1,1,17"), "3,Cy,0,1,0", "3,Cy,0,1,4");
}

TEST_CASE("a bonus or an adjustment counts once, whether the points include it or not") {
    for (const char* heading : {"Bonus", "Bonuses", "Adjustment", "Adjustments", "Adj"}) {
        CAPTURE(heading);
        const std::string left_out = with_extras(heading, "12,20", "12,5");
        CHECK(totals_of_games(left_out) == std::vector<Numbers>{{53, 38, 22}});
        CHECK(such<sheet_note::ExtraAdded>(notes_on(left_out)).size() == 1);
        const std::string included = with_extras(heading, "32,20", "17,5");
        CHECK(totals_of_games(included) == std::vector<Numbers>{{53, 38, 22}});
        CHECK(such<sheet_note::ExtraAdded>(notes_on(included)).empty());
    }
}

TEST_CASE("a usual scoring with the adjustment on top beats an odd one that includes it") {
    CHECK(totals_of_games("Round,Player,Bid,Tricks,Points,Adjust\n1,Ann,2,2,40\n1,Ben,0,1,-10,-5\n1,Cy,3,3,"
                          "50\n1,Dee,2,0,-20\n"
                          "2,Ann,2,2,40\n2,Ben,1,0,-10\n2,Cy,2,3,-10\n2,Dee,2,0,-20\n") ==
          std::vector<Numbers>{{80, -25, 40, -40}});
}

TEST_CASE("a bonus that every made bid has is the scoring's own reward, and counts once") {
    const std::string headings = "Round,Player,Bid,Tricks,Bonus,Points\n";
    const std::vector<Numbers> totals{{22, 13, 12}};
    CHECK(totals_of_games(headings + "1,Ann,2,2,10,12\n1,Ben,0,1,,1\n1,Cy,1,1,10,11\n2,Ann,0,0,10,10\n2,Ben,"
                                     "2,2,10,12\n2,Cy,0,1,,1\n") == totals);
    CHECK(totals_of_games(
              headings +
              "1,Ann,2,2,10,2\n1,Ben,0,1,,1\n1,Cy,1,1,10,1\n2,Ann,0,0,10,0\n2,Ben,2,2,10,2\n2,Cy,0,1,,1\n") ==
          totals);
}

TEST_CASE("a bonus that every made bid has comes on top, if a bid of 1 would otherwise score nothing") {
    CHECK(totals_of_games("Round,Player,Bid,Tricks,Bonus,Points\n1,Ann,2,2,10,20\n1,Ben,0,1,,0\n1,Cy,1,1,10,"
                          "10\n2,Ann,1,0,,0\n2,Ben,2,2,10,20\n2,Cy,1,1,10,10\n") ==
          std::vector<Numbers>{{30, 30, 40}});
}

TEST_CASE("a bonus that every made bid of 0 has brings a question, unless the points plainly include it") {
    const auto sheet = [](const std::string& points) {
        return replaced(with_extras("Bonus", "12", "12"), "0,0,10\n", "0,0," + points + ",5\n");
    };
    CHECK(totals_of_games(sheet("15")) == std::vector<Numbers>{{38, 38, 22}});
    check_asks<sheet_note::ExtraInDoubt>(sheet("10"));
    CHECK(totals_of_games(sheet("10"), {.layout = read_games(sheet("10")).layout}) ==
          std::vector<Numbers>{{38, 38, 22}});
}

TEST_CASE("a line that adds up the points and the bonuses apart does not give the totals") {
    const std::string rounds =
        "Round,Ann,,,,Ben,,,\n,Bid,Won,Points,Bonus,Bid,Won,Points,Bonus\n1,2,2,12,20,1,2,0,\n2,2,2,12,,0,1,"
        "0,\n3,0,1,0,,1,1,11,5\n4,0,0,10,,1,1,11,\n";
    CHECK(totals_of_games(rounds + "Total,,,34,20,,,22,5\n") == std::vector<Numbers>{{54, 27}});
    const std::string odd =
        replaced(replaced(rounds, "2,2,2,12,,0,1,0", "2,2,2,19,,0,1,4"), "1,1,11,\n", "1,1,14,\n");
    check_asks<sheet_note::ExtraInDoubt>(odd + "Total,,,41,20,,,29,5\n");
    CHECK(totals_of_games(odd + "Total,,,61,,,,34,\n") == std::vector<Numbers>{{61, 34}});
}

TEST_CASE("one slip does not decide that every bonus comes on top") {
    const std::string sheet =
        "Round,Player,Bid,Tricks,Bonus,Points\n1,Ann,2,2,10,12\n1,Ben,0,1,,0\n1,Cy,1,1,10,10\n2,Ann,1,0,,"
        "0\n2,Ben,2,2,10,12\n2,Cy,1,1,10,11\n"
        "3,Ann,0,0,10,10\n3,Ben,1,1,10,11\n3,Cy,0,1,,0\n4,Ann,1,1,10,11\n4,Ben,0,0,10,10\n4,Cy,1,0,,0\n";
    check_asks<sheet_note::ExtraInDoubt>(sheet);
}

TEST_CASE("one question names both the bonuses and the adjustments") {
    const std::string sheet = unexplained(with_extras("Bonus,Adjustment", "25,10", "19,,5"));
    CHECK(only<sheet_note::ExtraInDoubt>(problems_in(sheet), 2).columns ==
          std::vector{Column::bonus, Column::adjustment});
}

TEST_CASE("adjusted scores are no adjustments") {
    CHECK(totals_of_games("Round,Player,Bid,Tricks,Adj\n1,Ann,2,2,12\n1,Ben,0,1,0\n2,Ann,1,1,11\n2,Ben,2,1,"
                          "0\n3,Ann,0,0,10\n3,Ben,0,1,0\n4,Ann,1,0,0\n4,Ben,2,2,12\n") ==
          std::vector<Numbers>{{33, 12}});
}

TEST_CASE("with no scoring to go by, it asks whether the points include an extra") {
    for (const Column extra : {Column::bonus, Column::adjustment}) {
        const std::string sheet = unexplained(with_extras(std::string(name_of(extra)), "25,10", "19,5"));
        CHECK(only<sheet_note::ExtraInDoubt>(problems_in(sheet), 2).columns == std::vector{extra});
        Layout layout = read_games(sheet).layout.value();
        CHECK(totals_of_games(sheet, {.layout = layout}) == std::vector<Numbers>{{56, 51, 26}});
        layout.tables.front().cells.erase(extra);
        CHECK(totals_of_games(sheet, {.layout = layout}) == std::vector<Numbers>{{46, 46, 26}});
    }
}

TEST_CASE("with no scoring to go by, hands with the same bid and tricks show whether an extra is included") {
    const std::string sheet = unexplained(with_extras("Bonus", "12", "12")) + "5,Cy,1,0,0\n";
    CHECK(totals_of_games(sheet + "5,Ann,2,2,12,10\n5,Ben,0,0,10,5\n") == std::vector<Numbers>{{55, 54, 26}});
    CHECK(totals_of_games(sheet + "5,Ann,2,2,22,10\n5,Ben,0,0,15,5\n") == std::vector<Numbers>{{55, 54, 26}});
}

}  // namespace
}  // namespace ohhell::test
