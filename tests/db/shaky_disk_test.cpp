#include "tests/db/shaky_disk.hpp"

#include <doctest/doctest.h>

#include <random>

#include "app/session/import.hpp"
#include "db/store/backup/restore.hpp"
#include "db/store/backup/verify.hpp"
#include "db/store/game_writes.hpp"
#include "db/store/rule_sets.hpp"
#include "db/system/file_error.hpp"
#include "tests/db/history_file.hpp"
#include "tests/db/sample_games.hpp"

namespace ohhell::test {
namespace {

using Path = std::filesystem::path;
/// One commit, from opening the history to closing it.
using Deed = std::function<void(const Path&)>;

/// Opens it as the program would after a crash, and gives all that the deeds change.
std::string recovered(const Path& file) {
    Database history(file);
    REQUIRE(verify(history).sound());
    const SQLite::Database database(file.string());
    std::string all;
    for (const char* rows :
         {"game, number, entry FROM entries", "* FROM game_results", "* FROM round_results", "* FROM players",
          "* FROM rule_sets", "id, binned_at IS NULL FROM games"}) {
        for (SQLite::Statement row(database, std::string("SELECT ") + rows); row.executeStep(); all += '\n') {
            for (int i = 0; i < row.getColumnCount(); ++i) all += row.getColumn(i).getString() + ' ';
        }
    }
    return all;
}

template <class Work>
Deed on_history(const Work& work) {
    return [work](const Path& file) {
        Database history(file);
        work(history);
    };
}

/// A history is made, a game is played with an undo, and then it is tidied, added to and restored.
struct Evening {
    TempFolder folder;
    std::vector<Deed> deeds{on_history([](Database& /*history*/) {})};

    Evening() {
        Table table(house_rules("[hands]\nlist = [1]"), 3);
        table.round("0/0 0/1 0/0");
        table.undo();
        deeds.push_back(on_history([table](Database& history) {
            static_cast<void>(
                start_game(history, table.log().first_rules(), as<Step>(table.entries()[0]), evening));
        }));
        for (const Entry& entry : std::span(table.entries()).subspan(1)) {
            deeds.push_back(on_history([entry](Database& history) {
                SavedGame saved = load_game(history, GameId{1});
                append_entry(history, saved, entry, evening);
            }));
        }
        Database other(folder / "other.db");
        store(other, sample_game());
        const ImportPlan plan{{{folder.write("sheet.csv", sample_sheet)}}};
        deeds.push_back(on_history([](Database& history) { save_rule_set(history, three_hands()); }));
        deeds.push_back(on_history([plan](Database& history) { import_games(history, plan); }));
        deeds.push_back(on_history([](Database& history) { set_binned(history, GameId{1}, true); }));
        deeds.emplace_back([copy = other.file()](const Path& file) { restore(file, copy); });
    }

    /// Hands `test` each deed, with the file as it is before, and the contents before and after.
    void for_each_deed(const std::function<void(const Deed&, const Path&, const std::string&,
                                                const std::string&)>& test) const {
        const Path file = folder / "history.db";
        const Path was = folder / "was.db";
        std::string before;
        for (const Deed& deed : deeds) {
            CAPTURE(&deed - deeds.data());
            if (exists(file)) folder.write(was, bytes_in(file));
            deed(file);
            const std::string after = recovered(file);
            CHECK((after != before || &deed == deeds.data()));
            test(deed, was, std::exchange(before, after), after);
        }
    }
};

struct Trial : HistoryFile {
    explicit Trial(const Path& start) {
        if (exists(start)) copy_file(start, file);
    }
};

std::string after_power_cut(const ShakyDisk& disk, const std::function<bool()>& survives) {
    const HistoryFile left;
    disk.cut_power_into(left.folder.path(), survives);
    return recovered(left.file);
}

}  // namespace

TEST_CASE_FIXTURE(Evening, "whichever write or sync fails, the history is as it was, or the deed is done") {
    bool stays_broken = false;
    SUBCASE("once") {}
    SUBCASE("and all after it, so that nothing can be rolled back") {
        stays_broken = true;
    }
    int failures = 0;
    for_each_deed(
        [&](const Deed& deed, const Path& start, const std::string& before, const std::string& after) {
            for (int failing = 1, changes = 1; failing <= changes; ++failing) {
                CAPTURE(failing);
                const Trial trial(start);
                ShakyDisk disk(trial.file);
                changes = 0;
                disk.allows = [&] {
                    ++changes;
                    return stays_broken ? changes < failing : changes != failing;
                };
                bool done = true;
                try {
                    deed(trial.file);
                } catch (const StoreError& error) {
                    CHECK(error.cause() == Cause::disk_failed);
                    done = false;
                } catch (const FileError&) {
                    done = false;
                }
                failures += done ? 0 : 1;
                changes += changes >= failing ? 1 : 0;
                disk.allows = [] { return true; };
                CHECK(recovered(trial.file) == (done ? after : before));
            }
        });
    MESSAGE(failures, " writes and syncs failed");
    // A commit writes and syncs a journal, then the file, and then deletes the journal.
    CHECK(failures >= 5 * count_of(deeds));
}

TEST_CASE_FIXTURE(Evening, "wherever the power is cut, the history opens at the last commit") {
    std::mt19937 chance(1);
    const std::array<std::function<bool()>, 2> fates{[] { return false; }, [&] { return chance() % 2 == 0; }};
    int cuts = 0;
    for_each_deed(
        [&](const Deed& deed, const Path& start, const std::string& before, const std::string& after) {
            const Trial trial(start);
            ShakyDisk disk(trial.file);
            bool looking = false;
            const auto cut = [&](bool done) {
                looking = true;
                for (const auto& survives : fates) {
                    const std::string found = after_power_cut(disk, survives);
                    CHECK((found == after || (found == before && !done)));
                    ++cuts;
                }
                looking = false;
            };
            disk.allows = [&] {
                if (!looking) cut(false);
                return true;
            };
            deed(trial.file);
            cut(true);
        });
    MESSAGE(cuts, " power cuts");
    CHECK(cuts >= 10 * count_of(deeds));
}

// By SQLite's own documentation, so it shows that the cuts above could find a loss.
TEST_CASE_FIXTURE(HistoryFile, "with SQLite's usual setting, a power cut does lose the last commit") {
    static_cast<void>(recovered(file));
    const ShakyDisk disk(file);
    sql("PRAGMA synchronous = FULL; INSERT INTO rule_sets VALUES ('ours', '')");
    CHECK(after_power_cut(disk, [] { return false; }).empty());
    CHECK(after_power_cut(disk, [] { return true; }) == recovered(file));
    CHECK_FALSE(recovered(file).empty());
}

}  // namespace ohhell::test
