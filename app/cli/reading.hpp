#pragma once

#include <chrono>

#include "app/cli/commands.hpp"
#include "db/formats/sheets/sheet_note.hpp"

namespace ohhell::cli {

/// Turns the options for reading a sheet into SheetOptions, which must not outlive `context`. Throws Refused.
[[nodiscard]] SheetOptions options_of(const ReadingChoice& choice, const Context& context);

/// Writes the layout, even of a sheet that has problems, so that the user can correct it. Throws Refused or
/// FileError.
void save_layout_if_asked(const ReadingChoice& choice, const std::vector<std::filesystem::path>& sheets,
                          const std::optional<Layout>& layout, const Context& context);

/// Prints each file's notes and problems to standard error. If there are problems, throws Refused with the
/// sentence that `summary` makes from their number.
void print_sheet_report(const std::vector<std::filesystem::path>& files,
                        const std::vector<SheetReport>& reports, std::string (*summary)(int problems));

/// Shows a percentage on standard error, if that is a terminal and the work takes over half a second.
class TerminalProgress {
public:
    TerminalProgress() = default;
    ~TerminalProgress();
    TerminalProgress(const TerminalProgress&) = delete;
    TerminalProgress& operator=(const TerminalProgress&) = delete;

    [[nodiscard]] Progress progress();

private:
    std::chrono::steady_clock::time_point next_update_ =
        std::chrono::steady_clock::now() + std::chrono::milliseconds(500);
    bool shown_ = false;
};

}  // namespace ohhell::cli
