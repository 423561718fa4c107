#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include "app/session/export.hpp"
#include "tests/bench/measure.hpp"
#include "tests/bench/parts.hpp"
#include "tests/system/process.hpp"

namespace ohhell::bench {
namespace {

struct Imported {
    double milliseconds = 0;
    double megabytes = 0;
};

/// By the real command, into a new history. GNU time measures its memory apart from this program's.
Imported import_into(const std::filesystem::path& history, const std::filesystem::path& file) {
    remove(history);
    test::Finished finished;
    const double milliseconds = milliseconds_for([&] {
        finished = test::run_to_end({{"time", "-f", "%M", OHHELL_PROGRAM, "--db", history, "import", file}});
    });
    if (finished.status != 0) throw std::runtime_error(finished.err);
    return {milliseconds,
            std::stod(finished.err.substr(finished.err.rfind('\n', finished.err.size() - 2) + 1)) / 1024};
}

/// The rows that an import wrote, from memory into a new history, by prepared statements in one transaction.
double bare_insert(const std::filesystem::path& imported, const std::filesystem::path& file) {
    using Value = std::unique_ptr<sqlite3_value, decltype(&sqlite3_value_free)>;
    struct Rows {
        std::string insert;
        std::vector<Value> values{};
    };
    std::vector<Rows> tables;
    const SQLite::Database from(imported.string());
    for (const std::string table :
         {"players", "games", "entries", "joins", "game_results", "round_results"}) {
        sqlite3_stmt* all = nullptr;
        sqlite3_prepare_v2(from.getHandle(), ("SELECT * FROM " + table).c_str(), -1, &all, nullptr);
        Rows& rows = tables.emplace_back(Rows{"INSERT INTO " + table + " VALUES (?"});
        for (int i = 1; i < sqlite3_column_count(all); ++i) rows.insert += ", ?";
        while (sqlite3_step(all) == SQLITE_ROW) {
            for (int i = 0; i < sqlite3_column_count(all); ++i)
                rows.values.emplace_back(sqlite3_value_dup(sqlite3_column_value(all, i)), sqlite3_value_free);
        }
        sqlite3_finalize(all);
    }

    remove(file);
    Database history(file);
    return milliseconds_for([&] {
        history.write([&](SQLite::Database& to) {
            for (const Rows& rows : tables) {
                sqlite3_stmt* insert = nullptr;
                sqlite3_prepare_v2(to.getHandle(), (rows.insert + ')').c_str(), -1, &insert, nullptr);
                int bound = 0;
                for (const Value& value : rows.values) {
                    sqlite3_bind_value(insert, ++bound, value.get());
                    if (bound < sqlite3_bind_parameter_count(insert)) continue;
                    if (sqlite3_step(insert) != SQLITE_DONE)
                        throw std::runtime_error(sqlite3_errmsg(to.getHandle()));
                    sqlite3_reset(insert);
                    bound = 0;
                }
                sqlite3_finalize(insert);
            }
        });
    });
}

}  // namespace

void importing(Histories& histories) {
    const auto file = histories.folder() / "exported";
    const auto target = histories.folder() / "imported.db";
    for (const auto& [name, format] :
         {std::pair{"CSV", ExportFormat::csv}, {"JSON", ExportFormat::json}, {"xlsx", ExportFormat::xlsx}}) {
        std::vector<Imported> runs;
        for (const int games : {1'000, 10'000}) {
            Database history(histories.of(games));
            export_games(history, file, format);
            runs.push_back(import_into(target, file));
        }
        report(fmt::format("Import of {}, 10,000 games against 1,000", name), runs[1].milliseconds,
               runs[0].milliseconds, "ms", 12);
        report(fmt::format("Import of {}, against a bare insert", name), runs[1].milliseconds,
               bare_insert(target, histories.folder() / "bare-insert.db"), "ms", 8);
        report(fmt::format("Import of {}, memory", name), runs[1].megabytes, 500, "MB", 1);
    }
}

}  // namespace ohhell::bench
