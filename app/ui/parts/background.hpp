#pragma once

#include <wx/event.h>

#include <functional>
#include <optional>
#include <thread>

#include "db/store/database.hpp"

namespace ohhell::ui {

/// Does slow work with the history on another thread, so that the window never freezes. Of the jobs asked
/// for while one is running, only the last is done.
class Background : wxEvtHandler {
public:
    /// Runs on the other thread, with a connection of its own, and returns what then to do on the window's.
    /// An exception of either is reported like any other of the window's.
    using Job = std::function<std::function<void()>(Database&)>;

    explicit Background(Database& history) : history_(history) {}
    ~Background() override;

    void run(Job job);

private:
    Database& history_;
    std::thread worker_;
    std::optional<Job> waiting_;
};

}  // namespace ohhell::ui
