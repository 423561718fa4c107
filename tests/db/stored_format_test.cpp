#include <SQLiteCpp/SQLiteCpp.h>

#include <map>
#include <string>
#include <vector>

#include "db/formats/json/entry_json.hpp"
#include "db/store/schema.hpp"
#include "model/rules/options.hpp"
#include "model/rules/rules_toml.hpp"
#include "model/rules/scoring_key.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/property.hpp"
#include "tests/support/random_play.hpp"

namespace ohhell::test {
namespace {

/// A line for each key of the stored rules, with its choices or its range, and then the names in the log.
std::string stored_names() {
    std::string lines = "\n";
    const Rules rules;
    for_each_option(rules, [&]<class Value>(Option option, const Value& value) {
        lines += option.key;
        if (option.range.most != 0)
            lines += ' ' + std::to_string(option.range.least) + ".." + std::to_string(option.range.most);
        if constexpr (Choice<Value>) {
            for (const auto& spelling : spellings(value)) lines += ' ' + std::string(spelling.word);
        }
        lines += '\n';
    });
    for_each_list(rules, [&]<class Entry>(const char* list, const std::vector<Entry>& /*entries*/) {
        lines += std::string("[[") + list + "]]";
        const Entry entry;
        for_each_field(entry,
                       [&](Option option, const auto& /*value*/) { lines += ' ' + std::string(option.key); });
        lines += '\n';
    });
    for (const std::string& line : stored_entry_names()) lines += line + '\n';
    return lines;
}

constexpr const char* names_in_version_1 =
    R"(
name
note
table.deck
table.decks 1..8
table.suits
table.direction clockwise anticlockwise
table.fewest_players 2..12
table.most_players 2..12
hands.pattern up down up-down down-up
hands.min 1..26
hands.max 1..26
hands.step 1..26
hands.repeat_smallest
hands.repeat_largest
hands.repeat_when_short
hands.list 1..26
hands.forehead none first last all
hands.target 1..100000
trump.method turned fixed cycle named none
trump.suit
trump.cycle
trump.named_by first-bidder highest-bidder dealer
trump.full_deal keep-card no-trump last-card
bidding.hook
bidding.hook_from 1..26
bidding.together
bidding.leads first-bidder highest-bidder dealer
scoring.made
scoring.made_zero
scoring.missed
scoring.too_many
scoring.too_few
scoring.missed_zero
scoring.bonus none always when-made
scoring.streak 0..200
scoring.streak_made -100000..100000
scoring.streak_missed -100000..100000
scoring.streak_from 1..26
scoring.tricks_short 0..26
scoring.lowest_wins
scoring.tie shared most-made extra-hands
joined: name starting_score
seated: clockwise
planned: first rounds
entered: round who call number
bid-withdrawn: round who
trump: round trump
bonus: round who points
closed: round
written: round contents
ended:
event: kind round who other amount note
starting-score: who points
a round: cards dealer hands trump forehead tie_break cut_from closed
a hand: who bid tricks bonus adjustment
call = bid tricks
kind = joined sat-out left came-back swapped dealer-changed redealt replanned adjusted
)"
    "move = open-game enter rest-took-none took-all call-trump give-bonus let-stand write-round end-game "
    "let-bid-stand adjust set-starting-score join sit-out leave come-back swap-seats plan-rounds "
    "change-dealer redeal\n";

/// Version 2 adds a change of rules, and who has left but is still ranked.
std::string names_in_version_2() {
    std::string names = names_in_version_1;
    const auto add = [&](const std::string& after, const char* added) {
        names.insert(names.find(after) + after.size(), added);
    };
    add("seated: clockwise", " still_ranked");
    add("starting-score: who points\n", "rules: toml\n");
    add("replanned adjusted", " rules-changed");
    add("change-dealer redeal", " change-rules");
    return names;
}

/// Version 3 adds calls, parts, tallies, the order of bidding and the end.
std::string names_in_version_3() {
    std::string names = names_in_version_2();
    const auto add = [&](const std::string& after, const char* added) {
        names.insert(names.find(after) + after.size(), added);
    };
    add("hands.repeat_when_short\n", "hands.turn_twice\n");
    add("trump.named_by first-bidder highest-bidder dealer", " second-bidder");
    add("bidding.leads first-bidder highest-bidder dealer",
        " second-bidder\nbidding.first next dealer chosen\nbidding.asked");
    add("always when-made", " in-formula");
    add("most-made extra-hands\n", R"(end.start -100000..100000
end.out
end.rank
[[call]] name label allowed values after bonus
[[tally]] name next per
[[bidding.forbid]] when why
[[scoring.then]] name when points note
[[part]] name note cards times when forehead at_top
)");
    add("rules: toml\n", "called: round who name value\nfirst-bidder: round who\nasked: round left_out\n");
    add("cut_from closed", " first part ends_part");
    add("tricks bonus adjustment", " no_bid calls");
    add("redeal change-rules", " make-call");
    return names;
}

}  // namespace

// If this fails, do not edit a released version's list. Add a step to schema_migrations(), even an empty one,
// and a list for the new version. Earlier releases then say that the history is from a newer Oh Hell.
TEST_CASE("the stored rules and facts change only with the schema's version") {
    const std::map<std::size_t, std::string> names_by_version{
        {1, names_in_version_1}, {2, names_in_version_2()}, {3, names_in_version_3()}};
    REQUIRE(names_by_version.contains(schema_migrations().size()));
    CHECK(stored_names() == names_by_version.at(schema_migrations().size()));
}

TEST_CASE("what release 1.0.0 stored is written again byte for byte") {
    const SQLite::Database released(OHHELL_SOURCE "/tests/db/released/1.0.0.db", SQLite::OPEN_READONLY);
    int entries = 0;
    for (SQLite::Statement row(released, "SELECT entry FROM entries"); row.executeStep(); ++entries) {
        const std::string stored = row.getColumn(0).getString();
        CHECK(entry_to_json(entry_from_json(stored)) == stored);
    }
    CHECK(entries > 0);
    for (SQLite::Statement row(released, "SELECT rules_toml, scoring FROM games"); row.executeStep();) {
        const Rules rules = must(read_stored_rules(row.getColumn(0).getString()));
        CHECK(scoring_key(rules).stored() == row.getColumn(1).getString());
    }
}

TEST_CASE("a step's move is stored in its first fact, and only if the facts do not imply it") {
    Step step{MoveKind::enter, {Enter{round_at(0), ben, Phase::bid, 1}}};
    CHECK(entry_to_json(step) == R"([{"entered":{"round":1,"who":1,"call":"bid","number":1}}])");
    step.move = MoveKind::let_bid_stand;
    CHECK(entry_to_json(step) ==
          R"([{"entered":{"round":1,"who":1,"call":"bid","number":1,"move":"let-bid-stand"}}])");
}

TEST_CASE("every step is read back with its move, and only a move that enters numbers needs it stored") {
    check_property(50, [] {
        const Table table = random_game();
        for (const Entry& entry : table.entries()) {
            const std::string stored = entry_to_json(entry);
            require(entry_from_json(stored) == entry, "the entry is read back equal");
            if (stored.find(R"("move":)") == std::string::npos) continue;
            const MoveKind move = as<Step>(entry).move;
            require(move == MoveKind::rest_took_none || move == MoveKind::took_all ||
                        move == MoveKind::let_bid_stand,
                    "the facts of any other move imply it");
        }
    });
}

TEST_CASE("an entry with a word from a later release is told from a damaged one") {
    const auto reading = [](const char* stored) -> std::string {
        try {
            static_cast<void>(entry_from_json(stored));
            return "read";
        } catch (const NewerLog&) {
            return "newer";
        } catch (const DamagedLog&) {
            return "damaged";
        }
    };
    CHECK(reading(R"([{"teams":{}}])") == "newer");
    CHECK(reading(R"([{"event":{"kind":"paused","round":1}}])") == "newer");
    CHECK(reading(R"([{"closed":{"round":1,"move":"concede"}}])") == "newer");
    CHECK(reading(R"([{"closed":{"round":1,"by":2}}])") == "read");
    CHECK(reading(R"([{"clored":{"round":1}}])") == "damaged");
    CHECK(reading(R"([{"c#@%ed":{"round":1}}])") == "damaged");
    CHECK(reading(R"([{"teams":7}])") == "damaged");
    CHECK(reading(R"([{"teams":{)") == "damaged");
}

}  // namespace ohhell::test
