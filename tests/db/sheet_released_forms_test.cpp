// Sheets in the forms that version 1.0.0 reads. They must go on giving the same games.

#include "model/rules/presets.hpp"
#include "tests/db/paper_game.hpp"

namespace ohhell::test {
namespace {

// A second game, whose hand sizes seem to go on from those of the first.
const std::string points_going_up = "2,11,0,10\n3,0,12,10\n4,12,11,0\n";
const std::string totals_going_up = "2,11,0,10\n3,11,12,20\n4,23,23,20\n";
const std::string pairs_going_up = "2,1/1,0/1,0/0\n3,2/1,2/2,0/0\n4,2/2,1/1,0/1\n";
const std::vector<Numbers> both_games{{33, 33, 22}, {23, 23, 20}};
const std::vector<Numbers> one_long_game{{56, 56, 42}};

/// Each line with the label in a new first column.
std::string labelled(const std::string& label, const std::string& lines) {
    std::string sheet;
    for (const std::string& line : text::split(lines, '\n'))
        sheet += line.empty() ? "" : label + ',' + line + '\n';
    return sheet;
}

TEST_CASE("a line of totals ends a game if the next one adds up only the rounds after it") {
    for (const std::string& between : {std::string(), std::string("\n"), '\n' + cards_and_names}) {
        const auto sheet = [&](const std::string& first, const std::string& second,
                               const std::string& totals) {
            return cards_and_names + first + "Total,33,33,22\n" + between + second + "Total," + totals + '\n';
        };
        CAPTURE(between);
        CHECK(totals_of_games(sheet(points_by_cards, points_going_up, "23,23,20")) == both_games);
        CHECK(totals_of_games(sheet(totals_by_cards, totals_going_up, "23,23,20")) == both_games);
        CHECK(totals_of_games(sheet(pairs_by_cards, pairs_going_up, "23,23,20")) == both_games);

        CHECK(totals_of_games(sheet(points_by_cards, points_going_up, "56,56,42")) == one_long_game);
        CHECK(totals_of_games(sheet(totals_by_cards, "2,44,33,32\n3,44,45,42\n4,56,56,42\n", "56,56,42")) ==
              one_long_game);
        CHECK(totals_of_games(sheet(pairs_by_cards, pairs_going_up, "56,56,42")) == one_long_game);

        // Two halves, or two games and the evening's total.
        check_asks<sheet_note::UnclearGameBreak>(
            sheet(points_by_cards, points_going_up, "23,23,20\nTotal,56,56,42"));
    }
}

TEST_CASE("another number or date begins a game below headings that come again") {
    const auto sheet = [](const std::string& heading, const std::string& first, const std::string& second) {
        const std::string headings = labelled(heading, cards_and_names);
        return headings + labelled(first, pairs_by_cards) + '\n' + headings +
               labelled(second, pairs_going_up);
    };
    CHECK(totals_of_games(sheet("Game", "1", "2")) == both_games);
    CHECK(totals_of_games(sheet("Date", "14.3.2024", "15.3.2024")) == both_games);
    CHECK(totals_of_games(sheet("Game", "1", "1")) == one_long_game);
    CHECK(totals_of_games(sheet("Date", "14.3.2024 19:00", "14.3.2024 20:00")) == one_long_game);
}

TEST_CASE("a game that was broken off after one round is a game") {
    const std::vector<Numbers> games{{33, 33, 22}, {12, 0, 11}};
    CHECK(totals_of_games(cards_and_names + totals_by_cards + "\nGame 2\n4,12,0,11\n") == games);
    CHECK(totals_of_games(cards_and_names + points_by_cards + "Total,33,33,22\n4,12,0,11\nTotal,12,0,11\n") ==
          games);
}

TEST_CASE("a gap begins a game where the hand sizes never change, and brings a question where they jump") {
    const std::string sevens = "7,13,0,12\n7,0,12,13\n7,11,14,0\n";
    CHECK(totals_of_games(cards_and_names + sevens + "\n7,13,0,12\n7,0,10,13\n7,12,11,0\n") ==
          std::vector<Numbers>{{24, 26, 25}, {25, 21, 25}});
    check_asks<sheet_note::UnclearGameBreak>(cards_and_names + points_by_cards + '\n' + sevens, 7);
}

TEST_CASE("a gap after the first round does not end the game") {
    CHECK(totals_of_games("Ann,Ben,Cy\n12,0,11\n\n0,12,11\n10,11,0\n11,10,0\n") == the_game);
    CHECK(totals_of_games("Ann,Ben,Cy\n12,0,11\n\n12,12,22\n22,23,22\n33,33,22\n") == the_game);
}

TEST_CASE("running totals that start again are noticed by the bids and tricks, with no other sign") {
    check_asks<sheet_note::UnclearGameBreak>(
        cards_and_names +
            "8,4/3=3,5/4=4,1/1=11\n8,2/3=6,3/3=17,2/2=23\n8,1/1=17,4/3=20,2/4=27\n"
            "8,2/2=12,5/5=15,3/1=1\n8,0/1=13,4/5=20,2/2=13\n8,1/1=24,3/3=33,2/4=17\n",
        5);
}

TEST_CASE("final scores are those of whole games") {
    CHECK(totals_of_games(
              "Player,Final score\nAnn,10\nBen,60\nCy,-30\nDee,110\nAnn,110\nBen,20\nCy,0\nDee,10\n") ==
          std::vector<Numbers>{{10, 60, -30, 110}, {110, 20, 0, 10}});
}

TEST_CASE("other columns beside a list of hands change nothing") {
    const std::string hands =
        "1,Ann,2,12,1,2024.0\n1,Ben,0,0,2,2024.0\n1,Cy,1,11,3,2024.0\n2,Ann,1,0,1,2024.0\n2,Ben,2,12,2,2024."
        "0\n"
        "2,Cy,1,11,3,2024.0\n3,Ann,0,10,1,2024.0\n3,Ben,1,11,2,2024.0\n3,Cy,0,0,3,2024.0\n";
    const Game game = game_in("#,Player,Bid,Points,Player ID,Season\n" + hands);
    CHECK(totals_in(game) == Numbers{22, 23, 22});
    CHECK(game.totals_only());
    for (const char* season : {"Winter", "3"})
        CHECK_FALSE(
            read_games("Round,Player,Bid,Points,Player ID,Season\n" + replaced(hands, "2024.0", season))
                .games.at(0)
                .record.started);
}

TEST_CASE("a column of notes that is empty in the first game is no player in the second") {
    const std::string headings = "Cards,Ann,Ben,Cy,Notes\n";
    CHECK(totals_of_games(headings + totals_by_cards + '\n' + headings +
                          replaced(totals_by_cards, "22\n", "22,close\n")) ==
          std::vector<Numbers>{{33, 33, 22}, {33, 33, 22}});
}

TEST_CASE("the dealers are not taken for the players of rounds that run across") {
    CHECK(totals_of_games(
              "Dealer,Ann,Ben,Cy,Dee\nDee,4/3,1/0,0/1,1/1\nBen,0/0,2/2,1/0,2/2\nCy,0/0,0/0,3/2,1/1\n"
              "Ann,1/1,1/1,1/0,1/0\nDee,0/1,0/0,0/0,0/0\nBen,0/0,1/0,1/1,1/1\nCy,3/1,1/1,0/0,0/1\n") ==
          std::vector<Numbers>{{41, 54, 31, 55}});
}

TEST_CASE("a last round that has only its bids stays open") {
    for (const std::string& sheet :
         {replaced(cards_and_names + pairs_by_cards + "2,1/,0/,0/\n", "/", "-"),
          std::string("Ann bid,Ann won,Ben bid,Ben won,Cy bid,Cy "
                      "won\n2,2,0,1,1,1\n1,0,2,2,1,1\n0,0,1,1,0,1\n1,1,0,0,1,0\n1,,1,,2,\n")}) {
        CAPTURE(sheet);
        const Game game = game_in(sheet);
        CHECK(totals_in(game) == the_game.front());
        REQUIRE(game.rounds.size() == 5);
        CHECK_FALSE(game.rounds.back().closed);
    }
}

TEST_CASE("a higher bid in an open round does not suggest that the tricks are only a yes or a no") {
    CHECK(game_in("Round,Player,Bid,Got,Pts\n1,Ann,1,1,11\n1,Ben,1,0,0\n1,Cy,0,0,10\n2,Ann,2,,\n2,Ben,0,,\n2,"
                  "Cy,1,,\n")
              .rounds.size() == 2);
}

TEST_CASE("a column that has the same figure for every hand is neither points nor tricks") {
    CHECK(totals_of_games("Round,Player,Bid,Made,Version\n1,Ann,1,1,2\n1,Ben,0,0,2\n1,Cy,1,0,2\n"
                          "2,Ann,1,1,2\n2,Ben,0,1,2\n2,Cy,2,0,2\n") == std::vector<Numbers>{{22, 10, 0}});
    CHECK(game_in("Round,Player,Bid,Points,Players\n1,Ann,2,7,3\n1,Ben,0,0,3\n1,Cy,1,6,3\n2,Ann,1,0,3\n2,Ben,"
                  "2,7,3\n"
                  "2,Cy,1,6,3\n3,Ann,0,5,3\n3,Ben,1,6,3\n3,Cy,0,0,3\n")
              .totals_only());
}

TEST_CASE("percentages are not points") {
    CHECK(totals_of_games("Round,Cards,Player,Bid,Made,Bid "
                          "%\n1,1,Ann,1,1,100\n1,1,Ben,1,0,100\n1,1,Cy,0,0,0\n2,2,Ann,2,1,100\n2,2,Ben,1,1,"
                          "50\n2,2,Cy,0,0,0\n") == std::vector<Numbers>{{11, 11, 20}});
}

TEST_CASE("tricks that always add up to the same tell which figure of a pair is the bid") {
    const Game game = game_in(
        "Round,Ann,Ben,Cy,Dee,Eli,Fay\n1,3/3,2/0,1/0,3/2,0/0,0/0\n2,2/1,1/1,3/3,0/0,2/0,0/0\n3,1/1,1/2,0/1,2/"
        "1,2/0,1/0\n4,0/0,2/2,1/1,2/2,0/0,1/0\n5,1/0,2/1,0/1,1/1,2/2,0/0\n");
    CHECK(totals_in(game) == Numbers{34, 23, 24, 33, 32, 30});
    CHECK(game.rounds.front().cards == 5);
}

TEST_CASE("a check of the tricks is not the round's number") {
    CHECK(totals_of_games("Cards,Ann,Ben,Check\n1,1/1,1/0,1\n2,1/1,0/1,2\n3,2/2,0/1,3\n3,1/1,1/2,3\n") ==
          std::vector<Numbers>{{45, 0}});
}

TEST_CASE("the dealers are not the players, whatever their heading") {
    CHECK(
        totals_of_games("Round,-,Ann,Ben\n1,Ben,7,0\n2,Ann,0,9\n3,Ben,0,0\n4,Ann,0,6\n5,Ben,5,0\n6,Ann,6,0\n",
                        {.scores = ScoresAre::points}) == std::vector<Numbers>{{18, 15}});
}

TEST_CASE("a formula's error is no name in any language") {
    for (const char* error : {"#BEZUG!", "#¡REF!", "#NOM?", "#NV"})
        check_asks<sheet_note::ErrorCell>(replaced(cards_and_names, "Ben", error) + points_by_cards);
}

TEST_CASE("the changed bid counts, although only one hand shows it") {
    // A bid made scores 1 and the bid. In round 1, Ben changes a bid that he would have made.
    std::string sheet =
        "Round,Cards,Player,Bid,Changed bid,Tricks,Points\n1,2,Ann,2,2,2,3\n1,2,Ben,0,1,0,0\n";
    for (int round = 2; round <= 16; ++round) {
        const std::string start = std::to_string(round) + ",2,";
        sheet += round % 2 == 0 ? start + "Ann,0,0,0,1\n" + start + "Ben,1,1,2,0\n"
                                : start + "Ann,2,2,1,0\n" + start + "Ben,1,1,1,2\n";
    }
    CHECK(totals_of_games(sheet) == std::vector<Numbers>{{11, 14}});
}

TEST_CASE("a column of changed bids explains a hand's points, whatever its heading") {
    // In round 2, Ann bids 0, changes it to 1 and takes no trick.
    CHECK(totals_of_games("Round,Cards,Player,Bid,Nueva,Tricks,Points\n1,3,Ann,2,2,2,12\n1,3,Ben,0,0,1,0\n2,"
                          "2,Ann,0,1,0,0\n2,2,Ben,2,2,2,12\n3,1,Ann,1,1,1,11\n3,1,Ben,1,1,0,0\n4,2,Ann,0,0,0,"
                          "10\n4,2,Ben,1,1,2,0\n5,3,Ann,1,1,1,11\n5,3,Ben,1,1,2,0\n") ==
          std::vector<Numbers>{{44, 12}});
}

TEST_CASE("a form's sums may count what its formulas give for an unplayed round") {
    CHECK(totals_of_games(
              "Cards,Ann bid,Ann tricks,Ann points,Ben bid,Ben tricks,Ben "
              "points\n3,2,2,12,0,1,0\n2,0,0,10,1,2,0\n1,1,0,0,1,1,11\n2,,,10,,,10\nTotal,,,32,,,21\n") ==
          std::vector<Numbers>{{22, 11}});
}

TEST_CASE("one large bonus is no slip") {
    CHECK(totals_of_games("Round,Cards,Ann,Ben\n1,1,1/0=-10,1/1=20\n2,2,2/2=40,1/0=-10\n3,3,3/3=60,1/"
                          "0=-10\n4,4,4/3=-10,1/1=20\n5,5,2/0=-20,5/5=130\n6,6,1/1=20,4/5=-10\n") ==
          std::vector<Numbers>{{80, 140}});
}

TEST_CASE("a form's running total may pass through 0 in a round that is yet to be played") {
    const std::string played =
        "Cards,Ann bid,Ann tricks,Ann total,Ben bid,Ben tricks,Ben "
        "total\n2,1,1,30,0,1,-10\n3,2,2,70,2,1,-20\n4,0,0,90,3,4,-30\n5,1,2,80,3,3,20\n6,2,2,120,0,4,-20\n";
    CHECK(totals_of_games(played + "7,,,140,,,0\n8,,,160,,,20\n") == std::vector<Numbers>{{120, -20}});
}

TEST_CASE("an age is no score, although the oldest makes every bid") {
    CHECK(totals_of_games("Round,Name,Bid,Tricks,Age\n1,Ann,3,2,23\n1,Ben,3,5,34\n1,Cy,3,3,65\n2,Ann,2,2,"
                          "23\n2,Ben,3,4,34\n2,Cy,4,4,65\n3,Ann,2,2,23\n3,Ben,1,2,34\n3,Cy,6,6,65\n4,Ann,2,1,"
                          "23\n4,Ben,5,4,34\n4,Cy,5,5,65\n") == std::vector<Numbers>{{24, 0, 58}});
}

TEST_CASE("a game may be broken off after the bids, just above its totals") {
    CHECK(
        totals_of_games("Trump,Ann bid,Ann tricks,Ann points,Ben bid,Ben tricks,Ben "
                        "points\nspades,2,2,12,0,1,0\nclubs,0,0,10,1,2,0\nnone,1,,,1,,\nTotals,,,22,,,0\n") ==
        std::vector<Numbers>{{22, 0}});
}

TEST_CASE("comments may stand between the names and the headings of their figures") {
    CHECK(totals_of_games("Cards,Ann,,Ben,\n# Exported\n# "
                          "Checked\n,Bid,Tricks,Bid,Tricks\n3,2,2,0,1\n2,0,0,1,2\n1,1,0,1,1\n") ==
          std::vector<Numbers>{{22, 11}});
}

TEST_CASE("a column of uuids labels the games, and does not make the sheet one of our exports") {
    const std::string doubled =
        "4,2/2=24,0/1=0,1/1=22\n3,1/0=0,2/2=24,1/1=22\n2,0/0=20,1/1=22,0/1=0\n1,1/1=22,0/0=20,1/0=0\n";
    const std::string sheet = "uuid," + cards_and_names + labelled("a-1", doubled) + ",Total,66,66,44\n";
    CHECK(totals_of_games(sheet) == std::vector<Numbers>{{66, 66, 44}});
    CHECK(read_games(sheet).games.at(0).record.uuid == "a-1");
    CHECK(totals_of_games("uuid," + cards_and_names + labelled("a-1", pairs_by_cards) +
                          labelled("b-2", pairs_going_up)) == both_games);
    CHECK(
        totals_of_games(
            "uuid,Round,Player,Bid,Tricks,Score\n" +
            labelled(
                "a-1",
                "1,Ann,2,2,40\n1,Ben,0,1,-10\n2,Ann,1,1,70\n2,Ben,0,1,-20\n3,Ann,1,0,60\n3,Ben,1,1,10\n")) ==
        std::vector<Numbers>{{60, 10}});
}

TEST_CASE("a starting score may stand under any heading for scores") {
    for (const std::string heading : {"Points", "Score", "Total"})
        CHECK(totals_of_games("Round,Player,Bid,Tricks,Status," + heading +
                              "\n,Ann,,,start,-10\n1,Ann,1,1\n1,Ben,1,0\n") == std::vector<Numbers>{{1, 0}});
}

TEST_CASE("a list of games may be numbered with the newest first, or labelled with occasions or letters") {
    const auto list = [](const Strings& labels) {
        return "Game,Ann,Ben,Cy\n" + labels.at(0) + ",410,170,420\n" + labels.at(1) + ",-20,600,320\n" +
               labels.at(2) + ",480,170,420\n";
    };
    for (const Strings& labels : {Strings{"3", "2", "1"}, Strings{"60", "59", "58"},
                                  Strings{"Lake", "Easter", "Home"}, Strings{"A", "B", "C"}})
        CHECK(totals_of_games(list(labels)) ==
              std::vector<Numbers>{{410, 170, 420}, {-20, 600, 320}, {480, 170, 420}});
    // These may as well be the players, below the games' labels.
    for (const Strings& labels : {Strings{"Dee", "Eve", "Fay"}, Strings{"A", "B", "M"}})
        check_asks<sheet_note::TwoReadings>(list(labels));
}

TEST_CASE("a note or a dealer that is also a word for a bid labels no line of bids") {
    CHECK(totals_of_games("Round,Dealer,Ann,Ben,Elizabeth,Note\n1,Bet,12,0,11\n2,Ann,0,12,11,Call\n3,Ben,10,"
                          "11,0\n4,Bet,11,10,0\n") == the_game);
}

TEST_CASE("a comment below the names is skipped with a note") {
    only<sheet_note::RowSkipped>(
        such<sheet_note::RowSkipped>(notes_on(cards_and_names + "# 5 cards: Ann 13\n" + points_by_cards)), 2);
}

TEST_CASE("a rating is no running total, although the one bid that was made has the highest") {
    CHECK(totals_of_games(
              "No,Name,Bid,Tricks,Elo\n1,Ann,3,4,1457\n1,Ben,3,1,1403\n1,Cy,5,5,1602\n2,Ann,2,1,1453\n"
              "2,Ben,5,4,1407\n2,Cy,3,4,1624\n") == std::vector<Numbers>{{0, 0, 15}});
}

TEST_CASE("running totals that come back to 0 go on, if the points beside them say so") {
    CHECK(totals_of_games(
              "Cards,Ann points,Ann total,Ben points,Ben total,Cy points,Cy "
              "total\n1,30,30,20,20,-10,-10\n2,20,50,30,50,-10,-20\n"
              "3,-20,30,-10,40,20,0\n4,-20,10,-10,30,20,20\n5,-10,0,-20,10,-20,0\n6,-10,-10,-10,0,-10,-10\n"
              "7,-10,-20,-20,-20,30,20\n") == std::vector<Numbers>{{-20, -20, 20}});
}

TEST_CASE("the dealers of a short game are not taken for its players") {
    CHECK(totals_of_games(",,Ann,,,Ben,,,Cy,,,Dee,\nDealer,Bid,Tricks,Points,Bid,Tricks,Points,Bid,Tricks,"
                          "Points,Bid,Tricks,Points\n"
                          "Dee,0,0,10,0,0,10,1,0,0,1,1,11\nAnn,0,0,10,1,1,11,1,0,0,2,1,1\nBen,3,2,2,0,0,10,2,"
                          "1,1,0,0,10\n") == std::vector<Numbers>{{22, 31, 1, 22}});
}

TEST_CASE("a game that is given up early is not silently joined to the next") {
    const std::string first_round = cards_and_names + "4,1/1,2/2,0/1\n";
    check_asks<sheet_note::UnclearGameBreak>(first_round + '\n' + pairs_by_cards, 4);
    const std::string two_rounds = first_round + "3,0/0,1/2,1/1\n";
    CHECK(totals_of_games(two_rounds + '\n' + pairs_by_cards) ==
          std::vector<Numbers>{{21, 12, 11}, {33, 33, 22}});
    check_asks<sheet_note::UnclearGameBreak>(two_rounds + pairs_by_cards, 4);
    // The running totals of the two first rounds are nearly the same.
    CHECK(totals_of_games(
              "Round,Ann,Ben,Cy\n1,2/2=12,0/1=0,1/1=11\n1,2/2=12,0/1=0,1/1=11\n2,1/0=12,2/2=12,1/1=22\n") ==
          std::vector<Numbers>{{12, 0, 11}, {12, 12, 22}});
}

TEST_CASE("a player is not taken for a team because a line of sums repeats a coincidence") {
    CHECK(totals_of_games("Round,Ann,Ben,Cy,Dee,Eli\n1,10,11,10,0,11\n2,10,11,21,11,11\n3,21,11,32,11,22\n"
                          "Total,21,11,32,11,22\n") == std::vector<Numbers>{{21, 11, 32, 11, 22}});
}

TEST_CASE("columns about the whole round are no players") {
    const std::string headings = "Cards,Ann,Ben,Cy,Season\n";
    const std::string game = headings + replaced(pairs_by_cards, "\n", ",Winter\n");
    CHECK(totals_of_games(game + '\n' + game) == std::vector<Numbers>{{33, 33, 22}, {33, 33, 22}});
    CHECK(
        totals_of_games("Cards,Ann,Ben,Cy,Forbidden\n4,12,0,11,2\n3,0,12,11,0\n2,10,11,0,1\n1,11,10,0,0\n") ==
        the_game);
    CHECK(totals_of_games(
              "Ann bid,Ann tricks,Ben bid,Ben tricks,Tricks left\n2,2,0,1,1\n1,0,2,2,-1\n0,0,0,1,1\n") ==
          std::vector<Numbers>{{22, 12}});
}

TEST_CASE("a bar between a bid and its tricks is not taken for the separator") {
    CHECK(totals_of_games("Ann\tBen\tCy\n2|2\t0|1\t1|1\n1|0\t2|2\t1|1\n0|0\t1|1\t0|1\n1|1\t0|0\t1|0\n") ==
          the_game);
}

TEST_CASE("a line of totals that the traditional rules explain leaves them in force") {
    CHECK(game_in(cards_and_names + pairs_by_cards + "Total,33,33,22\n").rules == default_preset().rules);
}

}  // namespace
}  // namespace ohhell::test
