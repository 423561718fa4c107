#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <future>
#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>
#include <thread>

#include "db/store/backup/rotation.hpp"
#include "model/rules/rules_toml.hpp"
#include "model/text.hpp"
#include "tests/bench/measure.hpp"
#include "tests/bench/parts.hpp"
#include "tests/bench/screen_watch.hpp"
#include "tests/phones/client.hpp"
#include "tests/ui/driver/desktop.hpp"
#include "tests/ui/driver/fingers.hpp"

namespace ohhell::bench {
namespace {

using namespace std::chrono_literals;
namespace fingers = test::fingers;

/// A program, started and painted.
struct Started {
    std::optional<test::Process> process;
    double milliseconds;

    explicit Started(const std::vector<std::string>& words) {
        std::this_thread::sleep_for(100ms);  // for the last window to leave the screen
        milliseconds = time_to_paint([&] { process.emplace(test::Command{words}); }, 500ms);
        if (!test::eventually([this] { return fingers::reach(process->id()); }))
            throw std::runtime_error(process->err());
    }

    /// The program sets its icon after a second. Waiting keeps that work out of the timings.
    static void await_icon() { std::this_thread::sleep_for(900ms); }

    [[nodiscard]] double megabytes() const {
        std::ifstream status("/proc/" + std::to_string(process->id()) + "/status");
        std::string word;
        double kilobytes = 0;
        while (status >> word && word != "VmRSS:") {
        }
        status >> kilobytes;
        return kilobytes / 1024;
    }
};

/// Adds a game with this many entries to the history, and returns the command that opens the window on it.
std::vector<std::string> program_on(const std::filesystem::path& file, std::size_t entries) {
    Database history(file);
    test::start_playing(history, test::traditional_log(1), entries);
    return {OHHELL_PROGRAM, "--db", file};
}

double time_to_type(const std::string& keys) {
    fingers::pause_before_repeat(keys);
    return time_to_paint([&] { fingers::type(keys); }, 100ms);
}

/// Twelve phones: one keeps score, four have seats, and the others watch, some on the sheet.
class Audience {
public:
    explicit Audience(const std::vector<std::string>& links) {
        constexpr std::array languages{"en", "de", "nl"};
        for (std::size_t i = 0; i < 12; ++i)
            phones_.emplace_back(links.at(i == 11 ? 1 : 0), languages.at(i % 3));
        for (std::size_t i = 0; i < phones_.size(); ++i) {
            version_ = version_in(ask(i, phones_[i].view_request()));
            if (i < 4)
                version_ = version_in(ask(i, phones_[i].tap_request(fmt::format("sit:{}", i), version_)));
        }
    }

    void wait_for_news() {
        waiting_.clear();
        for (std::size_t i = 0; i < phones_.size(); ++i) {
            const char* tab = i == 4 || i == 5 ? "sheet" : "table";
            waiting_.emplace_back(phones_[i].server(),
                                  phones_[i].view_request(fmt::format("&tab={}&seen={}", tab, version_)));
        }
        std::this_thread::sleep_for(20ms);
    }

    /// When the last had the whole of it.
    std::chrono::steady_clock::time_point take_news() {
        std::vector<test::HttpAnswer> answers;
        for (test::HttpCall& call : waiting_) answers.push_back(call.answer());
        const auto arrived = std::chrono::steady_clock::now();
        const int before = version_;
        for (const test::HttpAnswer& answer : answers) version_ = version_in(answer);
        if (version_ <= before) throw std::runtime_error("the phones got no news");
        return arrived;
    }

private:
    static int version_in(const test::HttpAnswer& answer) {
        return nlohmann::json::parse(answer.body).at("version");
    }
    [[nodiscard]] test::HttpAnswer ask(std::size_t phone, const std::string& request) const {
        return test::HttpCall(phones_.at(phone).server(), request).answer();
    }

    std::vector<test::PhoneClient> phones_;
    std::vector<test::HttpCall> waiting_;
    int version_ = 0;
};

constexpr std::size_t half_a_game = 75;

void counting_page(Histories& histories, const std::string& name, const std::string& keys) {
    const std::array commands{program_on(histories.of(10'000), half_a_game),
                              program_on(histories.of(1'000), half_a_game)};
    std::array<Samples, 2> times;
    std::array<Samples, 2> stalls;
    for (std::size_t run = 0; run < 10; ++run) {
        const Started started(commands.at(run % 2));
        Started::await_icon();
        times.at(run % 2).push_back(time_to_paint([&] { fingers::press(keys); }, 1500ms));
        // The page counts again whenever it is turned to. Meanwhile the window must answer.
        static_cast<void>(time_to_paint([] { fingers::press("Control_L+1"); }, 300ms));
        static_cast<void>(time_to_paint([&] { fingers::press(keys); }, 20ms));
        stalls.at(run % 2).push_back(time_to_paint([] { fingers::press("Control_L+1"); }, 20ms));
    }
    report(name + " page, 10,000 games against 1,000", median(times[0]), median(times[1]), "ms", 12);
    report("Turning away while it counts, the same", median(stalls[0]), median(stalls[1]), "ms", 2);
}

}  // namespace

void start_up(Histories& histories) {
    for (const int games : {100, 1'000, 10'000}) {
        const std::array commands{program_on(histories.of(games), half_a_game),
                                  std::vector<std::string>{BARE_WINDOW}};
        std::array<Samples, 2> times;
        std::array<Samples, 2> memory;
        for (std::size_t run = 0; run < 22; ++run) {
            const Started started(commands.at(run % 2));
            times.at(run % 2).push_back(started.milliseconds);
            memory.at(run % 2).push_back(started.megabytes());
        }
        report(fmt::format("Start, {} games", games), median(times[0]), median(times[1]), "ms", 2);
        report(fmt::format("Memory, {} games", games), median(memory[0]), median(memory[1]), "MB", 1.5);
    }
}

void key_to_paint(Histories& histories) {
    std::array<Samples, 2> times;
    for (std::size_t run = 0; run < 4; ++run) {
        const Started started(run % 2 == 0
                                  ? program_on(histories.of(1'000), 0)
                                  : std::vector<std::string>{BARE_WINDOW, histories.folder() / "keys.db"});
        Started::await_icon();
        for (const std::string& keys : test::keys_for(test::traditional_log(1)))
            times.at(run % 2).push_back(time_to_type(keys));
    }
    report("Key to paint, median", median(times[0]), median(times[1]), "ms", 3);
    report("Key to paint, 99th percentile against the baseline's median", percentile(times[0], 99),
           median(times[1]), "ms", 6);
    report("Key to paint, the slowest", std::ranges::max(times[0]), median(times[1]), "ms", 0);
}

void key_to_phones(Histories& histories) {
    Samples to_screen;
    Samples to_phones;
    Samples baseline;
    const std::vector<std::string> game = test::keys_for(test::traditional_log(1));
    for (int run = 0; run < 2; ++run) {
        {
            const Started bare({BARE_WINDOW, histories.folder() / "keys.db"});
            for (const std::string& keys : game) baseline.push_back(time_to_type(keys));
        }
        std::vector<std::string> command = program_on(histories.of(1'000), 0);
        command.insert(command.end(), {"--share", "127.0.0.1:0"});
        const Started started(command);
        Audience audience(text::split(started.process->out(), '\n'));
        Started::await_icon();
        for (const std::string& keys : game) {
            audience.wait_for_news();
            fingers::pause_before_repeat(keys);
            auto arrived = std::async(std::launch::async, [&] { return audience.take_news(); });
            std::chrono::steady_clock::time_point began;
            to_screen.push_back(time_to_paint(
                [&] {
                    began = std::chrono::steady_clock::now();
                    fingers::type(keys);
                },
                100ms));
            to_phones.push_back(std::chrono::duration<double, std::milli>(arrived.get() - began).count());
        }
    }
    report("Key to the last of 12 phones against the laptop's screen, median", median(to_phones),
           median(to_screen), "ms", 2);
    report("Key to paint with 12 phones, median", median(to_screen), median(baseline), "ms", 3);
    report("The same, 99th percentile against the baseline's median", percentile(to_screen, 99),
           median(baseline), "ms", 6);
}

void key_late_in_long_game(Histories& histories) {
    const Rules rules = read_rules(R"(
        part = [{cards = "1..5", times = 20}, {cards = "5..1", times = 20}]
        tally = [{name = "zeros", next = "bid == 0 ? zeros + 1 : 0"}, {name = "misses", next = "misses + 1 - made"},
                 {name = "best", next = "best > points ? best : points", per = "part"}]
        bidding.forbid = [{when = "bid == 0 and zeros >= 3"}]
        scoring.then = [{when = "made and misses % 5 == 0", points = "points + 1"}])",
                                   "Long")
                            .value()
                            .rules;
    const std::vector<TimedEntry> log = test::played_log(rules, 1);
    const std::vector<std::string> keys = test::keys_for(log);
    constexpr std::size_t keys_in_a_round = 8;
    std::array<Samples, 2> times;
    for (std::size_t run = 0; run < 8; ++run) {
        // Round 199, since the last key of round 200 brings the ending.
        const std::size_t first = run % 2 == 0 ? keys.size() - 2 * keys_in_a_round : 0;
        const std::filesystem::path file = histories.folder() / fmt::format("long-{}.db", run);
        {
            Database history(file);
            test::start_playing(history, log, first, rules);
        }
        const Started started({OHHELL_PROGRAM, "--db", file});
        Started::await_icon();
        for (std::size_t i = first; i < first + keys_in_a_round; ++i)
            times.at(run % 2).push_back(time_to_type(keys.at(i)));
    }
    report("Key to paint in round 199 of 200, with tallies, against round 1", median(times[0]),
           median(times[1]), "ms", 2);
}

void key_during_backup(Histories& histories) {
    const std::filesystem::path file = histories.of(10'000);
    const std::vector<std::string> keys = test::keys_for(test::traditional_log(1));
    // The game is played for as long as its backup is being made and checked, and then as far again.
    std::filesystem::remove_all(backup_folder(file));
    Samples during;
    {
        const Started started(program_on(file, 0));
        while (!exists(backup_folder(file))) std::this_thread::sleep_for(5ms);
        while (!noted_as_sound(backup_folder(file)) && during.size() + 1 < keys.size())
            during.push_back(time_to_type(keys.at(during.size())));
    }
    Samples otherwise;
    const Started started(program_on(file, 0));
    Started::await_icon();
    while (otherwise.size() < during.size()) otherwise.push_back(time_to_type(keys.at(otherwise.size())));
    report(
        fmt::format("Key to paint while 10,000 games are backed up and checked, median of {}", during.size()),
        median(during), median(otherwise), "ms", 0);
    report("The same, the slowest", std::ranges::max(during), std::ranges::max(otherwise), "ms", 0);
}

void first_page_of_history(Histories& histories) {
    const std::array commands{program_on(histories.of(10'000), half_a_game),
                              program_on(histories.of(100), half_a_game)};
    std::array<Samples, 2> times;
    for (std::size_t run = 0; run < 14; ++run) {
        const Started started(commands.at(run % 2));
        Started::await_icon();
        times.at(run % 2).push_back(time_to_paint([] { fingers::press("Control_L+2"); }, 500ms));
    }
    report("First page of History, 10,000 games against 100", median(times[0]), median(times[1]), "ms", 1.5);
}

void players_page(Histories& histories) {
    counting_page(histories, "Players", "Control_L+3");
}

void records_page(Histories& histories) {
    counting_page(histories, "Records", "Control_L+4");
}

void ending_and_rematch(Histories& histories) {
    const std::vector<std::string> keys = test::keys_for(test::traditional_log(1));
    std::array<Samples, 2> endings;
    std::array<Samples, 2> rematches;
    for (std::size_t run = 0; run < 14; ++run) {
        const Started started(program_on(histories.of(run % 2 == 0 ? 10'000 : 100), keys.size() - 1));
        Started::await_icon();
        // So short a wait that the records are still being looked up.
        endings.at(run % 2).push_back(time_to_paint([&] { fingers::type(keys.back()); }, 30ms));
        rematches.at(run % 2).push_back(time_to_paint([] { fingers::press("Control_L+r"); }, 100ms));
    }
    report("The ending, 10,000 games against 100", median(endings[0]), median(endings[1]), "ms", 2);
    report("Rematch at once, the same", median(rematches[0]), median(rematches[1]), "ms", 2);
}

}  // namespace ohhell::bench
