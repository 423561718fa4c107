#pragma once

#include <filesystem>
#include <vector>

#include "db/store/database.hpp"

class wxWindow;

namespace ohhell::ui {

/// Shows what the files hold, and adds their games if the user agrees. Returns whether it did. Throws
/// FileError or StoreError.
bool import_files(wxWindow* parent, Database& history, const std::vector<std::filesystem::path>& files);

}  // namespace ohhell::ui
