#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ohhell::test {

struct Command {
    /// The program, which is looked for on PATH, and then its arguments.
    std::vector<std::string> words;
    /// Changes to this process's environment. A variable without a value is removed.
    std::map<std::string, std::optional<std::string>> environment{};
    /// Where it runs, if not here.
    std::filesystem::path folder{};
    std::string input{};
};

struct Finished {
    /// As a shell gives it: 127 if the program could not start, and 128 + N after signal N.
    int status = 0;
    std::string out;
    std::string err;
};

[[nodiscard]] Finished run_to_end(const Command& command);
/// No file, not even a temporary one, can grow past `bytes`. Messages go through a pipe, which has no such
/// limit, and so they come back in `out`.
[[nodiscard]] Finished run_with_room(Command command, std::size_t bytes);

/// What a Linux tool prints of a file, also under Wine. `{}` in the words stands for the file.
[[nodiscard]] std::string output_of_tool(std::vector<std::string> words, const std::filesystem::path& file);

[[nodiscard]] inline std::string text_of_pdf(const std::filesystem::path& file) {
    return output_of_tool({"pdftotext", "-layout", "{}", "-"}, file);
}
[[nodiscard]] inline std::string facts_of_pdf(const std::filesystem::path& file) {
    return output_of_tool({"pdfinfo", "{}"}, file);
}

/// An id that no running program has.
[[nodiscard]] unsigned unused_process_id();
/// As `kill -9` would.
void kill_this_process();

}  // namespace ohhell::test
