#pragma once

#include <memory>

#include <wx/frame.h>
#include <wx/panel.h>

#include <functional>
#include "app/session/session.hpp"

namespace ohhell::ui {

/// A second window, which shows a game to the room and takes no entries. If there is a second screen, it
/// fills that.
class TvWindow : public wxFrame {
public:
    /// This window may be given the keyboard while the scorer is typing for the other, so it has
    /// `pass_key_on`.
    TvWindow(wxFrame* main_window, Session& session, std::function<void(const wxKeyEvent&)> pass_key_on);

    /// Shows this game from now on.
    void follow(std::shared_ptr<LiveGame> game);

private:
    void place_on_screen();
    void on_key(wxKeyEvent& key);

    Session& session_;
    std::function<void(const wxKeyEvent&)> pass_key_on_;
    wxPanel* view_ = nullptr;
};

}  // namespace ohhell::ui
