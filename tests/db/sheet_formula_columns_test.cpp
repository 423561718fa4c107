// Columns and remarks beside a game that have figures, and are not its scores.

#include <fmt/format.h>
#include <functional>

#include "tests/db/paper_game.hpp"

namespace ohhell::test {
namespace {

struct Played {
    int bid = 0;
    int tricks = 0;

    [[nodiscard]] int points() const { return bid == tricks ? 10 + bid : 0; }
};

const Strings three_names{"Ann", "Ben", "Cy"};
/// From 6 cards down to 1.
const std::vector<std::vector<Played>> six_rounds{{{3, 3}, {1, 2}, {1, 1}}, {{2, 1}, {2, 2}, {2, 2}},
                                                  {{2, 2}, {0, 1}, {1, 1}}, {{1, 0}, {2, 2}, {1, 1}},
                                                  {{0, 0}, {1, 1}, {0, 1}}, {{1, 1}, {0, 0}, {1, 0}}};
const std::vector<Numbers> totals_of_six{{46, 45, 45}};

/// What the further column has for one hand.
using FurtherColumn = std::function<int(std::size_t round, std::size_t seat)>;

int total_after(std::size_t round, std::size_t seat) {
    int total = 0;
    for (std::size_t i = 0; i <= round; ++i) total += six_rounds[i][seat].points();
    return total;
}

std::string a_line_for_each_hand(const std::string& heading, const FurtherColumn& formula) {
    std::string sheet = "Round,Player,Bid,Tricks," + heading + '\n';
    for (std::size_t round = 0; round < six_rounds.size(); ++round) {
        for (std::size_t seat = 0; seat < three_names.size(); ++seat) {
            const Played hand = six_rounds[round][seat];
            sheet += fmt::format("{},{},{},{},{}\n", round + 1, three_names[seat], hand.bid, hand.tricks,
                                 formula(round, seat));
        }
    }
    return sheet;
}

/// `own` gives one player's cells, and `headings` has {0} for their name.
std::string a_line_for_each_round(const std::string& headings,
                                  const std::function<std::string(std::size_t, std::size_t)>& own) {
    std::string sheet = "Round";
    for (const std::string& name : three_names) sheet += ',' + replaced(headings, "{0}", name);
    for (std::size_t round = 0; round < six_rounds.size(); ++round) {
        sheet += '\n' + std::to_string(round + 1);
        for (std::size_t seat = 0; seat < three_names.size(); ++seat) sheet += ',' + own(round, seat);
    }
    return sheet + '\n';
}

TEST_CASE("figures that are the same for everybody in a round are no scores, whatever their heading") {
    const FurtherColumn sum_of_tricks = [](std::size_t round, std::size_t /*seat*/) {
        return 6 - static_cast<int>(round);
    };
    for (const char* heading : {"Total", "Sum", ""})
        CHECK(totals_of_games(a_line_for_each_hand(heading, sum_of_tricks)) == totals_of_six);
}

TEST_CASE("ranks are no scores, although their heading may also mean a total") {
    const FurtherColumn rank = [](std::size_t round, std::size_t seat) {
        int ahead = 0;
        for (std::size_t other = 0; other < three_names.size(); ++other)
            ahead += total_after(round, other) > total_after(round, seat) ? 1 : 0;
        return 1 + ahead;
    };
    CHECK(totals_of_games(a_line_for_each_hand("Stand", rank)) == totals_of_six);
}

/// Each player's points, and then this.
std::string points_and(const std::string& headings, const FurtherColumn& formula) {
    return a_line_for_each_round(headings, [&](std::size_t round, std::size_t seat) {
        return fmt::format("{},{}", six_rounds[round][seat].points(), formula(round, seat));
    });
}

int total_before(std::size_t round, std::size_t seat) {
    return round == 0 ? 0 : total_after(round - 1, seat);
}

int tricks_so_far(std::size_t round, std::size_t seat) {
    return six_rounds[round][seat].tricks + (round == 0 ? 0 : tricks_so_far(round - 1, seat));
}

TEST_CASE("a further column for each player is not a further player") {
    CHECK(totals_of_games(points_and("{0},{0} previous", total_before)) == totals_of_six);
    check_asks<sheet_note::UnclearColumn>(points_and("{0},{0} innan", total_before));
}

TEST_CASE("a reward that stands beside the points for the tricks is not dropped without a question") {
    const auto own = [](std::size_t round, std::size_t seat) {
        const Played hand = six_rounds[round][seat];
        return fmt::format("{},{}", hand.tricks, hand.bid == hand.tricks ? 10 : 0);
    };
    check_asks<sheet_note::UnclearExtra>(a_line_for_each_round("{0} points,{0} exact", own));
}

TEST_CASE("how far each bid was off is no penalty") {
    const auto off_by = [](std::size_t round, std::size_t seat) {
        return std::abs(six_rounds[round][seat].bid - six_rounds[round][seat].tricks);
    };
    CHECK(totals_of_games(points_and("{0} points,{0} off by", off_by)) == totals_of_six);
}

TEST_CASE("points are not passed over for a total that does not follow from them") {
    const std::string sheet = points_and("{0} points,{0} total", tricks_so_far);
    CHECK(totals_of_games(sheet) == totals_of_six);
}

TEST_CASE("of two words for the bid, the plainer one has the bids") {
    const auto own = [](std::size_t round, std::size_t seat) {
        const Played hand = six_rounds[round][seat];
        return fmt::format("{},{},{}", 1 + (round + seat) % 2, hand.bid, hand.tricks);
    };
    CHECK(totals_of_games(a_line_for_each_round("{0} bet,{0} bid,{0} tricks", own)) == totals_of_six);
}

TEST_CASE("averages beside the totals of whole games are no dates") {
    CHECK(totals_of_games("Year,Ann score,Ann per round,Ben score,Ben per "
                          "round\n2010,101,5.3,110,5.8\n2011,92,4.8,138,7.3\n") ==
          std::vector<Numbers>{{101, 110}, {92, 138}});
}

TEST_CASE("a name that is also a word for an average, or a number, is not dropped without a question") {
    const auto points = [](std::size_t round, std::size_t seat) {
        return std::to_string(six_rounds[round][seat].points());
    };
    for (const char* name : {"Media", "007"})
        check_asks<sheet_note::UnclearColumn>(
            replaced(a_line_for_each_round("{0} points", points), "Cy", name));
}

TEST_CASE("sums that were dragged across running totals change nothing") {
    const auto total = [](std::size_t round, std::size_t seat) {
        return std::to_string(total_after(round, seat));
    };
    const std::string sheet = a_line_for_each_round("{0} total", total) + "Total,157,128,203\n";
    CHECK(totals_of_games(sheet) == totals_of_six);
    CHECK(totals_of_games(sheet, {.keep_points = true}) == totals_of_six);
}

TEST_CASE("points of 3 and 1 are no ranks") {
    const FurtherColumn three_or_one = [](std::size_t round, std::size_t seat) {
        return six_rounds[round][seat].points() > 0 ? 3 : 1;
    };
    CHECK(totals_of_games(a_line_for_each_hand("Points", three_or_one)) ==
          std::vector<Numbers>{{14, 14, 14}});
}

TEST_CASE("adjusted scores beside the points are not silently added to them") {
    const auto with_handicap = [](std::size_t round, std::size_t seat) {
        const Played hand = six_rounds[round][seat];
        return fmt::format("{},{},{},{}", hand.bid, hand.tricks, hand.points(), hand.points() + 2);
    };
    check_asks<sheet_note::UnclearExtra>(
        a_line_for_each_round("{0} Bid,{0} Tricks,{0} Points,{0} Adj", with_handicap));
}

TEST_CASE("a rating that grows by each hand's points is not the game's total") {
    const FurtherColumn rating = [](std::size_t round, std::size_t seat) {
        return 1500 + total_after(round, seat);
    };
    CHECK(totals_of_games(a_line_for_each_hand("Elo", rating)) == totals_of_six);
    // With no heading, it may be a total that everybody starts with.
    check_asks<sheet_note::TwoReadings>(a_line_for_each_hand("", rating));
}

TEST_CASE("a total that is the same on all of a player's lines is not taken on trust") {
    const FurtherColumn of_season = [](std::size_t /*round*/, std::size_t seat) {
        return 500 - 93 * static_cast<int>(seat);
    };
    const std::string game = a_line_for_each_hand("Total", of_season);
    check_asks<sheet_note::TwoReadings>(game);
    CHECK(totals_of_games(game + game.substr(game.find('\n') + 1)) ==
          std::vector<Numbers>{{46, 45, 45}, {46, 45, 45}});
    const auto points_and_sum = [](std::size_t round, std::size_t seat) {
        return fmt::format("{},{}", six_rounds[round][seat].points(), total_after(5, seat));
    };
    CHECK(totals_of_games(a_line_for_each_round("{0} points,{0} total", points_and_sum)) == totals_of_six);
}

TEST_CASE("figures that nearly every hand has are no bonus, beside scores that have their heading") {
    const auto points_and_rating = [](std::size_t round, std::size_t seat) {
        return fmt::format("{},{}", six_rounds[round][seat].points(), 1500 + 7 * seat + round);
    };
    CHECK(totals_of_games(a_line_for_each_round("{0} Points,{0} Elo", points_and_rating)) == totals_of_six);
    const auto total_and_gap = [](std::size_t round, std::size_t seat) {
        return fmt::format("{},{}", total_after(round, seat),
                           total_after(round, seat) - total_after(round, 0));
    };
    CHECK(totals_of_games(a_line_for_each_round("{0} Total,{0} Gap", total_and_gap)) == totals_of_six);
}

TEST_CASE("a column that the players share is no player, where theirs have headings") {
    CHECK(totals_of_games(
              ",,Ann,,Ben,\nRound,Kitty,Bid,Tricks,Bid,Tricks\n1,21,2,2,0,1\n2,22,0,0,1,2\n3,11,1,0,1,1\n") ==
          std::vector<Numbers>{{22, 11}});
    CHECK(
        totals_of_games(
            "Round,Ann Bid,Ann Tricks,Ben Bid,Ben Tricks,Pot\n1,2,2,0,1,20\n2,0,0,1,2,40\n3,1,0,1,1,15\n") ==
        std::vector<Numbers>{{22, 11}});
}

TEST_CASE("a formula for sums may have been dragged across the running totals") {
    const auto played = [](std::size_t round, std::size_t seat) {
        return fmt::format("{},{},{}", six_rounds[round][seat].bid, six_rounds[round][seat].tricks,
                           total_after(round, seat));
    };
    CHECK(totals_of_games(a_line_for_each_round("{0} Bid,{0} Tricks,{0} Total", played) +
                          "Total,,,157,,,128,,,192\n") == totals_of_six);
}

TEST_CASE("a total of the tricks so far is not silently the score") {
    const FurtherColumn tricks_so_far = [](std::size_t last, std::size_t seat) {
        int tricks = 0;
        for (std::size_t round = 0; round <= last; ++round) tricks += six_rounds[round][seat].tricks;
        return tricks;
    };
    check_asks<sheet_note::TwoReadings>(a_line_for_each_hand("Total", tricks_so_far));
    const auto with_points = [&](std::size_t round, std::size_t seat) {
        const Played hand = six_rounds[round][seat];
        return fmt::format("{},{},{},{}", hand.bid, hand.tricks, hand.points(), tricks_so_far(round, seat));
    };
    CHECK(totals_of_games(a_line_for_each_round("{0} Bid,{0} Tricks,{0} Points,{0} Total", with_points)) ==
          totals_of_six);
}

TEST_CASE("two columns of totals for each player bring a question") {
    const auto played = [](std::size_t round, std::size_t seat) {
        const Played hand = six_rounds[round][seat];
        return fmt::format("{},{},{},{}", hand.bid, hand.tricks, 2 * total_after(round, seat),
                           2 * total_after(5, seat));
    };
    check_asks<sheet_note::TwoReadings>(
        a_line_for_each_round("{0} Bid,{0} Tricks,{0} Total,{0} Total", played));
}

TEST_CASE("a count of made bids beside each bid and its tricks is no score") {
    const auto pair_and_hit = [](std::size_t round, std::size_t seat) {
        const Played hand = six_rounds[round][seat];
        return fmt::format("{}/{},{}", hand.bid, hand.tricks, hand.bid == hand.tricks ? 1 : 0);
    };
    CHECK(totals_of_games(a_line_for_each_round("{0},{0} Hit", pair_and_hit)) == totals_of_six);
}

TEST_CASE("a key such as 2-1 does not displace the bids and the tricks") {
    const auto with_key = [](std::size_t round, std::size_t seat) {
        return fmt::format("{},{},{}-{}", six_rounds[round][seat].bid, six_rounds[round][seat].tricks,
                           round + 1, seat + 1);
    };
    CHECK(totals_of_games(a_line_for_each_round("{0} Bid,{0} Tricks,{0} Key", with_key)) == totals_of_six);
}

TEST_CASE("each player may have a column that says made or miss") {
    CHECK(totals_of_games(",Ann,,,Ben,,\nRound,Bid,Tricks,Status,Bid,Tricks,Status\n1,2,2,made,0,1,miss\n2,0,"
                          "0,made,1,2,miss\n3,1,0,miss,1,1,made\n") == std::vector<Numbers>{{22, 11}});
}

TEST_CASE("a remark with a figure may stand beside the names") {
    CHECK(totals_of_games("Cards,Ann,Ben,Cy,,Winner,Ann,33\n" + pairs_by_cards) == the_game);
}

TEST_CASE("running totals under a small scoring are found by the bids, whatever their heading") {
    // 1 and the bid for a bid made, and -1 for a miss.
    const FurtherColumn running = [](std::size_t last, std::size_t seat) {
        int total = 0;
        for (std::size_t round = 0; round <= last; ++round) {
            const Played hand = six_rounds[round][seat];
            total += hand.bid == hand.tricks ? 1 + hand.bid : -1;
        }
        return total;
    };
    for (const char* heading : {"Points", "So far", "Razem"})
        CHECK(totals_of_games(a_line_for_each_hand(heading, running)) == std::vector<Numbers>{{8, 7, 7}});
}

TEST_CASE("small figures under bare names are not silently taken for several lines to a round") {
    CHECK_FALSE(
        problems_in(
            "Ann,Ben,Cy,Dee\n2,0,1,1\n0,1,1,2\n1,2,2,0\n2,0,0,1\n1,1,0,2\n0,1,1,0\n1,0,2,1\n0,1,0,0\n")
            .empty());
}

TEST_CASE("a hand size that never changes is not silently a player") {
    check_asks<sheet_note::UnclearColumn>("Karty,Ann,Ben\n7,2,3\n7,3,7\n7,3,7\n7,6,7\n7,6,9\n7,9,12\n");
}

}  // namespace
}  // namespace ohhell::test
