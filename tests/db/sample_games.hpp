#pragma once

#include <string>
#include <vector>

#include "db/store/game_writes.hpp"
#include "db/store/games.hpp"
#include "model/game/dealing.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/table.hpp"

namespace ohhell::test {

using Strings = std::vector<std::string>;

/// 2026-03-01T19:30:00Z
inline constexpr Instant evening{1'772'393'400};

constexpr Instant days_later(std::int64_t days) {
    return Instant{static_cast<std::int64_t>(evening) + days * 24 * 60 * 60};
}

inline std::vector<Name> named(const Strings& typed) {
    std::vector<Name> all;
    for (const std::string& each : typed) all.push_back(must(Name::parse(each)));
    return all;
}

inline Rules three_hands() {
    return house_rules("name = 'Three hands'\n[hands]\nlist = [1, 2, 3]");
}

/// Under 10 + bid or 0, Ann scores 10, 10, 11; Ben 0, 12, 0; and Cy 10, 0, 11. So 31, 12 and 21.
inline Table sample_game(const Rules& rules = three_hands()) {
    Table table(rules, 3);
    table.rounds({"0/0 0/1 0/0", "0/0 2/2 1/0", "1/1 0/1 1/1"});
    return table;
}

/// The same game as a score sheet.
inline constexpr const char* sample_sheet = R"(round,cards,dealer,player,bid,tricks
1,1,Cy,Ann,0,0
1,1,Cy,Ben,0,1
1,1,Cy,Cy,0,0
2,2,Ann,Ann,0,0
2,2,Ann,Ben,2,2
2,2,Ann,Cy,1,0
3,3,Ben,Ann,1,1
3,3,Ben,Ben,0,1
3,3,Ben,Cy,1,1
)";

/// Writes the table's whole log, an entry at a time.
inline SavedGame store(Database& history, const Table& table, Instant at = evening) {
    const std::vector<Entry>& entries = table.entries();
    SavedGame saved = start_game(history, table.log().first_rules(), as<Step>(entries.front()), at);
    for (std::size_t i = 1; i < entries.size(); ++i) append_entry(history, saved, entries[i], at);
    return saved;
}

/// A game of three hands with nothing entered. The last named deals.
inline SavedGame seat(Database& history, const Strings& players, Instant at = evening) {
    const Step opening = must(open_game(three_hands(), named(players), participant_at(players.size() - 1)));
    return start_game(history, three_hands(), opening, at);
}

/// Enters a bid in the round in play.
inline void save_bid(Database& history, SavedGame& saved, Participant who, int number) {
    const Enter bid{must(saved.game().current_round()), who, Phase::bid, number};
    append_entry(history, saved, must(referee(saved.game(), bid)), evening);
}

}  // namespace ohhell::test
