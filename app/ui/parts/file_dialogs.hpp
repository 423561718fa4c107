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

/// Empty if the user thinks better of it.
[[nodiscard]] std::vector<std::filesystem::path> ask_files_to_open(wxWindow* parent, const std::string& title,
                                                                   const FileKind& kind, bool several);

/// The name gets the kind's ending if it lacks it, and a file that exists is replaced only by consent.
[[nodiscard]] std::optional<std::filesystem::path> ask_file_to_save(wxWindow* parent,
                                                                    const std::string& title,
                                                                    std::string name, const FileKind& kind);

}  // namespace ohhell::ui
