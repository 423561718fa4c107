#include "db/formats/layouts/layout_toml.hpp"
#include "db/formats/layouts/title_date.hpp"
#include "db/formats/spreadsheets/layout_edit.hpp"
#include "model/text.hpp"
#include "tests/db/paper_game.hpp"

namespace ohhell::test {
namespace {

TEST_CASE("a game is read from any arrangement of its figures, with the rounds down or across") {
    for (const std::string& sheet : Strings{
             cards_and_names + points_by_cards, cards_and_names + totals_by_cards,
             "Ann,Ben,Cy\n12,0,11\n12,12,22\n22,23,22\n33,33,22\n",
             ",Ann,Ben,Cy\nRound 1,12,0,11\nRound 2,0,12,11\nRound 3,10,11,0\nRound 4,11,10,0\n",
             // Headings that mislead, or that we do not know.
             // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): a long sheet takes two lines
             ",Ann,,Ben,,Cy,\nCards,Bid,Points,Bid,Points,Bid,Points\n4,2,12,0,0,1,11\n3,1,12,2,12,1,22\n2,0,"
             "22,1,23,0,22\n1,1,33,0,33,1,22\n",
             "Kort,Ann,,Ben,,Cy,\n,Stick,Bud,Stick,Bud,Stick,Bud\n4,2,2,1,0,1,1\n3,0,1,2,2,1,1\n2,0,0,1,1,1,"
             "0\n1,1,1,0,0,0,1\n",
             "Cards,Bid,Ann,Bid,Ben,Bid,Cy\n4,2,12,0,0,1,11\n3,1,12,2,12,1,22\n2,0,22,1,23,0,22\n1,1,33,0,33,"
             "1,22\n",
             ",Bids,,,Tricks\nCards,Ann,Ben,Cy,Ann,Ben,Cy\n4,2,0,1,2,1,1\n3,1,2,1,0,2,1\n2,0,1,0,0,1,1\n1,1,"
             "0,1,1,0,0\n",
             // Whether the bid was made, in place of the tricks.
             ",Ann,,,Ben,,,Cy\nCards,Bid,Made,Score,Bid,Made,Score,Bid,Made,Score\n4,2,1,12,0,0,0,1,1,11\n3,"
             "1,0,12,2,1,12,1,1,22\n2,0,1,22,1,1,23,0,0,22\n1,1,1,33,0,1,33,1,0,22\n",
             // Several figures in a cell.
             cards_and_names + "4,✓ 2,✗ 0/1,✓ 1\n3,✗ 1/0,✓ 2,✓ 1\n2,✓ 0,✓ 1,✗ 0/1\n1,✓ 1,✓ 0,✗ 1→0\n",
             cards_and_names + "4,2/12,0/0,1/11\n3,1/12,2/12,1/22\n2,0/22,1/23,0/22\n1,1/33,0/33,1/22\n",
             // Several rows to a round.
             "Cards,,Ann,Ben,Cy\n4,Bid,2,0,1\n4,Score,12,0,11\n3,Bid,1,2,1\n3,Score,0,12,11\n2,Bid,0,1,0\n2,"
             "Score,10,11,0\n1,Bid,1,0,1\n1,Score,11,10,0\n",
             cards_and_names +
                 "4,12,0,11\n,12,0,11\n3,0,12,11\n,12,12,22\n2,10,11,0\n,22,23,22\n1,11,10,0\n,33,33,22\n",
             "Player,Ann,Ben,Cy\nR1 bid,2,0,1\nR1 won,2,1,1\nR2 bid,1,2,1\nR2 won,0,2,1\nR3 bid,0,1,0\nR3 "
             "won,0,1,1\nR4 bid,1,0,1\nR4 won,1,0,0\n",
             // A row for each hand, with no headings, and with no round numbers.
             "1,Ann,2,2\n1,Ben,0,1\n1,Cy,1,1\n2,Ann,1,0\n2,Ben,2,2\n2,Cy,1,1\n3,Ann,0,0\n3,Ben,1,1\n3,Cy,0,"
             "1\n4,Ann,1,1\n4,Ben,0,0\n4,Cy,1,0\n",
             "Cards,Player,Points\n4,Ann,12\n4,Ben,0\n4,Cy,11\n3,Ann,0\n3,Ben,12\n3,Cy,11\n2,Ann,10\n2,Ben,"
             "11\n2,Cy,0\n1,Ann,11\n1,Ben,10\n1,Cy,0\n"})
        check_both_ways(sheet, the_game);
}

TEST_CASE("sums, ranks and unplayed rounds are told by their arithmetic, and noted") {
    const std::vector<std::pair<std::string, int>> sheets{
        {cards_and_names + points_by_cards + "Score,33,33,22\n", 1},
        {cards_and_names + points_by_cards + "Summa,33,33,22\nPlats,1,1,3\n", 2},
        {cards_and_names + replaced(points_by_cards, "\n2,", "\nSubtotal,12,12,22\n2,"), 1},
        {"Ann,Ben,Cy\n12,0,11\n0,12,11\n10,11,0\n11,10,0\n33,33,22\n", 1},
        {cards_and_names + totals_by_cards + "2,0,0,0\n3,0,0,0\n", 1}};
    for (const auto& [sheet, skipped] : sheets) {
        check_both_ways(sheet, the_game);
        const auto notes = notes_on(sheet);
        CHECK(count_of(such<sheet_note::RowSkipped>(notes)) + count_of(such<sheet_note::SumsSkipped>(notes)) +
                  count_of(such<sheet_note::UnplayedSkipped>(notes)) ==
              skipped);
    }
}

TEST_CASE("games are told apart with nothing between them, side by side and one to a row") {
    const std::vector<Numbers> twice{the_game[0], the_game[0]};
    for (const std::string& rounds : {points_by_cards, totals_by_cards, pairs_by_cards})
        check_both_ways(cards_and_names + rounds + rounds, twice);
    check_both_ways(
        "Cards,Ann,Ben,,Cards,Cy,Dee\n4,12,0,,4,11,12\n3,12,12,,3,22,12\n2,22,23,,2,22,22\n1,33,33,,1,22,"
        "33\n",
        {{33, 33}, {22, 33}});
    check_both_ways("Player,2022,2023,Total\nAnn,101,90,191\nBen,88,130,218\nCy,DNP,70,70\n",
                    {{101, 88}, {90, 130, 70}});
    const std::string exported =
        "Started at,Number of rounds,Best player,Ann,Ben,High score\n2025-02-08 "
        "19:30,19,Ben,112,140,140\n2025-02-01 20:00,13,Ann,74,71,74\n";
    check_both_ways(exported, {{112, 140}, {74, 71}});
    CHECK(such<sheet_note::ColumnSkipped>(notes_on(exported)).size() == 2);
    // The names are only repeated, since the running totals go on.
    check_both_ways("Ann,Ben,Cy\n12,0,11\n12,12,22\nAnn,Ben,Cy\n22,23,22\n33,33,22\n", the_game);
}

TEST_CASE("a player may be called what another language calls a column") {
    for (const std::string name : {"Dag", "Ronda", "Mano", "Tour", "Nota", "Bet"}) {
        for (const std::string& sheet : {replaced(cards_and_names, "Cy", name) + totals_by_cards,
                                         "Date,Ann,Ben," + name + "\n2023-12-25,33,33,22\n"}) {
            check_both_ways(sheet, the_game);
            CHECK(game_in(sheet).name_of(cy) == name);
        }
    }
}

TEST_CASE("where the figures cannot decide, the sheet is refused with a question that a layout answers") {
    const auto answered = [](const std::string& sheet, const std::string& more) {
        return totals_of_games(
            sheet, {.layout = must(read_layout(write_layout(read_games(sheet).layout.value()) + more))});
    };
    const std::string penalty = cards_and_names + points_by_cards + "Penalty,-5,0,0\n";
    only<sheet_note::UnclearLine>(problems_in(penalty), 6);
    CHECK(answered(penalty, "penalties = 6") == std::vector<Numbers>{{28, 33, 22}});
    CHECK(answered(penalty, "skip = 6") == the_game);

    const std::string again =
        "Ann,Ben,Cy\n12,0,11\n12,12,22\n22,23,22\n33,33,22\n10,0,0\n21,12,0\n31,12,11\n";
    only<sheet_note::UnclearGameBreak>(problems_in(again), 6);
    CHECK(answered(again, "new_game = 6") == std::vector<Numbers>{the_game[0], {31, 12, 11}});

    CHECK(only<sheet_note::UnclearColumn>(
              problems_in(replaced(cards_and_names, "Cy", "Pot") + totals_by_cards), 0)
              .address == "D1");

    const std::string evenings = "Ann,Ben\n101,88\n90,130\n120,70\n";
    only<sheet_note::PointsOrTotals>(problems_in(evenings), 2);
    CHECK(totals_of_games(evenings, {.scores = ScoresAre::whole_games}) ==
          std::vector<Numbers>{{101, 88}, {90, 130}, {120, 70}});

    only<sheet_note::NoPointsOrTricks>(problems_in(cards_and_names + "2,1 ✓,1 ✗,1 ✓\n1,0 ✓,0 ✗,0 ✓\n"), 0);
    CHECK(only<sheet_note::NoTable>(problems_in("1,2,3\n4,5,6\n"), 0).rows == 2);
    for (const char* list : {"Flour,500\nEggs,3\n", "item,price\nflour,3\neggs,4\n", "a,b,c\n1,2,3\n"})
        CHECK_FALSE(problems_in(list).empty());
}

TEST_CASE("a round is never taken for a caption, a sum or another game without a question") {
    CHECK(such<sheet_note::NotANumber>(
              problems_in("Ann,Ben,Cy\n12,0,11\n12,12,22\n22,23,22\n33,33,22\n43?,(33),22?\n"))
              .size() == 3);
    // The third round happens to be the sum of the first two.
    CHECK(problems_in("Ann,Ben\n1,10\n11,1\n12,11\n0,12\n13,0\n", {.scores = ScoresAre::points})
              .at(0)
              .is_about_layout());
    only<sheet_note::UnclearLine>(
        problems_in(cards_and_names +
                    replaced(points_by_cards, "\n2,", "\nSubtotal,12,12,22\nPenalty,-10,0,0\n2,")),
        5);
    only<sheet_note::UnclearGameBreak>(
        problems_in(cards_and_names + replaced(totals_by_cards, "\n2,", "\n,time,for,tea\n2,")), 5);
    CHECK(totals_of_games(cards_and_names +
                          replaced(totals_by_cards, "\n2,", "\nPot from 2019 carried over\n2,")) == the_game);
    CHECK(totals_of_games(cards_and_names +
                          replaced(totals_by_cards, "\n2,", '\n' + cards_and_names + "\n2,")) == the_game);
}

TEST_CASE("rounds may be numbered from the newest down, or be called games") {
    check_both_ways("Round,Ann,Ben,Cy\n4,33,33,22\n3,22,23,22\n2,12,12,22\n1,12,0,11\n", the_game);
    // Four lines could be very short games. Twelve such lines could not.
    const std::string four = "Spiel,Ann,Ben,Cy\n1,12,0,11\n2,0,12,11\n3,10,11,0\n4,11,10,0\n";
    check_asks<sheet_note::PointsOrTotals>(four);
    CHECK(totals_of_games(four, {.scores = ScoresAre::points}) == the_game);
    check_both_ways(
        four + "5,12,0,11\n6,0,12,11\n7,10,11,0\n8,11,10,0\n9,12,0,11\n10,0,12,11\n11,10,11,0\n12,11,10,0\n",
        {{99, 99, 66}});
    check_both_ways(",Ann,Ben\nEaster 2010,101,88\nEaster 2011,90,130\n", {{101, 88}, {90, 130}});
}

TEST_CASE("what stands beside or below a game is not another game") {
    check_both_ways("Ann,Ben,Cy\n12,0,11\n0,12,11\n10,11,0\n11,10,0\n33,43,22\n", the_game);
    CHECK(totals_of_games(cards_and_names + totals_by_cards +
                          "\nStats,Ann,Ben,Cy\nMade,3,3,2\nBest,12,12,11\n") == the_game);
    CHECK(totals_of_games(
              "Round,Ann,Ben,Cy,,Round,Ann,Ben,Cy\n1,12,0,11,,1,12,0,11\n2,0,12,11,,2,12,12,22\n3,10,11,"
              "0,,3,22,23,22\n4,11,10,0,,4,33,33,22\n") == the_game);
    CHECK(totals_of_games(
              "Round,Ann,Ben,Cy,,Round,Ann,Ben,Cy\n1,12,0,11,,4,33,33,22\n2,12,12,22\n3,22,23,22\n") ==
          the_game);
    for (const std::string& sheet :
         {cards_and_names + totals_by_cards + "2,0,2,1\n",
          std::string("Ann,Ben,Cy\n12,0,11\n12,12,22\n22,23,22\n33,33,22\n\n4,0,4\n")})
        CHECK_MESSAGE(!problems_in(sheet).empty(), sheet);
}

TEST_CASE("a line of sums that the rounds do not give is noted, and can be kept or accounted for") {
    const std::string sheet =
        cards_and_names + "2,2/2=12,1/0=0,0/0=10\n1,0/0=10,1/1=11,1/0=0\nPenalty,-5,0,0\nTotal,17,11,10\n";
    const auto layout_with = [&](const std::string& mark) {
        return must(read_layout(write_layout(read_games(sheet).layout.value()) + mark));
    };
    CHECK(only<sheet_note::SumDiffers>(
              such<sheet_note::SumDiffers>(notes_on(sheet, {.layout = layout_with("skip = 4")})), 5)
              .computed == 22);
    CHECK(totals_of_games(sheet, {.keep_points = true, .layout = layout_with("skip = 4")}) ==
          std::vector<Numbers>{{17, 11, 10}});
    CHECK(totals_of_games(sheet, {.layout = layout_with("penalties = 4")}) ==
          std::vector<Numbers>{{17, 11, 10}});
}

TEST_CASE("a layout that the figures contradict is noted, or refused if it was made for another sheet") {
    const Layout for_totals = read_games(cards_and_names + totals_by_cards).layout.value();
    CHECK(such<sheet_note::LayoutContradicted>(
              notes_on(cards_and_names + points_by_cards, {.layout = for_totals}))
              .size() == 1);
    CHECK(
        such<sheet_note::LayoutContradicted>(problems_in(cards_and_names + points_by_cards,
                                                         {.layout = for_totals, .layout_is_borrowed = true}))
            .size() == 1);
}

TEST_CASE("a layout fits other sheets with more or fewer players, and refuses one of another shape") {
    const SheetOptions options{
        .layout = must(read_layout(
            "[[table]]\ncards = 'A2'\nplayer = ['B1', 'C1', 'D1']\npoints = ['B2', 'C2', 'D2']"))};
    CHECK(totals_of_games("Cards,Ann,Ben\n1,10,0\n2,21,12\n", options) == std::vector<Numbers>{{31, 12}});
    CHECK(totals_of_games("Cards,Ann,Ben,Cy,Dee,Total\n1,1,2,3,4,10\n", options) ==
          std::vector<Numbers>{{1, 2, 3, 4}});
    CHECK(only<sheet_note::LayoutDoesNotFit>(
              problems_in("Easter\n" + cards_and_names + points_by_cards, options), 0)
              .address == "B1");
}

TEST_CASE("a faulty layout is refused with its key and its line") {
    using enum LayoutProblem::Kind;
    const auto problem_with = [](const std::string& toml) {
        const auto layout = read_layout(toml);
        REQUIRE_FALSE(layout);
        return std::tuple(layout.error().kind, layout.error().about, layout.error().line);
    };
    CHECK(problem_with("[[table]]\nbids = 'B2'") == std::tuple(unknown_key, "bids", 2));
    CHECK(problem_with("[[table]]\n\nbid = ['B2', '7']") == std::tuple(bad_value, "bid", 3));
    CHECK(problem_with("[[table]]\nrounds = 'across'\nskip = 4") == std::tuple(bad_value, "skip", 3));
    CHECK(problem_with("[[table]]\nstep = 13") == std::tuple(bad_value, "step", 2));
    CHECK(problem_with("") == std::tuple(no_table, "", 0));

    const auto problems_with = [](const std::string& keys) {
        return problems_in(cards_and_names + points_by_cards,
                           {.layout = must(read_layout("[[table]]\n" + keys))});
    };
    CHECK(
        only<sheet_note::UnevenRole>(problems_with("player = ['B1', 'C1', 'D1']\npoints = 'B2'"), 0).wanted ==
        3);
    CHECK(only<sheet_note::OutsideFirstRound>(
              problems_with("player = ['B1', 'C1']\ncards = 'A2'\npoints = ['B3', 'C3']"), 0)
              .address == "B3");
    CHECK(only<sheet_note::RolesMissing>(problems_with("points = ['B2', 'C2']"), 0).roles ==
          std::vector{Column::player});
}

TEST_CASE("a sheet that nothing was made of can be given its roles cell by cell") {
    const std::string sheet = "Ann,,Ben,\n1,1,0,1\n0,1,0,1\n";
    ReadGames read = read_games(sheet, {.layout = Layout{}, .keeps_cells = true});
    const auto give = [&](CellRange cells, const GivenRole& role) {
        const Layout layout =
            LayoutEditor(read.layout.value(), read.worksheets.at(0), RoundsRun::down).with_role(cells, role);
        read = read_games(sheet, {.layout = layout, .keeps_cells = true});
    };
    give({{0, 0}, {0, 3}}, Column::player);
    give({{0, 0}, {2, 0}}, Column::bid);
    only<sheet_note::NoPointsOrTricks>(read.report.problems, 0);
    give({{2, 3}, {2, 3}}, Column::tricks);
    REQUIRE(read.games.size() == 1);
    CHECK(totals_in(read.games[0].game) == Numbers{11, 0});
}

TEST_CASE("a date is taken from a title or from the file's name") {
    const std::vector<std::pair<std::string, std::string>> titles{
        {"2017.11.23 Oh Heck", "2017-11-23"},
        {"scores_2017_11_23", "2017-11-23"},
        {"game 20171123", "2017-11-23"},
        {"Christmas, 25 December 2024", "2024-12-25"},
        {"Lake house December 25th, 2024", "2024-12-25"},
        {"Ostern 14. März 2021", "2021-03-14"},
        {"Played 25/12/2024", "2024-12-25"},
        {"Club since 1987 - 14/3/2021", "2021-03-14"},
        {"Easter 1998", "1998"}};
    for (const auto& [title, date] : titles) {
        CAPTURE(title);
        CHECK(must(parse_date(must(date_within(title)))).iso() == date);
    }
    for (const char* title : {"Game 2", "Table 12345", "Plans for 2099", "a2001x", "Scores v1.2.10",
                              "Oh Hell since 1987", "© 2015 Forms", "Record: Dad 143 (2019)", "© 2010-2019",
                              "Copyright 1999 – 2005", "Record: 212 Ann 2015; Ben 2018", "Since 14/3/21"})
        CHECK_FALSE(date_within(title));

    const auto started = [](const std::string& sheet) {
        const IncomingGame incoming = read_games(sheet, {}, "2017-11-23.csv").games.at(0);
        return std::pair(must(incoming.record.started).iso(), incoming.date_source);
    };
    CHECK(started(cards_and_names + pairs_by_cards) ==
          std::pair<std::string, std::optional<DateSource>>("2017-11-23", DateSource::file_name));
    CHECK(started("Easter 1998\n" + cards_and_names + pairs_by_cards) ==
          std::pair<std::string, std::optional<DateSource>>("1998", DateSource::title));
    CHECK(started("Date,Ann,Ben\n2001,5,6\n") ==
          std::pair<std::string, std::optional<DateSource>>("2001", std::nullopt));
    const ReadGames either_way = read_games(cards_and_names + pairs_by_cards, {}, "03-04-2020.csv");
    CHECK_FALSE(either_way.games.at(0).record.started);
    CHECK(only<sheet_note::DateBorrowed>(either_way.report.notes, 0).found == "03-04-2020");
}

/// The game above, with these points for its twelve hands.
std::string scored_as(const Numbers& points, const std::string& rules = "") {
    const std::array hands{"2,2", "0,1", "1,1", "1,0", "2,2", "1,1",
                           "0,0", "1,1", "0,1", "1,1", "0,0", "1,0"};
    std::string sheet = "rules,round,player,bid,tricks,points\n";
    for (std::size_t i = 0; i < hands.size(); ++i)
        sheet += rules + ',' + std::to_string(i / 3 + 1) + ',' + std::array{"Ann,", "Ben,", "Cy,"}.at(i % 3) +
                 hands.at(i) + ',' + std::to_string(points.at(i)) + '\n';
    return sheet;
}

TEST_CASE("a scoring that no list has is fitted, and one of the family's comes first") {
    // 7 and three times the bid, or −4.
    const std::string sheet = scored_as({13, -4, 10, -4, 13, 10, 7, 10, -4, 10, 7, -4});
    const Rules ours = house_rules("name = 'Ours'\nscoring.made = '7 + 3*bid'\nscoring.missed = '-4'");
    CHECK(game_in(sheet).rules.scoring == ours.scoring);
    CHECK(totals_in(game_in(sheet)) == Numbers{26, 26, 12});
    CHECK(game_in(sheet, {.saved_rule_sets = [&] { return std::vector{ours}; }}).rules == ours);
}

TEST_CASE("the sheet's points are never replaced without a word") {
    // The last round counts double, which no scoring that we try explains.
    const std::string doubled = scored_as({12, 0, 11, 0, 12, 11, 10, 11, 0, 22, 20, 0});
    CHECK(totals_in(game_in(doubled)) == Numbers{44, 43, 22});
    CHECK(such<sheet_note::RulesNotInferred>(notes_on(doubled)).size() == 1);

    for (const char* rules : {"", "traditional"}) {
        const std::string slip = scored_as({12, 0, 11, 0, 12, 11, 10, 11, 0, 17, 10, 0}, rules);
        CHECK(totals_in(game_in(slip)) == the_game[0]);
        CHECK_FALSE(
            only<sheet_note::ScoreDiffers>(such<sheet_note::ScoreDiffers>(notes_on(slip)), 11).is_kept);
        CHECK(totals_in(game_in(slip, {.keep_points = true})) == Numbers{39, 33, 22});
    }
    // Only the row of totals shows the scoring: Wizard's, and then one that we do not know.
    CHECK(totals_in(game_in(cards_and_names + pairs_by_cards + "Total,80,80,40\n")) == Numbers{80, 80, 40});
    CHECK(totals_in(game_in(cards_and_names + pairs_by_cards + "Total,71,64,-9\n")) == Numbers{71, 64, -9});
}

TEST_CASE("of two columns of bids, the one that explains the points counts") {
    const std::string sheet =
        "round,player,bid,finalBid,tricks,points\n1,Ann,1,1,1,11\n1,Ben,1,1,0,0\n2,Ann,0,2,2,12\n2,Ben,1,1,0,"
        "0\n3,Ann,1,1,1,11\n3,Ben,0,2,2,12\n";
    const Game game = game_in(sheet);
    CHECK(game.rounds.at(1).hand_of(ann)->bid == 2);
    CHECK(totals_in(game) == Numbers{34, 12});
    CHECK(only<sheet_note::ColumnSkipped>(such<sheet_note::ColumnSkipped>(notes_on(sheet)), 0).heading ==
          "bid");
}

}  // namespace

}  // namespace ohhell::test
