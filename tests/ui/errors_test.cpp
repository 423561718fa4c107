#include <SQLiteCpp/SQLiteCpp.h>
#include <wx/app.h>

#include <fstream>
#include <memory>
#include <stdexcept>
#include <string>

#include "app/present/words/message.hpp"
#include "app/session/background_job.hpp"
#include "app/ui/main_frame.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/table.hpp"
#include "app/ui/window_host.hpp"
#include "app/ui/window_loop.hpp"
#include "db/store/backup/backups.hpp"
#include "db/store/game_writes.hpp"
#include "model/game/dealing.hpp"
#include "tests/ui/driver/eyes.hpp"
#include "tests/ui/evening.hpp"

namespace ohhell::test {
namespace {

struct UserInMidGame : User {
    UserInMidGame() { store(history(), sample_game()); }

    void begin() { start(hands_of("5"), three); }

    [[nodiscard]] std::string headline_for(StoreError::Cause cause) {
        return message_for(StoreError(cause, history().file())).headline;
    }
    [[nodiscard]] static std::size_t open_windows() {
        settle();
        return on_gui([] { return wxTopLevelWindows.size(); });
    }
    /// As another program that writes for a long time would.
    [[nodiscard]] SQLite::Database lock_history() {
        constexpr int patience_ms = 10'000;
        SQLite::Database other(history().file().string(), SQLite::OPEN_READWRITE, patience_ms);
        other.exec("BEGIN EXCLUSIVE");
        return other;
    }
    void close_message() {
        // It may have opened only just now.
        type("");
        press("Escape");
    }
    void check_that_play_goes_on() {
        CHECK(open_windows() == 1);
        menu("Game");
        type("2");
        CHECK(sees("Ben to bid"));
        CHECK(entered(game(2), 1, Phase::bid) == "2 - -");
    }

    /// Makes the file too large to be checked when it is opened.
    void pad_history() {
        SQLite::Database(history().file().string(), SQLite::OPEN_READWRITE)
            .exec("CREATE TABLE padding AS SELECT zeroblob(5000000)");
    }
    void zero_first_page_of(const std::string& table) {
        SQLite::Database other(history().file().string());
        const auto size = other.execAndGet("PRAGMA page_size").getInt64();
        const auto page =
            other.execAndGet("SELECT rootpage FROM sqlite_schema WHERE name = '" + table + "'").getInt64();
        std::fstream file(history().file(), std::ios::in | std::ios::out | std::ios::binary);
        file.seekp((page - 1) * size) << std::string(static_cast<std::size_t>(size), '\0');
    }
};

}  // namespace

TEST_CASE_FIXTURE(UserInMidGame,
                  "a history that is locked when Players is opened is reported in the window") {
    begin();
    SUBCASE("the first time") {}
    SUBCASE("a later time, when the counting is all in the background") {
        menu("Players");
        REQUIRE(sees("1 finished game"));
        menu("Game");
    }
    {
        const SQLite::Database lock = lock_history();
        menu("Players");
        CHECK(sees(headline_for(StoreError::Cause::busy)));
    }
    close_message();
    check_that_play_goes_on();
}

TEST_CASE_FIXTURE(UserInMidGame, "a history that is moved away under the window is reported there") {
    begin();
    const std::filesystem::path elsewhere = folder() / "elsewhere.db";
    rename(history().file(), elsewhere);
    menu("Players");
    CHECK(sees(headline_for(StoreError::Cause::cannot_open)));
    CHECK_FALSE(exists(history().file()));
    rename(elsewhere, history().file());
    close_message();
    check_that_play_goes_on();
}

// A large import locks the history for many seconds.
TEST_CASE_FIXTURE(UserInMidGame, "the window outlives a long write by another program as it starts") {
    begin();
    {
        const SQLite::Database lock = lock_history();
        // On a slow machine the first backup may have been made already.
        on_gui([this] { frame().session().backups().back_up_soon(); });
        CHECK(eventually([this] {
            return on_gui([this] {
                       return ui::from_wx(frame().GetTitle());
                   }).find("No backup could be made") != std::string::npos;
        }));
    }
    check_that_play_goes_on();
}

TEST_CASE_FIXTURE(UserInMidGame,
                  "damage that a background job finds in a large history is offered a backup") {
    keep_backup(history(), BackupReason::routine);
    pad_history();
    SUBCASE("the routine backup finds it") {
        zero_first_page_of("padding");
        open();
    }
    SUBCASE("the counting on Players finds it") {
        open();
        zero_first_page_of("game_results");
        menu("Players");
    }
    CHECK(eventually([this] { return !sees_no("The newest good backup has 1 game"); }));
    type("");
    click("Restore");
    REQUIRE(sees("The backup is restored"));
    close_message();
    menu("Players");
    CHECK(sees("1 finished game"));
}

TEST_CASE_FIXTURE(UserInMidGame,
                  "damage that is met while saving is offered a backup, which Enter does not take") {
    keep_backup(history(), BackupReason::routine);
    begin();
    SUBCASE("an entry") {
        zero_first_page_of("entries");
        type("2");
    }
    SUBCASE("a form") {
        menu("Penalty or credit…");
        type("\t\t7");
        zero_first_page_of("entries");
        type("\n");
    }
    CHECK(sees("The newest good backup has"));
    CHECK(open_windows() == 2);
    const std::string damaged = bytes_in(history().file());
    type("");
    press("Return");
    CHECK(open_windows() == 1);
    CHECK((bytes_in(history().file()) == damaged));
}

TEST_CASE_FIXTURE(UserInMidGame, "the window says that its history was replaced, and shows the new one") {
    begin();
    {
        Database other(folder() / "other.db");
        store(other, sample_game());
        const Rules rules = hands_of("3");
        static_cast<void>(
            start_game(other, rules, must(open_game(rules, named({"Dee", "Eli"}), ben)), now()));
    }
    rename(folder() / "other.db", history().file());
    CHECK(sees("The history has been replaced"));
    close_message();
    CHECK(sees("Dee to bid"));
}

TEST_CASE_FIXTURE(UserInMidGame, "a backup with a damaged game is restored only if the user insists") {
    const Backup backup = keep_backup(history(), BackupReason::import);
    SQLite::Database(backup.file.string(), SQLite::OPEN_READWRITE)
        .exec("UPDATE entries SET entry = 'xx' WHERE number = 3");
    begin();
    const auto ask_to_restore = [&] {
        on_gui([&] { frame().host().restore_from(backup.file); });
        REQUIRE(sees("Restore all the same"));
        type("");
    };
    ask_to_restore();
    click("Cancel");
    REQUIRE(sees("Ann to bid"));
    CHECK(count_games(history()) == 2);
    ask_to_restore();
    click("Restore all the same");
    CHECK(sees("The backup is restored"));
    CHECK(count_games(history()) == 1);
}

TEST_CASE_FIXTURE(UserInMidGame, "whatever is thrown, and from wherever, is shown in the window") {
    begin();
    const auto fail = [] { throw std::out_of_range("the thirteenth trick"); };
    std::string words = "the thirteenth trick";
    std::unique_ptr<BackgroundJob> job;
    SUBCASE("from work queued for later") {
        on_gui([&] { frame().CallAfter(fail); });
    }
    SUBCASE("from an event") {
        on_gui([&] {
            frame().Bind(wxEVT_MENU, [fail](wxCommandEvent& /*event*/) { fail(); }, wxID_HIGHEST);
            wxCommandEvent event(wxEVT_MENU, wxID_HIGHEST);
            frame().GetEventHandler()->ProcessEvent(event);
        });
    }
    SUBCASE("from another thread") {
        on_gui([&] {
            job = std::make_unique<BackgroundJob>(ui::window_loop());
            job->start([fail](const Progress& /*progress*/) { fail(); }, [] {});
        });
    }
    SUBCASE("from a table that GTK is drawing, again and again") {
        on_gui([&] {
            const auto cells = [fail](std::size_t /*row*/, std::size_t /*column*/) {
                fail();
                return Text{};
            };
            auto* table = new ui::Table(&frame().page(), "Failing", ui::Table::Kind::sheet, cells);
            table->SetSize(0, 0, 200, 200);
            table->set_shape({.columns = {{{}, 100}}, .pixels = 12, .row_height = 20, .padding = 1});
            table->set_rows(5);
        });
    }
    SUBCASE("what is no standard exception") {
        on_gui([&] { frame().CallAfter([] { throw 13; }); });
        words = "Something went wrong";
    }
    CHECK(sees(words));
    CHECK(open_windows() == 2);
    close_message();
    await_frames();
    CHECK(open_windows() == 1);
    on_gui([&] {
        job.reset();
        delete wxWindow::FindWindowByName(ui::to_wx("Failing"));
    });
    check_that_play_goes_on();
}

TEST_CASE_FIXTURE(UserInMidGame, "errors are shown one at a time, and one that repeats only once") {
    begin();
    const auto report = [](const char* words) {
        on_gui([words] { ui::window_loop().report(std::make_exception_ptr(std::runtime_error(words))); });
    };
    for (int i = 0; i < 20; ++i) report(i % 2 == 0 ? "the first error" : "the second error");
    for (const char* words : {"the first error", "the second error"}) {
        CHECK(sees(words));
        CHECK(open_windows() == 2);
        close_message();
    }
    report("the first error");
    CHECK(open_windows() == 1);

    // Once the user has tried something else, it is news again.
    press("Right");
    report("the first error");
    CHECK(sees("the first error"));
}

}  // namespace ohhell::test
