#pragma once

#include <wx/frame.h>
#include <wx/weakref.h>

#include <wx/timer.h>
#include <memory>

#include "app/present/words/message.hpp"
#include "app/session/session.hpp"

namespace ohhell::ui {

class MainFrame;

/// Owns the session and its window. After a restore or a change of language, it closes both and opens them
/// again.
class WindowHost : wxEvtHandler {
public:
    explicit WindowHost(std::filesystem::path history_file);
    ~WindowHost() override;

    /// If the history is damaged, it offers the newest good backup. If it still cannot be used, it says so on
    /// the screen and throws the StoreError.
    void open(const std::optional<GameSetup>& new_game = {});
    /// Null once the user has closed it.
    [[nodiscard]] MainFrame* frame() const;

    // These act once the event in hand is over.

    /// `meanwhile` runs while the history is closed, and what it returns is shown in the new window.

    void reopen(std::function<Message()> meanwhile = {});
    void restore_from(const std::filesystem::path& copy);
    /// For damage that shows only after the history was opened.
    void offer_backup(const StoreError& damage);

private:
    /// The copy, if there is one and the user wants it.
    [[nodiscard]] std::optional<std::filesystem::path> ask_for_backup(const StoreError& damage);

    void reopen_later(const std::function<Message()>& meanwhile);

    std::filesystem::path file_;
    wxTimer later_;
    std::function<Message()> pending_;
    std::unique_ptr<Session> session_;
    wxWeakRef<wxFrame> frame_;
};

}  // namespace ohhell::ui
