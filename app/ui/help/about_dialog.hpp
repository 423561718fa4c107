#pragma once

#include <filesystem>
#include <string>

class wxWindow;

namespace ohhell::ui {

void show_about(wxWindow* parent, const std::string& game_name, const std::filesystem::path& history);

}  // namespace ohhell::ui
