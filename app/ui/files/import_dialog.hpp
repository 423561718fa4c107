#pragma once

#include <filesystem>
#include <vector>

#include "db/store/database.hpp"

class wxWindow;

namespace ohhell::ui {

/// Previews the games in the files, and imports them if the user agrees. Returns whether it did.
/// Throws FileError or StoreError.
bool import_files(wxWindow* parent, Database& database, const std::vector<std::filesystem::path>& files);

}  // namespace ohhell::ui
