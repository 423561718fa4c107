#include <sys/resource.h>

#include <csignal>
#include <thread>

#include "db/store/game_writes.hpp"
#include "tests/ui/evening.hpp"

namespace ohhell::test {
namespace {

/// No file of this process can grow or be written, as on a full disk.
class FullDisk {
public:
    FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit none{0, usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &none);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &usual_);
        static_cast<void>(std::signal(SIGXFSZ, handler_));
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

private:
    rlimit usual_{};
    sighandler_t handler_;
};

}  // namespace

TEST_CASE_FIXTURE(User, "the real program, killed, resumes at the very entry") {
    const std::string rules = folder().write("three.toml", "[hands]\nlist = [1, 2, 3]");
    const auto run = [&](Strings words, std::string_view keys, const std::function<bool()>& saved) {
        words.insert(words.begin(), {OHHELL_PROGRAM, "--db", history().file()});
        Process program({words});
        REQUIRE(eventually([&] { return fingers::reach(program.id()); }));
        for (std::size_t i = 0; i < keys.size(); ++i) {
            fingers::pause_before_repeat(keys.substr(i));
            fingers::type(keys.substr(i, 1));
        }
        CHECK(eventually(saved));
        CHECK(program.stop(SIGKILL).err.empty());
    };
    run({"new", "--players", "Ann,Ben,Cy", "--rules", rules}, "",
        [&] { return count_games(history()) == 1; });
    // "No bid yet" is not 0.
    CHECK(entered(game(), 1, Phase::bid) == "- - -");
    run({}, sample_keys[0], [&] { return game().rounds_played() == 1; });
    run({}, "2102", [&] { return entered(game(), 2, Phase::tricks) == "- 2 -"; });
    run({}, std::string("00") + sample_keys[2], [&] { return game().finished(); });
    CHECK(totals() == Numbers{31, 12, 21});
}

TEST_CASE_FIXTURE(User, "on a full disk an entry shows as not saved, and can be tried again") {
    start(hands_of("5"), three);
    {
        const FullDisk full;
        type("2");
    }
    CHECK(sees("Not saved: Ann’s bid"));
    CHECK(entered(game(), 1, Phase::bid) == "- - -");
    shot("not-saved");
    click("Try again");
    CHECK(sees("Ben to bid"));
    CHECK(entered(game(), 1, Phase::bid) == "2 - -");
}

TEST_CASE_FIXTURE(User, "a read-only history takes the entry once it can be written") {
    using std::filesystem::perms;
    start(hands_of("5"), three);
    auto obeyed = on_gui([] { return std::make_unique<ObeyPermissions>(); });
    permissions(folder().path(), perms::owner_read | perms::owner_exec);
    type("2");
    permissions(folder().path(), perms::owner_all);
    on_gui([&] { obeyed.reset(); });
    CHECK(sees("The history is read-only"));
    click("Try again");
    CHECK(entered(game(), 1, Phase::bid) == "2 - -");
}

TEST_CASE_FIXTURE(User, "a window follows what another enters, and overwrites none of it") {
    start(hands_of("5"), three);
    SavedGame other = load_game(history(), GameId{1});
    save_bid(history(), other, ann, 3);
    CHECK(sees("Ben to bid"));

    // In one turn of the window's thread, so that it cannot catch up in between.
    on_gui([&] {
        save_bid(history(), other, ben, 1);
        fingers::type("0");
    });
    settle();
    CHECK(entered(game(), 1, Phase::bid).starts_with("3 1"));
}

TEST_CASE_FIXTURE(User, "a form outlives the deletion of its game by another window") {
    start(hands_of("1, 2"), three);
    type(sample_keys[0]);
    click_row("Score sheet", 0);
    set_binned(history(), GameId{1}, true);
    // The window looks for changes every second.
    std::this_thread::sleep_for(std::chrono::milliseconds(1200));
    click("Cancel");
    CHECK(sees("Start the game"));
}

}  // namespace ohhell::test
