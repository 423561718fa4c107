// Sheets whose scoring is unlike the usual ones, or has a rule that touches only a few hands.

#include "tests/db/paper_game.hpp"

namespace ohhell::test {
namespace {

/// 1 for a bid made and -1 for a miss.
const std::vector<Numbers> plus_or_minus_one{{1, 1, -1},  {1, -1, -1}, {1, 1, 1},  {1, 1, -1},
                                             {-1, 1, -1}, {1, 1, -1},  {1, -1, 1}, {1, 1, -1},
                                             {1, 1, -1},  {-1, 1, 1},  {1, -1, 1}, {1, 1, -1}};

enum class Written : std::uint8_t { as_points, as_running_totals };

std::string numbered_rounds(const std::vector<Numbers>& points, Written written) {
    std::string lines;
    Numbers totals(points.front().size());
    for (std::size_t round = 0; round < points.size(); ++round) {
        lines += std::to_string(round + 1);
        for (std::size_t seat = 0; seat < totals.size(); ++seat) {
            totals[seat] += points[round][seat];
            lines += ',' + std::to_string(written == Written::as_points ? points[round][seat] : totals[seat]);
        }
        lines += '\n';
    }
    return lines;
}

TEST_CASE("small running totals are not added up, and small points are") {
    const std::vector<Numbers> totals{{8, 6, -4}};
    const std::string running = numbered_rounds(plus_or_minus_one, Written::as_running_totals);
    CHECK(totals_of_games("Round,Ann total,Ben total,Cy total\n" + running) == totals);
    check_asks<sheet_note::PointsOrTotals>("Round,Ann,Ben,Cy\n" + running);
    CHECK(totals_of_games("Round,Ann points,Ben points,Cy points\n" +
                          numbered_rounds(plus_or_minus_one, Written::as_points)) == totals);
}

TEST_CASE("small figures that never fall in a long game are running totals") {
    std::vector<Numbers> one_or_nothing = plus_or_minus_one;
    for (Numbers& round : one_or_nothing) std::ranges::replace(round, -1, 0);
    CHECK(
        totals_of_games("Round,Ann,Ben,Cy\n" + numbered_rounds(one_or_nothing, Written::as_running_totals)) ==
        std::vector<Numbers>{{10, 9, 4}});
}

TEST_CASE("somebody who joins late keeps the total that they start with") {
    CHECK(totals_of_games("Cards,Ann,Ben,Cy\n5,3/3=13,1/2=0,\n4,2/2=25,1/2=0,\n3,1/1=36,2/2=12,\n2,0/0=46,1/"
                          "1=23,0/1=12\n1,1/1=57,0/0=33,1/0=12\n") == std::vector<Numbers>{{57, 33, 12}});
    CHECK(totals_of_games("Round,Player,Bid,Tricks,Points,Total\n1,Ann,3,3,13,13\n1,Ben,1,2,0,0\n2,Ann,2,2,"
                          "12,25\n2,Ben,1,2,0,0\n3,Ann,1,1,11,36\n3,Ben,2,2,12,12\n"
                          "4,Ann,0,0,10,46\n4,Ben,1,1,11,23\n4,Cy,0,1,0,12\n") ==
          std::vector<Numbers>{{46, 23, 12}});
}

TEST_CASE("a total that stops at 0 is no slip") {
    const std::string names = "Cards,Ann,Ben,Cy\n";
    CHECK(totals_of_games(names + "5,3/3=13,0/1=0,1/1=11\n4,2/1=12,2/2=12,1/1=22\n3,1/0=11,2/2=24,0/"
                                  "1=21\n2,0/0=21,1/2=23,1/0=20\n1,0/0=31,1/0=22,1/1=31\n") ==
          std::vector<Numbers>{{31, 22, 31}});
    CHECK(totals_of_games(names + "5,3/3=13,0/1=0,1/1=11\n4,2/1=-1,2/2=12,1/1=11\n3,1/0=-1,2/2=12,0/"
                                  "1=-1\n2,0/0=10,1/2=-1,1/0=-1\n1,0/0=10,1/0=-1,1/1=11\n") ==
          std::vector<Numbers>{{31, 22, 31}});
}

TEST_CASE("the same few extra points after each run of made bids are no slips") {
    std::string sheet = "Round,Ann,Ben,Cy\n";
    for (int round = 1; round <= 10; ++round)
        sheet += std::to_string(round) + (round % 5 == 0 ? ",1/1=16" : ",1/1=11") +
                 (round % 2 == 0 ? ",2/2=12,1/0=0\n" : ",0/1=0,1/1=11\n");
    CHECK(totals_of_games(sheet) == std::vector<Numbers>{{120, 60, 55}});
}

}  // namespace
}  // namespace ohhell::test
