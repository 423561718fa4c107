#pragma once

#include <chrono>

#include "app/cli/commands.hpp"
#include "db/formats/sheets/sheet_note.hpp"

namespace ohhell::cli {

/// Throws Refused. The context must outlive the options.
[[nodiscard]] SheetOptions options_of(const ReadingChoice& choice, const Context& context);

/// Prints what there is to say of each file, and throws Refused with `verdict` if any has a problem.
void print_sheet_report(const std::vector<std::string>& files, const std::vector<SheetReport>& reports,
                        std::string (*verdict)(int problems));

/// A percentage on standard error, if that is a terminal and the work lasts.
class TerminalProgress {
public:
    TerminalProgress() = default;
    ~TerminalProgress();
    TerminalProgress(const TerminalProgress&) = delete;
    TerminalProgress& operator=(const TerminalProgress&) = delete;

    [[nodiscard]] Progress progress();

private:
    std::chrono::steady_clock::time_point due_ =
        std::chrono::steady_clock::now() + std::chrono::milliseconds(500);
    bool shown_ = false;
};

}  // namespace ohhell::cli
