#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <map>
#include <sstream>
#include <thread>

#include "app/session/export.hpp"
#include "db/store/backup/backups.hpp"
#include "db/store/game_list.hpp"
#include "tests/histories/histories.hpp"
#include "tests/soak/soak.hpp"
#include "tests/system/process.hpp"
#include "tests/ui/driver/desktop.hpp"
#include "tests/ui/driver/fingers.hpp"

namespace ohhell::soak {
namespace {

namespace fs = std::filesystem;
using std::chrono::microseconds;
using Words = std::vector<std::string>;

test::Command command_on(const fs::path& history, Words words) {
    words.insert(words.begin(), {OHHELL_PROGRAM, "--db", history});
    return {words};
}

/// As a user would after a crash. Returns the number of games.
int verified(const fs::path& file) {
    const test::Finished verdict = test::run_to_end(command_on(file, {"verify"}));
    require(verdict.status == 0, file.string() + " is sound: " + verdict.err);
    Database history(file);
    return count_games(history);
}

class Killer {
public:
    explicit Killer(Chance& chance) : chance_(chance) {
        Database large(histories_.of(many));
        export_games(large, sheet_, ExportFormat::csv);
        verified(histories_.of(few));
    }

    void during_play() {
        const fs::path file = histories_.folder() / "played.db";
        if (entered_ == script_.size()) {
            Database history(file);
            script_ = test::traditional_log(static_cast<unsigned>(chance_.between(0, 1'000'000)));
            game_ = test::start_playing(history, script_, 0).id;
            entered_ = 1;
        }
        test::Process window({{"/proc/self/exe", "window", file}});
        chance_.one_in(20) ? wait_up_to(microseconds(300'000)) : type_into(window);
        std::istringstream told(kill("play", window, file));
        std::size_t shown = 0;
        for (std::size_t revision = 0; told >> revision;) shown = revision;

        verified(file);
        Database history(file);
        const std::vector<TimedEntry> stored = load_entries(history, game_);
        require(stored.size() >= std::max(shown, entered_), "every entry that was shown is there");
        require(stored.size() <= script_.size() &&
                    std::ranges::equal(stored, std::span(script_).first(stored.size()), {},
                                       &TimedEntry::entry, &TimedEntry::entry),
                "the entries are those that were typed");
        shown_ += shown > entered_ ? shown - entered_ : 0;
        entered_ = stored.size();
    }

    void during_import() {
        const int games = verified(kill_command({"import", sheet_}));
        require(games == few || games == few + many, "an import is all or nothing");
    }

    void during_restore() {
        const int games = verified(kill_command({"restore", histories_.of(many)}));
        require(games == few || games == many, "a restore is all or nothing");
    }

    void during_backup() {
        const fs::path file = kill_command({"backup", older_copy()});
        require(verified(file) == few, "a backup leaves the history alone");
        const int games = verified(older_copy());
        require(games == many || games == few, "a backup replaces the older one whole or not at all");
    }

    void report() const {
        for (const auto& [what, tally] : tallies_)
            fmt::print("{}: {} kills, {} in the middle of a write\n", what, tally.kills, tally.in_writes);
        fmt::print("{} entries were shown, and all were there. Every history and backup was sound.\n",
                   shown_);
    }

private:
    static constexpr int few = 20;
    static constexpr int many = 100;

    struct Tally {
        int kills = 0;
        int in_writes = 0;
    };

    [[nodiscard]] fs::path scratch() const { return histories_.folder() / "scratch"; }
    [[nodiscard]] fs::path older_copy() const { return scratch() / "copy.db"; }

    void wait_up_to(microseconds most) {
        std::this_thread::sleep_for(microseconds(chance_.between(0, static_cast<int>(most.count()))));
    }

    void type_into(const test::Process& window) {
        require(test::eventually([&] { return test::fingers::reach(window.id()) && !window.out().empty(); }),
                "the window opens: " + window.err());
        const Words keys = test::keys_for(script_);
        const auto end = std::min(keys.size(), entered_ + static_cast<std::size_t>(chance_.between(0, 8)));
        for (std::size_t i = entered_ - 1; i < end; ++i) {
            test::fingers::pause_before_repeat(keys[i]);
            test::fingers::type(keys[i]);
            // The kill follows the last key closely; but the first key must wait for the first paint.
            const bool is_first = i + 1 == entered_;
            wait_up_to(microseconds(is_first ? 80'000 : i + 1 < end ? 40'000 : 8'000));
        }
    }

    /// Returns what it had printed.
    std::string kill(const std::string& what, test::Process& process, const fs::path& history) {
        const test::Finished end = process.stop(SIGKILL);
        require(end.status == 0 || end.status == 128 + SIGKILL,
                what + " runs until it is killed: " + end.err);
        bool in_write = false;
        for (const auto& entry : fs::recursive_directory_iterator(history.parent_path())) {
            const bool own = entry.path().string().starts_with(history.string()) || what == "backup";
            // An earlier kill may have left one too.
            in_write |= own && entry.last_write_time() > last_kill_ &&
                        (entry.path().string().ends_with("-journal") ||
                         entry.path().extension().string().starts_with(".part"));
        }
        last_kill_ = fs::file_time_type::clock::now();
        tallies_[what].kills += end.status == 0 ? 0 : 1;
        tallies_[what].in_writes += in_write ? 1 : 0;
        return end.out;
    }

    fs::path fresh_history() {
        fs::remove_all(scratch());
        fs::create_directory(scratch());
        fs::copy_file(histories_.of(many), older_copy());
        fs::copy_file(histories_.of(few), scratch() / "history.db");
        return scratch() / "history.db";
    }

    /// Runs it on a small history until a kill comes before its end. Returns that history.
    fs::path kill_command(const Words& words) {
        const std::string& what = words.front();
        if (!lengths_.contains(what)) {
            const test::Command whole = command_on(fresh_history(), words);
            const auto began = std::chrono::steady_clock::now();
            require(test::run_to_end(whole).status == 0, what + " works when it is left alone");
            lengths_[what] = duration_cast<microseconds>(std::chrono::steady_clock::now() - began);
        }
        fs::path file;
        for (const int before = tallies_[what].kills; tallies_[what].kills == before;) {
            file = fresh_history();
            test::Process process(command_on(file, words));
            // The first part of a short command is only the loading of libraries.
            if (!chance_.one_in(3)) std::this_thread::sleep_for(lengths_[what] / 2);
            wait_up_to(lengths_[what] / 2);
            kill(what, process, file);
        }
        for (const Backup& backup : list_backups(file))
            require(verified(backup.file) == few, "a backup that has its name is whole");
        return file;
    }

    Chance& chance_;
    test::Histories histories_;
    fs::path sheet_ = histories_.folder() / "sheet.csv";
    std::map<std::string, Tally> tallies_;
    std::map<std::string, microseconds> lengths_;
    fs::file_time_type last_kill_ = fs::file_time_type::min();
    std::vector<TimedEntry> script_;
    GameId game_{};
    std::size_t entered_ = 0;
    std::size_t shown_ = 0;
};

}  // namespace

void kill_at_random(int times, Chance& chance) {
    constexpr std::array turns{&Killer::during_play,   &Killer::during_import, &Killer::during_play,
                               &Killer::during_backup, &Killer::during_play,   &Killer::during_import,
                               &Killer::during_play,   &Killer::during_backup, &Killer::during_play,
                               &Killer::during_restore};
    Killer killer(chance);
    for (int i = 0; i < times; ++i) (killer.*turns.at(static_cast<std::size_t>(i) % turns.size()))();
    killer.report();
}

}  // namespace ohhell::soak
