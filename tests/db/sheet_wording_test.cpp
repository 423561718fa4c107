// Sheets with words and marks of a family's own, which no list of headings has.

#include "tests/db/paper_game.hpp"

namespace ohhell::test {
namespace {

Strings players_in(const std::string& sheet) {
    Strings names;
    for (const Player& player : game_in(sheet).players) names.push_back(player.name.text());
    return names;
}

const std::string bids_and_totals = "4,2,12,0,0,1,11\n3,1,12,2,12,1,22\n2,0,22,1,23,0,22\n1,1,33,0,33,1,22\n";

TEST_CASE("the names are told from the words beside them, in any language") {
    for (const std::string headings : {"Kort,Ann Bud,Ann Poäng,Tom B. Bud,Tom B. Poäng,Cy Bud,Cy Poäng\n",
                                       "Kort,Bud Ann,Poäng Ann,Bud Tom B.,Poäng Tom B.,Bud Cy,Poäng Cy\n",
                                       "Cards,Ann bid,Ann so far,Tom B. bid,Tom B. so far,Cy bid,Cy so far\n",
                                       "Kort,Bud,Ann,Bud,Tom B.,Bud,Cy\n"}) {
        const std::string sheet = headings + bids_and_totals;
        check_both_ways(sheet, the_game);
        CHECK(players_in(sheet) == Strings{"Ann", "Tom B.", "Cy"});
        CHECK(totals_of_games(sheet, {.layout = read_games(sheet).layout}) == the_game);
    }
}

TEST_CASE("a bid and its tricks share a cell with any usual mark between them") {
    for (const std::string mark : {":", " / ", "-", "|"})
        check_both_ways(cards_and_names + replaced(pairs_by_cards, "/", mark), the_game);
    check_both_ways(
        cards_and_names +
            "4,2 (2),0 (1),1 (1)\n3,1 (0),2 (2),1 (1)\n2,0 (0),1 (1),0 (1)\n1,1 (1),0 (0),1 (0)\n",
        the_game);
    check_both_ways(
        cards_and_names +
            "4,2 (12),0 (0),1 (11)\n3,1 (0),2 (12),1 (11)\n2,0 (10),1 (11),0 (0)\n1,1 (11),0 (10),1 (0)\n",
        the_game);
    check_both_ways(cards_and_names +
                        "4,2 / 2 / 12,0 / 1 / 0,1 / 1 / 11\n3,1 / 0 / 0,2 / 2 / 12,1 / 1 / 11\n"
                        "2,0 / 0 / 10,1 / 1 / 11,0 / 1 / 0\n1,1 / 1 / 11,0 / 0 / 10,1 / 0 / 0\n",
                    the_game);
    // Times of day are nobody's bids.
    CHECK(players_in(
              "Cards,Began,Ann,Ben,Cy\n4,19:10,2/2,0/1,1/1\n3,19:20,1/0,2/2,1/1\n2,19:25,0/0,1/1,0/1\n") ==
          Strings{"Ann", "Ben", "Cy"});
}

TEST_CASE("a column of scores that cannot be read is refused, and not left out") {
    CHECK(such<sheet_note::NotANumber>(
              problems_in("Ann,Ben,Cy\n1.2E+01,0,11\n1.2E+01,12,22\n2.2E+01,23,22\n3.3E+01,33,22\n"))
              .size() == 4);
    CHECK(such<sheet_note::NotANumber>(
              problems_in("round,player,bid,tricks,points\n1,Ann,2,1,1-\n1,Ben,1,2,1-\n"
                          "2,Ann,1,1,6\n2,Ben,0,1,1-\n"))
              .size() == 3);
    // Cy has bids and no scores.
    CHECK_FALSE(problems_in(",Ann,,Ben,,Cy,\nCards,Bid,Score,Bid,Score,Bid,Score\n"
                            "4,2,12,0,0,1,\n3,1,12,2,12,1,\n2,0,22,1,23,0,\n1,1,33,0,33,1,\n")
                    .empty());
}

TEST_CASE("a star beside a figure does not change it") {
    check_both_ways(cards_and_names + "4,12*,0,11\n3,0,*12,11\n2,10,11,0*\n1,11*,10,0\n", the_game);
}

TEST_CASE("a column that says whether each bid was made is neither the tricks nor a list of players") {
    const std::string sheet =
        ",Ann,,,Ben,,,Cy,,\nCards,Bid,Made,Score,Bid,Made,Score,Bid,Made,Score\n"
        "4,2,@,12,0,~,0,1,@,11\n3,1,~,12,2,@,12,1,@,22\n2,0,@,22,1,@,23,0,~,22\n1,1,@,33,0,@,33,1,~,22\n";
    for (const auto& [yes, no] : {std::pair{"x", ""}, {"✓", ""}, {"Y", "N"}, {"TRUE", "FALSE"}, {"1", "0"}}) {
        const std::string marked = replaced(replaced(sheet, "@", yes), "~", no);
        check_both_ways(marked, the_game);
        check_both_ways(replaced(marked, "Made", "OK"), the_game);
    }
}

TEST_CASE("where nothing is written for no tricks, the scores still come in") {
    check_both_ways(
        ",Ann,,,Ben,,,Cy,,\nCards,Bid,Won,Score,Bid,Won,Score,Bid,Won,Score\n"
        "4,2,2,12,0,1,0,1,1,11\n3,1,,12,2,2,12,1,1,22\n2,0,,22,1,1,23,0,1,22\n1,1,1,33,0,,33,1,,22\n",
        the_game);
}

TEST_CASE("bids with only a mark for those that were made are refused, whatever stands beside them") {
    const std::string sheet =
        "Round,Cards,Trump,Dealer,Ann,Ben\n1,5,♠,Ann,2@,2~\n2,4,♥,Ben,1~,2@\n3,3,♦,Ann,1@,1~\n"
        "4,2,♣,Ben,0@,1~\n5,1,♠,Ann,1~,1@\n6,2,♥,Ben,1@,0~\n7,3,♦,Ann,2~,2@\n";
    for (const auto& [yes, no] : {std::pair{" ✓", ""}, {"✓", "x"}, {" Y", " N"}, {"*", ""}})
        CHECK_FALSE(problems_in(replaced(replaced(sheet, "@", yes), "~", no)).empty());
}

TEST_CASE("empty columns between the players do not make two games") {
    check_both_ways(
        ",Ann,,,Ben,,,Cy,\nCards,Bid,Score,,Bid,Score,,Bid,Score\n"
        "4,2,12,,0,0,,1,11\n3,1,12,,2,12,,1,22\n2,0,22,,1,23,,0,22\n1,1,33,,0,33,,1,22\n",
        the_game);
}

TEST_CASE("the running total may stand below the tricks, under headings for the bid and the tricks") {
    check_both_ways(
        ",4,,3,,2,,1,\n,Bid,Tricks,Bid,Tricks,Bid,Tricks,Bid,Tricks\nAnn,2,2,1,0,0,0,1,1\n,,12,,12,,22,,33\n"
        "Ben,0,1,2,2,1,1,0,0\n,,0,,12,,23,,33\nCy,1,1,1,1,0,1,1,0\n,,11,,22,,22,,22\n",
        the_game);
}

TEST_CASE("what counts the rounds, or is worked out beside them, is no player") {
    for (const std::string sheet :
         {"Ronda,Ann,Ben,Cy\n0,0,0,0\n1,12,0,11\n2,12,12,22\n3,22,23,22\n4,33,33,22\n",
          "Omgång,Kort,,Ann,Ben,Cy\n1,4,Bud,2,0,1\n1,4,Poäng,12,0,11\n2,3,Bud,1,2,1\n2,3,Poäng,0,12,11\n"
          "3,2,Bud,0,1,0\n3,2,Poäng,10,11,0\n4,1,Bud,1,0,1\n4,1,Poäng,11,10,0\n",
          "Cards,Ann,Ben,Cy,Bid sum\n4,12,0,11,3\n3,0,12,11,4\n2,10,11,0,1\n1,11,10,0,2\n",
          "Cards,Ann,Ben,Cy,+/-\n4,12,0,11,-1\n3,0,12,11,1\n2,10,11,0,-1\n1,11,10,0,1\n",
          "Cards,Ann,Ben,Cy,,Spelare,Poäng\n4,12,0,11,,Ann,33\n3,0,12,11,,Ben,33\n2,10,11,0,,Cy,22\n1,11,10,"
          "0\n"})
        check_both_ways(sheet, the_game);
}

TEST_CASE("names and labels that only look like headings, suits or years are read as they are") {
    for (const std::string headings :
         {"Cards,Ann,Ben,Tom Best\n", "Cards,C,D,S\n", "Cards,Player One,Player Two,Player Three\n"})
        check_both_ways(headings + points_by_cards, the_game);
    check_both_ways(
        ",Ann,Ben,Cy\nHearts,12,0,11\nHigh,0,12,11\nClubs,10,11,0\nLow,11,10,0\nSpades,0,10,11\nHearts,12,0,"
        "0\n",
        {{45, 43, 33}});
    check_both_ways("Game,Ann,Ben,Cy\n1,1500,1980,1720\n2,1610,2010,1450\n",
                    {{1500, 1980, 1720}, {1610, 2010, 1450}});
    // The third game has the sums of the other two.
    check_both_ways(
        "Date,Where,Ann,Ben\n2024-01-05,Home,40,55\n2024-01-12,Home,62,48\n2024-01-19,Home,102,103\n",
        {{40, 55}, {62, 48}, {102, 103}});
    CHECK_FALSE(problems_in("Year,Ann,Ben,,Guest,Score\n2004,80,91,,Dee,102\n2005,75,66,,Eli,70\n").empty());
}

TEST_CASE("a legend above a table is no part of it") {
    const std::string sheet =
        ",4,,3,,2,,1,\nAnn,2,2,1,0,0,0,1,1\n,,12,,12,,22,,33\nBen,0,1,2,2,1,1,0,0\n,,0,,12,,23,,33\n"
        "Cy,1,1,1,1,0,1,1,0\n,,11,,22,,22,,22\n";
    for (const std::string legend :
         {"Bonus for an exact bid,10\nPoints for a trick,1\n\n", "Date:,2015-02-11\nPlace:,Home\n"}) {
        CHECK(totals_of_games(legend + sheet) == the_game);
        CHECK(totals_of_games(legend + turned(sheet)) == the_game);
        CHECK(totals_of_games(legend + "Name,Xmas 2010,Xmas 2011,Total\nAnn,43,33,76\nBen,23,45,68\n") ==
              std::vector<Numbers>{{43, 23}, {33, 45}});
    }
}

TEST_CASE("the totals may stand between the names and the headings") {
    CHECK(totals_of_games(",Ann,,Ben,,Cy,\n,33,,33,,22,\nCards,Bid,Score,Bid,Score,Bid,Score\n" +
                          bids_and_totals) == the_game);
}

TEST_CASE("hand sizes that come down to 1 keep the role that their heading gives them") {
    const ReadGames read =
        read_games("Cards,Ann,Ben,Cy\n5,12,0,11\n4,0,12,12\n3,10,0,11\n2,11,11,0\n1,10,0,10\n");
    CHECK(read.layout.value().tables.at(0).has(Column::cards));
}

TEST_CASE("a hand size may have its trump or its direction beside it") {
    check_both_ways("Round,Ann,Ben,Cy\n4H,12,0,11\n3C,12,12,22\n2S,22,23,22\n1NT,33,33,22\n", the_game);
    check_both_ways(cards_and_names + "4 down,12,0,11\n3 down,12,12,22\n2 down,22,23,22\n1 down,33,33,22\n",
                    the_game);
}

TEST_CASE("ranks, wins and figures that hardly change are not taken for scores without a question") {
    CHECK_FALSE(problems_in(cards_and_names + "5,1,3,2\n4,2,2,1\n3,2,3,1\n2,2,3,1\n1,2,3,1\n").empty());
    CHECK_FALSE(problems_in("Wins,Ann,Ben,Cy\n2019,2,0,1\n2020,1,3,1\n").empty());
    const std::string rounds = "1,15,10,10,10\n2,15,10,15,10\n3,15,10,10,10\n";
    only<sheet_note::PointsOrTotals>(problems_in("Round,Ann,Ben,Cy,Dee\n" + rounds), 2);
}

TEST_CASE("a hand with a figure in a column of its own is not taken for a slip") {
    // Ann changed her last bid to 2, and made it.
    CHECK(totals_of_games(
              "round,player,bid,changed to,tricks,points\n1,Ann,0,,0,10\n1,Ben,1,,1,11\n1,Cy,1,,0,0\n"
              "2,Ann,1,,1,11\n2,Ben,1,,0,0\n2,Cy,1,,1,11\n3,Ann,1,2,2,12\n3,Ben,1,,1,11\n3,Cy,2,,0,0\n") ==
          std::vector<Numbers>{{33, 22, 11}});
}

TEST_CASE("the totals of whole games are not taken for rounds") {
    const std::vector<Numbers> games{{20, 260, 40}, {90, 70, 180}, {40, 160, -70}, {150, 250, 40}};
    const std::string sheet = "@,Ann,Ben,Cy\n#1,20,260,40\n#2,90,70,180\n#3,40,160,-70\n#4,150,250,40\n";
    for (const auto& [heading, label] : {std::pair{"Game", ""},
                                         {"", "Game "},
                                         {"Event", "Night "},
                                         {"Christmas", "201"},
                                         {"", "Summer '1"}}) {
        const std::string labelled = replaced(replaced(sheet, "@", heading), "#", label);
        check_both_ways(labelled, games);
        check_both_ways(labelled + "Tillsammans,300,740,190\n", games);
        check_both_ways(labelled + "Best,150,260,180\n", games);
    }
    only<sheet_note::PointsOrTotals>(
        problems_in(",Ann,Ben,Cy\nThe lake,66,70,78\nThe hills,94,64,70\nHome,81,90,58\nTotal,241,224,206\n"),
        2);
}

TEST_CASE("a scoring that fits all but a few hands does not overrule them if they could be a house rule") {
    // The last round counts double, and only Ann made her bid in it.
    CHECK(
        totals_of_games("Cards,Ann,,,Ben,,\n,Bid,Won,Points,Bid,Won,Points\n4,2,2,12,1,2,0\n3,1,0,0,3,3,13\n"
                        "2,0,0,10,1,2,0\n1,1,1,11,1,0,0\n2,1,0,0,2,2,12\n3,1,1,22,1,2,0\n") ==
        std::vector<Numbers>{{55, 25}});
    // Skull King's scoring, with the usual suits. A bid of 0 wins or loses 10 a card.
    const ReadGames read = read_games(
        "Cards,Trump,Ann,,,Ben,,\n,,Bid,Won,Total,Bid,Won,Total\n1,Hearts,1,0,-10,1,1,20\n2,Clubs,0,1,-30,1,"
        "1,40\n"
        "3,Spades,3,2,-40,1,1,60\n4,Hearts,3,3,20,2,1,50\n5,Clubs,0,1,-30,3,4,40\n6,Spades,5,5,70,0,1,-20\n");
    REQUIRE(read.games.size() == 1);
    CHECK(totals_in(read.games[0].game) == Numbers{70, -20});
    CHECK(such<sheet_note::ScoreDiffers>(read.report.notes).empty());
    CHECK(such<sheet_note::RulesNotInferred>(read.report.notes).empty());
}

}  // namespace
}  // namespace ohhell::test
