#pragma once

#include "db/formats/game_file.hpp"
#include "tests/db/sample_games.hpp"

namespace ohhell::test {

struct ReadGames {
    std::vector<IncomingGame> games;
    SheetReport report;
    std::optional<Layout> layout;
    std::vector<WorksheetView> worksheets;
};

inline ReadGames read_games(const std::string& bytes, const SheetOptions& options = {},
                            const std::string& file = "sample") {
    ReadGames read;
    FileContents contents = read_game_bytes(
        bytes, file, options, [&](IncomingGame game) { read.games.push_back(std::move(game)); });
    read.report = std::move(contents.report);
    read.layout = std::move(contents.layout);
    read.worksheets = std::move(contents.worksheets);
    return read;
}

inline Game game_in(const std::string& text, const SheetOptions& options = {}) {
    const ReadGames sheet = read_games(text, options);
    REQUIRE_MESSAGE(sheet.report.problems.empty(), "line ", sheet.report.problems.front().line, ", kind ",
                    sheet.report.problems.front().what.index());
    REQUIRE(sheet.games.size() == 1);
    return sheet.games.front().game;
}

inline Numbers totals_in(const Game& game) {
    const Scoreboard board(game);
    Numbers totals;
    for (const Participant who : game.participants()) totals.push_back(board.standing(who).total);
    return totals;
}

inline std::vector<Numbers> totals_of_games(const std::string& sheet, const SheetOptions& options = {}) {
    const ReadGames read = read_games(sheet, options);
    CHECK_MESSAGE(read.report.problems.empty(), "kind ", read.report.problems.front().what.index());
    std::vector<Numbers> totals;
    for (const IncomingGame& incoming : read.games) totals.push_back(totals_in(incoming.game));
    return totals;
}

inline std::vector<SheetNote> problems_in(const std::string& text, const SheetOptions& options = {}) {
    return read_games(text, options).report.problems;
}

inline std::vector<SheetNote> notes_on(const std::string& text, const SheetOptions& options = {}) {
    return read_games(text, options).report.notes;
}

/// The one note, which must be of this kind and about this line.
template <class Kind>
Kind only(const std::vector<SheetNote>& notes, int line) {
    REQUIRE(notes.size() == 1);
    CHECK(notes.front().line == line);
    return as<Kind>(notes.front().what);
}

/// Those of one kind.
template <class Kind>
std::vector<SheetNote> such(std::vector<SheetNote> notes) {
    std::erase_if(notes, [](const SheetNote& note) { return !is<Kind>(note.what); });
    return notes;
}

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
    REQUIRE(text.find(from) != std::string::npos);
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

inline const Numbers sample_totals{31, 12, 21};

}  // namespace ohhell::test
