#include <string>
#include <vector>

#include "db/store/backup/verify.hpp"
#include "db/store/rule_sets.hpp"
#include "tests/db/history_file.hpp"
#include "tests/db/sample_games.hpp"

namespace ohhell::test {

TEST_CASE_FIXTURE(OpenHistory,
                  "a game with an unknown rule or fact is newer, not damaged, and hides no other") {
    store(history, sample_game());
    store(history, sample_game());
    SUBCASE("a rule") {
        sql("UPDATE games SET rules_toml = rules_toml || 'jokers = 2' WHERE id = 1");
    }
    SUBCASE("a fact") {
        sql(R"(UPDATE entries SET entry = '[{"unheard-of": {}}]' WHERE game = 1 AND number = 2)");
    }
    CHECK(failure_of([&] { static_cast<void>(load_game(history, GameId{1})); }) ==
          StoreError::Cause::newer_game);
    CHECK(load_game(history, GameId{2}).log == sample_game().log());
    const Verdict verdict = verify(history);
    CHECK(verdict.newer_games == std::vector{GameId{1}});
    CHECK_FALSE(verdict.damaged());
    CHECK_FALSE(verdict.sound());
}

TEST_CASE_FIXTURE(OpenHistory, "a rule set with an unknown key is newer, and keeps its name") {
    save_rule_set(history, house_rules("name = 'Ours'"));
    sql("UPDATE rule_sets SET toml = toml || 'jokers = 2'");
    CHECK(saved_rule_sets(history).empty());
    CHECK(failure_of([&] { static_cast<void>(saved_rule_set(history, "Ours")); }) ==
          StoreError::Cause::newer);
    CHECK(free_rules_name(history, "Ours") == "Ours 2");
    CHECK(verify(history).newer_rule_sets == std::vector<std::string>{"ours"});
}

}  // namespace ohhell::test
