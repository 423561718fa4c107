#pragma once

#include <wx/frame.h>
#include <wx/weakref.h>

#include <wx/timer.h>
#include <memory>
#include <vector>

#include "app/present/words/message.hpp"
#include "app/session/phone_sharing.hpp"
#include "app/session/session.hpp"

namespace ohhell::ui {

class MainFrame;

/// Owns the session and its window. After a restore or a change of language, and when another history has
/// taken this one's place, it closes both and opens them again.
class WindowHost : wxEvtHandler {
public:
    /// The phones stay connected while the window is opened again.
    WindowHost(std::filesystem::path history_file, PhoneSharing& phones);
    ~WindowHost() override;

    /// If the history is damaged, it offers the newest good backup. If it still cannot be used, it says so on
    /// the screen and throws the StoreError.
    void open(const std::optional<GameSetup>& new_game = {});
    /// Null once the user has closed it.
    [[nodiscard]] MainFrame* frame() const;

    [[nodiscard]] PhoneSharing& phones() { return phones_; }

    // These act once the event in hand is over.

    /// `meanwhile` runs while the history is closed, and what it returns is shown in the new window.
    void reopen(std::function<Message()> meanwhile = {});
    void restore_from(const std::filesystem::path& copy);
    /// For damage that shows only after the history was opened.
    void offer_backup(const StoreError& damage);

private:
    /// The copy, if there is one and the user wants it.
    [[nodiscard]] std::optional<std::filesystem::path> ask_for_backup(const StoreError& damage);

    /// Restores the copy while the history is closed. If it holds damaged games, the user must insist.
    /// Returns what to tell them, which is empty if they cancelled. Throws StoreError or FileError.
    Message restore_if_wanted(const std::filesystem::path& copy);
    /// Offers a backup, and returns whether one was restored. If not, the user has been told why.
    bool recover_from(const StoreError& damage);
    /// Puts `to_rescue_` into the history that has just been restored. Returns what to tell the user of that.
    std::string rescue_games();
    void watch_session();
    void close_session();
    /// Waits until no form is open.
    void show_damage();

    void reopen_later(const std::function<Message()>& meanwhile);

    std::filesystem::path file_;
    PhoneSharing& phones_;
    wxTimer later_;
    std::function<Message()> pending_;
    wxTimer damage_timer_;
    Message damage_;
    /// The games that were open when the history was found damaged.
    std::vector<GameRecord> to_rescue_;
    std::unique_ptr<Session> session_;
    Subscription watching_for_damage_;
    Subscription watching_for_replacement_;
    wxWeakRef<wxFrame> frame_;
};

}  // namespace ohhell::ui
