#include <algorithm>
#include <set>

#include "app/present/listed_names.hpp"
#include "app/present/name_fitting.hpp"
#include "app/present/player_names.hpp"
#include "model/text.hpp"
#include "tests/db/sample_games.hpp"
#include "tests/support/property.hpp"

namespace ohhell::test {
namespace {

std::vector<PlayerNames> names_at(const Strings& table, const Strings& short_names = {}) {
    std::vector<Player> players;
    for (const Name& name : named(table)) players.push_back({name});
    std::vector<std::optional<Name>> chosen;
    for (const std::string& name : short_names)
        chosen.push_back(name.empty() ? std::nullopt : std::optional(named({name}).front()));
    return table_names(players, chosen);
}

Strings all_of_kind(const std::vector<PlayerNames>& names, std::string PlayerNames::* kind) {
    Strings all;
    for (const PlayerNames& name : names) all.push_back(name.*kind);
    return all;
}

/// Each letter is as wide as it is high.
FittedNames fitted_into(double width, const Strings& table) {
    return fit_names(names_at(table),
                     {.width = width, .one_line_size = 20, .two_line_size = 15, .least_size = 10},
                     [](const std::string& line) { return static_cast<double>(text::length(line)); });
}

bool all_differ(const Strings& names) {
    std::set<std::string> keys;
    for (const std::string& name : names) keys.insert(text::fold(name));
    return keys.size() == names.size();
}

TEST_CASE("a short name is as little of the name as tells the table apart") {
    const auto names =
        names_at({"Aunt Wilhelmina", "Aunt Winifred", "Chris", "Chris Miller", "Grandma Josephine"});
    CHECK(all_of_kind(names, &PlayerNames::brief) ==
          Strings{"Aunt Wil", "Aunt Win", "Chris", "Chris M", "Grandma"});
    CHECK(all_of_kind(names, &PlayerNames::initials) == Strings{"Wl", "Wn", "Ch", "CM", "Gr"});
}

TEST_CASE("a short name is still a name") {
    CHECK(all_of_kind(names_at({"Great-Uncle Bartholomew", "Little Evangeline", "Anne-Marie Delacroix",
                                "Chris Miller", "Chris Millar"}),
                      &PlayerNames::brief) ==
          Strings{"Great-Uncle", "Evangeline", "Anne-Marie", "Chris Miller", "Chris Millar"});
}

TEST_CASE("the family's short name is used, unless it is somebody else's name") {
    CHECK(all_of_kind(names_at({"Grandma Josephine", "Jo March", "Benjamin"}, {"Jo", "", "Ben"}),
                      &PlayerNames::brief) == Strings{"Jo", "Jo M", "Ben"});
    CHECK(all_of_kind(names_at({"Grandma Josephine", "jo"}, {"Jo", ""}), &PlayerNames::brief) ==
          Strings{"Grandma", "jo"});
}

TEST_CASE("a name takes two lines before it is shortened, and a row has one size") {
    const Strings table{"Grandma Josephine", "Mum", "Anne-Marie"};
    CHECK(fitted_into(340, table).texts == table);
    CHECK(fitted_into(340, table).size == 20);
    CHECK(fitted_into(108, table).texts == Strings{"Grandma\nJosephine", "Mum", "Anne-\nMarie"});
    CHECK(fitted_into(108, table).size == 12);
    CHECK(fitted_into(70, table).texts == Strings{"Grandma", "Mum", "Anne-\nMarie"});
    CHECK(fitted_into(50, table).texts == Strings{"Gran.", "Mum", "Anne-\nMarie"});
    CHECK(fitted_into(30, table).texts == Strings{"Gr", "Mu", "An"});
    CHECK(fitted_into(30, table).are_initials);
}

TEST_CASE("short names, initials and fitted names never collide") {
    // Few and alike, so that most tables have names that are hard to tell apart.
    const Strings words{"Aunt", "aunt", "A", "Al",    "Ali", "Wil",  "Win",
                        "W",    "A1",   "1", "Émile", "李",  "李明", "Jo-Ann"};
    const auto random_name = [&] {
        std::string name = pick_from(words);
        for (int more = pick(0, 2); more > 0; --more) name += ' ' + pick_from(words);
        return name;
    };
    check_property(500, [&] {
        Strings table;
        Strings chosen;
        for (int tries = pick(2, limits::max_players); tries > 0; --tries) {
            table.push_back(random_name());
            if (!all_differ(table)) table.pop_back();
        }
        while (chosen.size() < table.size()) chosen.push_back(one_in(3) ? pick_from(words) : "");
        const std::vector<PlayerNames> names = names_at(table, chosen);
        require(all_differ(all_of_kind(names, &PlayerNames::brief)), "the short names differ");
        require(all_differ(all_of_kind(names, &PlayerNames::initials)), "the initials differ");
        for (const PlayerNames& name : names) {
            Strings others = table;
            std::ranges::replace(others, name.whole, name.brief);
            require(all_differ(others), "a short name is nobody else's whole name");
        }
        require(all_differ(fitted_into(pick(20, 150), table).texts), "the fitted names differ");
    });
}

TEST_CASE("a list of games has shorter and shorter ways to name a tie, and none cuts a name") {
    const std::vector<Name> table = named({"Aunt Wilhelmina", "Grandma Josephine", "Dad"});
    GameSummary game;
    game.finished = true;
    game.players = {{table[0], 40, 1}, {table[1], 40, 1, named({"Jo"}).front()}, {table[2], 12, 3}};
    CHECK(ways_to_list_winners(game) == Strings{"Aunt\u00A0Wilhelmina and Grandma\u00A0Josephine 40",
                                                "Aunt and Jo 40", "2 winners with 40"});
    CHECK(ways_to_list_players(game).at(1) == "Aunt, Jo, Dad");
    CHECK(ways_to_list_players(game).at(2) == "Aunt and 2 more");
    CHECK(ways_to_list_players(game).back() == "3 players");
}

}  // namespace
}  // namespace ohhell::test
