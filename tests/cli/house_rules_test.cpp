#include "db/store/rule_sets.hpp"
#include "tests/cli/terminal.hpp"

namespace ohhell::test {
namespace {

constexpr const char* blind_rules = R"(
[[call]]
name = "blind"
allowed = "not dealer"
[[scoring.then]]
when = "blind and made"
points = "2*points"
[[bidding.forbid]]
when = "bid == cards"
why = "Nobody bids the lot")";

constexpr const char* blind_sheet =
    "round,cards,dealer,player,bid,tricks,Blind\n1,5,Cy,Ann,2,2,x\n1,5,Cy,Ben,2,2,\n1,5,Cy,Cy,2,1,0\n";

Json first_round_of(const Json& result) {
    return result.at("games").at(0).at("rounds").at(0);
}

}  // namespace

TEST_CASE_FIXTURE(Terminal, "a sheet has a column for each call, and JSON a list") {
    home.write("ours.toml", blind_rules);
    home.write("game.csv", blind_sheet);
    const Json round = first_round_of(json({"score", "game.csv", "--rules", "ours.toml"}));
    CHECK(round.at("calls") == Json::parse(R"({"blind": [1, 0, 0]})"));
    CHECK(round.at("points") == Json{24, 12, 0});
    check_says(output({"score", "game.csv", "--rules", "ours.toml"}), {"Round 1: Ann: Blind"});

    CHECK(run({"import", "game.csv", "--rules", "ours.toml"}).status == 0);
    CHECK(run({"export", "out.csv"}).status == 0);
    CHECK(first_round_of(json({"score", "out.csv"})) == round);
}

TEST_CASE_FIXTURE(Terminal, "a call that is not allowed, or a forbidden bid, is a foul") {
    home.write("ours.toml", blind_rules);
    home.write("game.csv",
               "round,cards,dealer,player,bid,tricks,blind\n1,2,Ben,Ann,2,1,\n1,2,Ben,Ben,1,1,1\n");
    check_fails(1, {"score", "game.csv", "--rules", "ours.toml"},
                {"line 2", "Ann may not bid 2: Nobody bids the lot", "line 3", "Ben may not call “Blind”",
                 "--keep-fouls"});
    const Json round = first_round_of(json({"score", "game.csv", "--rules", "ours.toml", "--keep-fouls"}));
    CHECK(round.at("foul") == true);
    CHECK(round.at("points") == Json{0, 22});

    home.write("game.csv", "round,player,bid,tricks,blind\n1,Ann,0,1,maybe\n1,Ben,0,0,2\n");
    check_fails(1, {"score", "game.csv", "--rules", "ours.toml", "--keep-fouls"},
                {"“maybe” under “blind”", "Ben cannot call 2"});
}

TEST_CASE_FIXTURE(Terminal, "a heading that is a call's name and a word for a column is asked about") {
    home.write("ours.toml",
               "call = [{name = 'adjust', values = '0..9'}]\nscoring.then = [{points = 'points - adjust'}]");
    home.write("game.csv", "round,player,bid,tricks,adjust\n1,Ann,1,1,5\n1,Ben,1,0,\n");
    check_fails(1, {"score", "game.csv", "--rules", "ours.toml"}, {"add a column headed “adjustment”"});
    home.write("game.csv", "round,player,bid,tricks,adjust,adjustment\n1,Ann,1,1,5,\n1,Ben,1,0,,\n");
    CHECK(first_round_of(json({"score", "game.csv", "--rules", "ours.toml"})).at("points") == Json{6, 0});
}

TEST_CASE_FIXTURE(Terminal, "a hand played by somebody who is out is a foul") {
    home.write("game.csv",
               "round,player,bid,tricks\n1,Ann,0,3\n1,Ben,0,0\n1,Cy,0,0\n2,Ann,1,1\n2,Ben,1,0\n2,Cy,0,0\n");
    check_fails(1, {"score", "game.csv", "--rules", "fodinha"}, {"line 5", "Ann went out in round 1"});
}

TEST_CASE_FIXTURE(Terminal, "a sheet's parts are those of the whole table, though somebody missed round 1") {
    home.write("ours.toml", "part = [{cards = 1, times = 'players'}, {cards = 2, scoring.made = '50'}]");
    home.write("game.csv",
               "round,player,bid,tricks\n1,Ann,0,1\n1,Ben,0,0\n2,Ann,0,1\n2,Ben,0,0\n2,Cy,0,0\n"
               "3,Ann,0,1\n3,Ben,0,0\n3,Cy,0,0\n4,Ann,0,2\n4,Ben,0,0\n4,Cy,0,0\n");
    const Json rounds = json({"score", "game.csv", "--rules", "ours.toml"}).at("games").at(0).at("rounds");
    CHECK(rounds.at(2).at("points") == Json{0, 10, 10});
    CHECK(rounds.at(3).at("points") == Json{0, 50, 50});
}

TEST_CASE_FIXTURE(Terminal, "a sheet says who bid first as it says who dealt") {
    home.write("ours.toml", "bidding.first = 'chosen'\nscoring.made = 'first ? 50 : 10'");
    for (const auto& [ann_cell, ben_cell] : {std::pair{"Ben", "Ben"}, {"", "x"}}) {
        home.write("game.csv", std::string("round,dealer,first,player,bid,tricks\n1,Cy,") + ann_cell +
                                   ",Ann,0,0\n1,Cy," + ben_cell + ",Ben,2,2\n1,Cy,,Cy,1,0\n");
        const Json round = first_round_of(json({"score", "game.csv", "--rules", "ours.toml"}));
        CHECK(round.at("points") == Json{10, 50, 0});
        CHECK(round.at("first") == "Ben");
    }
}

TEST_CASE_FIXTURE(Terminal, "a sheet that lacks what the formulas need is refused, not guessed at") {
    home.write("game.csv", "round,player,bid,tricks\n1,Ann,0,1\n1,Ben,0,0\n");
    for (const auto& [when, missing] :
         {std::pair{"trump == spades", "Trump has not been entered"}, {"last", "The dealer is not known"}}) {
        home.write("ours.toml", std::string("[[scoring.then]]\npoints = '2*points'\nwhen = '") + when + '\'');
        check_fails(1, {"score", "game.csv", "--rules", "ours.toml"}, {missing});
    }
}

TEST_CASE_FIXTURE(
    Terminal, "a sheet's rounds take their parts by number, and a bid that nobody asked for is pointed out") {
    home.write("ours.toml",
               "part = [{cards = 1}, {name = 'Golden', cards = 2, bidding.asked = '0', scoring.then = "
               "[{points = '20*tricks'}]}]");
    home.write("game.csv", "round,player,bid,tricks\n1,Ann,0,1\n1,Ben,0,0\n2,Ann,,2\n2,Ben,1,1\n");
    const Finished finished = run({"score", "game.csv", "--rules", "ours.toml", "--json"});
    const Json golden = Json::parse(finished.out).at("games").at(0).at("rounds").at(1);
    CHECK(golden.at("points") == Json{40, 20});
    CHECK(golden.at("bids") == Json{nullptr, nullptr});
    CHECK(golden.at("part_name") == "Golden");
    check_says(finished.err, {"do not ask Ben to bid", "2 cards in this round, not 3"});
}

TEST_CASE_FIXTURE(Terminal, "a family's rules keep their name when a later preset has it too") {
    home.write("game.csv", "rules,round,player,bid,tricks\njoker,1,Ann,0,1\njoker,1,Ben,0,0\n");
    CHECK(first_round_of(json({"score", "game.csv"})).at("points") == Json{10, 50});
    std::filesystem::create_directories(history_file.parent_path());
    {
        Database history(history_file);
        save_rule_set(history, house_rules("name = 'Joker'\nscoring.made = '7'"));
    }
    CHECK(first_round_of(json({"score", "game.csv"})).at("points") == Json{0, 7});
    CHECK(first_round_of(json({"score", "game.csv", "--rules", "joker"})).at("points") == Json{0, 7});
}

}  // namespace ohhell::test
