#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <cstdlib>
#include <functional>

#include "db/store/game_list.hpp"
#include "tests/db/sample_games.hpp"
#include "tests/system/temp_folder.hpp"

namespace ohhell::test {

using Cause = StoreError::Cause;

/// A place for a history, and another program's view of it.
struct HistoryFile {
    TempFolder folder;
    std::filesystem::path file = folder / "history.db";

    void sql(const std::string& statements) const {
        SQLite::Database(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE).exec(statements);
    }

    /// Every cell of the answer, row after row.
    [[nodiscard]] Numbers ask(const std::string& question) const {
        const SQLite::Database database(file.string());
        SQLite::Statement query(database, question);
        Numbers cells;
        while (query.executeStep()) {
            for (int i = 0; i < query.getColumnCount(); ++i) cells.push_back(query.getColumn(i).getInt());
        }
        return cells;
    }
};

struct OpenHistory : HistoryFile {
    Database history{file};
};

/// Nothing if the work succeeds.
inline std::optional<Cause> failure_of(const std::function<void()>& work) {
    try {
        work();
    } catch (const StoreError& error) {
        return error.cause();
    }
    return std::nullopt;
}

inline Numbers ids_of(const std::vector<GameSummary>& games) {
    Numbers ids;
    for (const GameSummary& game : games) ids.push_back(static_cast<int>(game.id));
    return ids;
}

inline Numbers totals_of(const GameSummary& game) {
    Numbers totals;
    for (const PlayerResult& player : game.players) totals.push_back(player.total);
    return totals;
}

// NOLINTBEGIN(concurrency-mt-unsafe): these tests have one thread
/// Sets an environment variable, or with null removes it, until the end of the scope.
class WithVariable {
public:
    WithVariable(const char* name, const char* value) : name_(name) {
        if (const char* before = std::getenv(name)) before_ = before;
        set_variable(name, value);
    }
    ~WithVariable() { set_variable(name_, before_ ? before_->c_str() : nullptr); }
    WithVariable(const WithVariable&) = delete;
    WithVariable& operator=(const WithVariable&) = delete;

private:
    const char* name_;
    std::optional<std::string> before_;
};
// NOLINTEND(concurrency-mt-unsafe)

}  // namespace ohhell::test
