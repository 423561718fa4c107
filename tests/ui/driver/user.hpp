#pragma once

#include <wx/gdicmn.h>

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "app/session/phone_sharing.hpp"
#include "db/store/games.hpp"
#include "tests/system/temp_folder.hpp"

namespace ohhell::ui {
class MainFrame;
class WindowHost;
}  // namespace ohhell::ui

namespace ohhell::test {

/// Somebody at the real window, on a real history. A control is found by its text or its name, and one that
/// is not there throws. Each action returns when the window has dealt with it.
class User {
public:
    /// With no window yet, so that a test can fill the history first.
    User();
    ~User();
    User(const User&) = delete;
    User& operator=(const User&) = delete;

    /// Starts the program, or starts it again.
    void open();
    void close();
    /// Opens the window on a new game in which the last named deals.
    void start(const Rules& rules, const std::vector<std::string>& players);

    // Like a person, these two pause after a phase has ended, where the next key could be taken for a bounce.
    void type(std::string_view text);
    void press(std::string_view keys);
    /// `nth` counts from 0 among controls that read the same.
    void click(const std::string& control, int nth = 0, int times = 1);
    void double_click(const std::string& control) { click(control, 0, 2); }
    void click_row(const std::string& table, int row, unsigned column = 0);
    /// In the sheet that an import shows: "B3", or "B" for a column, or "3" for a row.
    void click_cell(const std::string& address);
    /// As dropping them on the window would.
    void drop_files(const std::vector<std::filesystem::path>& files);
    /// In the desktop's own dialog for saving or opening a file.
    void choose_file(const std::filesystem::path& file);
    /// Puts any text in a field, as pasting would.
    void fill(const std::string& field, const std::string& text);
    void pick(const std::string& list, const std::string& choice);
    void pick_player(const std::string& picker, const std::string& player);
    /// Drops a button's menu and picks from it.
    void drop(const std::string& button, const std::vector<std::string>& path);
    void click_heading(const std::string& table, unsigned column);
    /// By its label, without the mnemonic and the keys.
    void menu(const std::string& item);

    [[nodiscard]] std::string page() const;
    /// Waits for the words to show anywhere in the front window.
    [[nodiscard]] bool sees(const std::string& words) const;
    [[nodiscard]] bool sees_no(const std::string& words) const;
    [[nodiscard]] std::string reads(const std::string& control) const;
    [[nodiscard]] bool can_use(const std::string& control) const;
    [[nodiscard]] wxRect place_of(const std::string& control) const;
    /// Until GTK has placed and drawn all that is due.
    static void await_frames();
    /// Saves a screenshot under this name if OHHELL_SHOTS names a folder.
    void shot(const std::string& name) const;

    /// A connection of its own, as another window would have.
    [[nodiscard]] Database& history() { return history_; }
    /// As the history holds it.
    [[nodiscard]] Game game(int id = 1) { return load_game(history_, GameId{id}).game(); }
    [[nodiscard]] std::vector<Points> totals(int id = 1);
    [[nodiscard]] const TempFolder& folder() const { return folder_; }
    /// For use on the window's thread.
    [[nodiscard]] ui::MainFrame& frame() const;
    /// For use on the window's thread. It offers only loopback, unless another is put in its place before
    /// open().
    [[nodiscard]] std::unique_ptr<PhoneSharing>& phones() { return phones_; }

private:
    void press_key(std::string_view name, const std::function<void()>& press);
    void pause_between_phases() const;

    std::string last_key_;
    std::chrono::steady_clock::time_point last_key_at_;
    TempFolder folder_;
    Database history_{folder_ / "history.db"};
    std::unique_ptr<PhoneSharing> phones_;
    std::unique_ptr<ui::WindowHost> host_;
};

}  // namespace ohhell::test
