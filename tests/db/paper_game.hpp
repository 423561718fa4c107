#pragma once

#include "model/text.hpp"
#include "tests/db/read_games.hpp"

namespace ohhell::test {

// One game, of 4 down to 1 cards, in which a bid made scores 10 and the bid:
//
//     cards  Ann   Ben   Cy
//       4    2/2   0/1   1/1
//       3    1/0   2/2   1/1
//       2    0/0   1/1   0/1
//       1    1/1   0/0   1/0
inline const std::vector<Numbers> the_game{{33, 33, 22}};
inline const std::string points_by_cards = "4,12,0,11\n3,0,12,11\n2,10,11,0\n1,11,10,0\n";
inline const std::string totals_by_cards = "4,12,0,11\n3,12,12,22\n2,22,23,22\n1,33,33,22\n";
inline const std::string pairs_by_cards = "4,2/2,0/1,1/1\n3,1/0,2/2,1/1\n2,0/0,1/1,0/1\n1,1/1,0/0,1/0\n";
inline const std::string cards_and_names = "Cards,Ann,Ben,Cy\n";

inline std::string turned(const std::string& sheet) {
    std::vector<Strings> rows;
    for (const std::string& line : text::split(sheet, '\n')) rows.push_back(text::split(line, ','));
    std::string across;
    for (std::size_t column = 0; column < std::ranges::max(rows, {}, &Strings::size).size(); ++column) {
        for (const Strings& row : rows) across += (column < row.size() ? row[column] : "") + ',';
        across += '\n';
    }
    return across;
}

inline void check_both_ways(const std::string& sheet, const std::vector<Numbers>& totals) {
    CAPTURE(sheet);
    CHECK(totals_of_games(sheet) == totals);
    CHECK(totals_of_games(turned(sheet)) == totals);
}

/// A question about a whole table or a column has no line.
template <class Question>
void check_asks(const std::string& sheet, std::optional<int> line = {}) {
    CAPTURE(sheet);
    const std::vector<SheetNote> questions = such<Question>(problems_in(sheet));
    REQUIRE_FALSE(questions.empty());
    if (line) CHECK(questions.front().line == *line);
}

}  // namespace ohhell::test
