// Each turn starts from a sound history. Something befalls the file while the scorer is typing, and
// afterwards every history that took part is compared with what was typed.

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <wx/app.h>
#include <wx/dialog.h>
#include <wx/menu.h>
#include <wx/modalhook.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <thread>
#include <variant>
#include <vector>

#include "app/ui/main_frame.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/window_host.hpp"
#include "app/ui/window_loop.hpp"
#include "db/store/backup/verify.hpp"
#include "db/store/game_list.hpp"
#include "db/store/game_writes.hpp"
#include "db/system/clock.hpp"
#include "model/game/dealing.hpp"
#include "model/rules/presets.hpp"
#include "tests/phones/client.hpp"
#include "tests/soak/soak.hpp"
#include "tests/system/temp_folder.hpp"
#include "tests/ui/driver/desktop.hpp"
#include "tests/ui/driver/eyes.hpp"
#include "tests/ui/driver/fingers.hpp"
#include "tests/ui/driver/gui_thread.hpp"

namespace ohhell::soak {
namespace {

namespace fs = std::filesystem;

enum class Mishap : std::uint8_t { nothing, locked, moved_away, moved_over, copied_over, damaged };

constexpr GameId only_game{1};
constexpr int lock_patience_ms = 20'000;
constexpr std::size_t page_size = 4096;

/// What the scorer has typed in one turn.
struct Typed {
    /// The game that the window showed when the turn began.
    std::string game;
    std::optional<int> penalty{};
    std::optional<int> bid{};
};

/// The bytes of a history with one game, just begun. So all such games have the same id and revision.
std::string new_history(const fs::path& file, int players) {
    {
        std::vector<Name> names;
        for (int seat = 1; seat <= players; ++seat)
            names.push_back(Name::parse(fmt::format("Seat {}", seat)).value());
        Database history(file);
        const Rules& rules = default_preset().rules;
        static_cast<void>(
            start_game(history, rules, open_game(rules, names, participant_at(0)).value(), now()));
    }
    std::string bytes = test::bytes_in(file);
    fs::remove(file);
    return bytes;
}

/// In place, as cp does it.
void write_over(const fs::path& file, const std::string& bytes) {
    std::ofstream(file, std::ios::binary) << bytes;
}

/// A message about an earlier turn's mishap can come late, take a key, and be closed by the next key.
class MessageWatch : public wxModalDialogHook {
public:
    explicit MessageWatch(std::atomic<bool>& message_opened) : message_opened_(message_opened) {}

private:
    int Enter(wxDialog* dialog) override {
        if (ui::from_wx(dialog->GetLabel()) != "Penalty or credit") message_opened_ = true;
        return wxID_NONE;
    }

    std::atomic<bool>& message_opened_;
};

class UnluckyScorer {
public:
    explicit UnluckyScorer(Chance& chance) : chance_(chance) {
        write_over(file_, fresh_history());
        test::on_gui([this] {
            message_watch_.Register();
            host_ = std::make_unique<ui::WindowHost>(file_, *phones_);
            host_->open();
        });
    }
    ~UnluckyScorer() {
        static_cast<void>(test::eventually([this] { return close_front_dialog(); }));
        test::on_gui([this] { host_.reset(); });
    }
    UnluckyScorer(const UnluckyScorer&) = delete;
    UnluckyScorer& operator=(const UnluckyScorer&) = delete;

    void run(int events) {
        int turns = 0;
        for (; events_ < events; ++turns) take_turn();
        fmt::print(
            "{} events in {} turns: the history was locked {} times, moved away {}, replaced {} and damaged "
            "{}.\n",
            events_, turns, mishaps_[Mishap::locked], mishaps_[Mishap::moved_away],
            mishaps_[Mishap::moved_over] + mishaps_[Mishap::copied_over], mishaps_[Mishap::damaged]);
        fmt::print("{} entries were saved, each of them as it was typed.\n", saved_);
    }

private:
    std::string fresh_history() { return new_history(folder_ / "fresh.db", chance_.between(3, 6)); }

    void take_turn() {
        static constexpr std::array all{Mishap::nothing,    Mishap::nothing,    Mishap::locked,
                                        Mishap::moved_away, Mishap::moved_over, Mishap::copied_over,
                                        Mishap::damaged};
        const SavedGame before = await_game();
        const std::size_t entries_before = entries_in(file_).size();
        // A new game before the dealer is to bid, so that every digit is a bid that the rules allow.
        const bool bids_are_used_up = before.game().rounds.front().awaited(Phase::bid) == participant_at(0);
        const Mishap mishap = bids_are_used_up ? Mishap::moved_over : chance_.among(all);

        Typed typed{before.uuid};
        std::string keys;
        if (!bids_are_used_up && !chance_.one_in(4) && open_penalty_form()) {
            typed.penalty = chance_.between(2, 9);
            keys = std::to_string(*typed.penalty) + '\n';
        }
        if (!bids_are_used_up) {
            typed.bid = chance_.between(0, 1);
            keys += std::to_string(*typed.bid);
        }
        const auto keys_before =
            static_cast<std::size_t>(chance_.between(0, std::max(0, count_of(keys) - 1)));
        type(keys.substr(0, keys_before));
        befall(mishap);
        type(keys.substr(keys_before));
        const Tab counting_page = chance_.one_in(2) ? Tab::players : Tab::records;
        if (chance_.one_in(4)) visit_page(chance_.one_in(2) ? counting_page : Tab::history);
        // Long enough for the window's own look at the file, which it takes every second.
        if (chance_.one_in(8)) std::this_thread::sleep_for(std::chrono::milliseconds(1100));
        lock_.reset();
        close_dialogs();

        if (mishap == Mishap::damaged) test::on_gui([this] { put_page_back(); });
        if (mishap == Mishap::moved_away) {
            require(!fs::exists(file_), "no empty history is made in place of one that was moved");
            fs::rename(aside_, file_);
        }
        const int saved = check_saved(file_, typed, entries_before);
        if (mishap == Mishap::moved_over) check_saved(aside_, typed, entries_before);
        if (mishap == Mishap::nothing)
            require(saved == (typed.penalty ? 2 : 1) || was_interrupted_,
                    "with no mishap, all that is typed is saved");
        fs::remove(aside_);
    }

    void befall(Mishap mishap) {
        if (mishap == Mishap::nothing) return;
        ++mishaps_[mishap];
        ++events_;
        // SQLite can promise nothing if the file changes in the middle of a commit, so this waits for the end
        // of one.
        lock_.emplace(file_.string(), SQLite::OPEN_READWRITE, lock_patience_ms);
        lock_->exec(mishap == Mishap::locked && chance_.one_in(2) ? "BEGIN EXCLUSIVE" : "BEGIN IMMEDIATE");
        if (mishap == Mishap::locked) return;
        lock_.reset();
        const std::string other = fresh_history();
        test::on_gui([&] {
            if (mishap == Mishap::moved_away || mishap == Mishap::moved_over) fs::rename(file_, aside_);
            if (mishap == Mishap::moved_over || mishap == Mishap::copied_over) write_over(file_, other);
            if (mishap == Mishap::damaged) zero_a_page();
        });
    }

    void zero_a_page() {
        std::string bytes = test::bytes_in(file_);
        const int pages = static_cast<int>(bytes.size() / page_size);
        zeroed_at_ = static_cast<std::size_t>(chance_.between(0, pages - 1)) * page_size;
        zeroed_page_ = bytes.substr(zeroed_at_, page_size);
        write_over(file_, bytes.replace(zeroed_at_, page_size, page_size, '\0'));
    }

    /// Whatever was saved meanwhile has gone to other pages, so the history should be whole again. A page
    /// that has been written since was a free one.
    void put_page_back() {
        std::string bytes = test::bytes_in(file_);
        if (bytes.substr(zeroed_at_, page_size) == std::string(page_size, '\0'))
            write_over(file_, bytes.replace(zeroed_at_, page_size, zeroed_page_));
    }

    static std::vector<TimedEntry> entries_in(const fs::path& file) {
        Database history(file);
        return load_entries(history, only_game);
    }

    /// Returns how many entries this turn has added to the file.
    int check_saved(const fs::path& file, Typed typed, std::size_t entries_before) {
        Database history(file);
        require(verify(history).sound(), "the history is sound");
        if (load_game(history, only_game).uuid != typed.game) {
            // The window may have turned to this game before the bid was typed. The form was about the other.
            typed.penalty.reset();
            entries_before = 1;
        }
        const std::vector<TimedEntry> entries = load_entries(history, only_game);
        require(entries.size() >= entries_before, "no earlier entry is lost");
        for (std::size_t i = entries_before; i < entries.size(); ++i) {
            const auto* step = std::get_if<Step>(&entries[i].entry);
            require(step != nullptr, "nothing is undone");
            if (const auto* bid = step->find<Enter>()) {
                require(bid->phase == Phase::bid && bid->number == typed.bid, "a saved bid was typed");
                typed.bid.reset();
            } else {
                const auto* penalty = step->find<Event>();
                require(penalty != nullptr && -penalty->amount == typed.penalty, "a saved penalty was typed");
                typed.penalty.reset();
            }
        }
        const int added = static_cast<int>(entries.size() - entries_before);
        saved_ += added;
        return added;
    }

    void type(const std::string& keys) {
        for (const char key : keys) {
            std::this_thread::sleep_for(std::chrono::milliseconds(chance_.between(50, 250)));
            test::fingers::type({&key, 1});
            ++events_;
        }
    }

    /// Leaves the cursor in its Points field. False if a message got in the way.
    bool open_penalty_form() {
        test::on_gui([this] {
            ui::MainFrame& frame = *host_->frame();
            const int item =
                frame.GetMenuBar()->FindMenuItem(ui::to_wx("Table"), ui::to_wx("Penalty or credit…"));
            frame.GetEventHandler()->AddPendingEvent(wxCommandEvent(wxEVT_MENU, item));
        });
        ++events_;
        test::settle();
        require(test::eventually([] {
                    return test::on_gui([] { return test::eyes::is_ready(test::eyes::front_window()); });
                }),
                "the form gets the keyboard");
        type("\t\t");
        test::settle();
        if (test::on_gui([] { return ui::from_wx(test::eyes::front_window()->GetLabel()); }) ==
            "Penalty or credit")
            return true;
        close_dialogs();
        return false;
    }

    void visit_page(Tab tab) {
        test::settle();
        test::post_to_gui([this, tab] {
            if (test::eyes::front_window() == host_->frame()) host_->frame()->turn_to(tab);
        });
        ++events_;
        test::settle();
    }

    /// Returns true if there was none.
    bool close_front_dialog() {
        test::settle();
        return test::on_gui([this] {
            auto* dialog = dynamic_cast<wxDialog*>(test::eyes::front_window());
            if (dialog == nullptr) return true;
            if (const std::string words = test::eyes::page_text();
                words.find("Something went wrong") != std::string::npos)
                bug_ = words;
            // A message about an earlier turn's mishap can come late, and take a key.
            if (ui::from_wx(dialog->GetLabel()) != "Penalty or credit") was_interrupted_ = true;
            dialog->EndModal(wxID_CANCEL);
            return false;
        });
    }

    void close_dialogs() {
        require(test::eventually([this] { return close_front_dialog(); }), "the messages come to an end");
        require(bug_.empty(), "no bug shows, in:\n" + bug_);
        require(test::on_gui([this] { return host_->frame() != nullptr; }), "the window is still there");
    }

    /// Until the Game page has the keyboard, and shows the game as the file holds it.
    SavedGame await_game() {
        Database history(file_);
        SavedGame stored = load_game(history, only_game);
        const auto is_shown = [&] {
            close_dialogs();
            return test::on_gui([&] {
                ui::MainFrame& frame = *host_->frame();
                if (test::eyes::front_window() != &frame) return false;
                frame.turn_to(Tab::game);
                const SavedGame* shown = frame.page().game_in_view();
                return test::eyes::is_ready(&frame) && shown != nullptr && shown->uuid == stored.uuid &&
                       shown->log == stored.log;
            });
        };
        const bool shown = test::eventually(is_shown);
        require(shown, "the window comes to show the game that the history holds, in:\n" +
                           test::on_gui(test::eyes::page_text));
        test::settle();
        was_interrupted_ = false;
        return stored;
    }

    Chance& chance_;
    test::TempFolder folder_;
    fs::path file_ = folder_ / "history.db";
    fs::path aside_ = folder_ / "aside.db";
    std::unique_ptr<PhoneSharing> phones_ = test::loopback_sharing(ui::window_loop());
    std::unique_ptr<ui::WindowHost> host_;
    std::optional<SQLite::Database> lock_;
    std::size_t zeroed_at_ = 0;
    std::string zeroed_page_;
    std::map<Mishap, int> mishaps_;
    /// Whether a message has opened in this turn.
    std::atomic<bool> was_interrupted_ = false;
    MessageWatch message_watch_{was_interrupted_};
    /// The message for an exception that nobody expected.
    std::string bug_;
    int events_ = 0;
    int saved_ = 0;
};

}  // namespace

void type_through_mishaps(int events, Chance& chance) {
    UnluckyScorer(chance).run(events);
}

}  // namespace ohhell::soak
