#pragma once

#include "db/formats/game_file.hpp"
#include "tests/db/sample_games.hpp"

namespace ohhell::test {

struct ReadGames {
    std::vector<IncomingGame> games;
    SheetReport remarks;
};

inline ReadGames read_games(const std::string& bytes, const SheetOptions& options = {}) {
    ReadGames read;
    read.remarks = read_game_bytes(bytes, "sample", options, [&](IncomingGame game) {
                       read.games.push_back(std::move(game));
                   }).remarks;
    return read;
}

inline Game game_in(const std::string& text, const SheetOptions& options = {}) {
    const ReadGames sheet = read_games(text, options);
    REQUIRE_MESSAGE(sheet.remarks.problems.empty(), "line ", sheet.remarks.problems.front().line, ", kind ",
                    sheet.remarks.problems.front().what.index());
    REQUIRE(sheet.games.size() == 1);
    return sheet.games.front().game;
}

inline Numbers totals_in(const Game& game) {
    const Scoreboard board(game);
    Numbers totals;
    for (const Participant who : game.participants()) totals.push_back(board.standing(who).total);
    return totals;
}

inline std::vector<SheetNote> problems_in(const std::string& text, const SheetOptions& options = {}) {
    return read_games(text, options).remarks.problems;
}

inline std::vector<SheetNote> notes_on(const std::string& text, const SheetOptions& options = {}) {
    return read_games(text, options).remarks.notes;
}

/// The one remark, which must be of this kind and about this line.
template <class Kind>
Kind only(const std::vector<SheetNote>& remarks, int line) {
    REQUIRE(remarks.size() == 1);
    CHECK(remarks.front().line == line);
    return as<Kind>(remarks.front().what);
}

/// Those of one kind.
template <class Kind>
std::vector<SheetNote> such(std::vector<SheetNote> remarks) {
    std::erase_if(remarks, [](const SheetNote& remark) { return !is<Kind>(remark.what); });
    return remarks;
}

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
    REQUIRE(text.find(from) != std::string::npos);
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

inline const Numbers sample_totals{31, 12, 21};

}  // namespace ohhell::test
