#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

class wxWindow;

namespace ohhell::ui {

struct FileKind {
    std::string name;
    /// With the dot. A file that is saved takes the first.
    std::vector<std::string> endings;
};

/// Returns no files if the user cancels.
[[nodiscard]] std::vector<std::filesystem::path> ask_files_to_open(wxWindow* parent, const std::string& title,
                                                                   const FileKind& kind, bool several);

/// Adds the kind's ending to a name that lacks it, and asks before choosing a file that exists.
[[nodiscard]] std::optional<std::filesystem::path> ask_file_to_save(wxWindow* parent,
                                                                    const std::string& title,
                                                                    std::string name, const FileKind& kind);

}  // namespace ohhell::ui
