#pragma once

#include <functional>
#include <string>

#include "db/store/database.hpp"
#include "db/system/progress.hpp"

class wxWindow;

namespace ohhell::ui {

/// Does the work on another thread. If it lasts, a bar and Cancel show over the window. Returns false if it
/// was cancelled, and throws what it throws.
bool with_progress(wxWindow* parent, const std::string& title,
                   const std::function<void(const Progress&)>& work);
/// The same, for work on the history. It gets a connection of its own.
bool with_progress(wxWindow* parent, const std::string& title, Database& history,
                   const std::function<void(Database&, const Progress&)>& work);

}  // namespace ohhell::ui
