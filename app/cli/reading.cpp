#include "app/cli/reading.hpp"

#include <algorithm>
#include <iostream>

#include "app/cli/rules_argument.hpp"
#include "app/present/words/sheet_words.hpp"
#include "app/present/words/tr.hpp"
#include "db/system/paths.hpp"
#include "db/system/process.hpp"

namespace ohhell::cli {

SheetOptions options_of(const ReadingChoice& choice, const Context& context) {
    // Look up each name only once, since a file may name its rules for each of thousands of games.
    const auto cache = std::make_shared<std::map<std::string, std::optional<Rules>>>();
    const auto find_saved = [cache, &context](const std::string& name) {
        if (!cache->contains(name)) cache->emplace(name, saved_rules_named(name, context));
        return cache->at(name);
    };
    return {choice.rules ? std::optional(RulesArgument(*choice.rules, context).rules()) : std::nullopt,
            choice.keep_fouls, find_saved, choice.dates, choice.scores};
}

void print_sheet_report(const std::vector<std::filesystem::path>& files,
                        const std::vector<SheetReport>& reports, std::string (*summary)(int problems)) {
    const auto print = [](const std::string& file, const std::vector<SheetNote>& kept, int count) {
        for (const SheetNote& note : kept) std::cerr << sheet_note_text(file, note) << '\n';
        if (count > count_of(kept))
            std::cerr << file << ": " << tr("And {} more.", count - count_of(kept)) << '\n';
    };
    int problems = 0;
    bool has_fouls = false;
    for (std::size_t i = 0; i < files.size(); ++i) {
        print(utf8_of(files[i]), reports[i].notes, reports[i].note_count);
        print(utf8_of(files[i]), reports[i].problems, reports[i].problem_count);
        problems += reports[i].problem_count;
        has_fouls = has_fouls || std::ranges::any_of(reports[i].problems, &SheetNote::is_foul);
    }
    if (problems > 0)
        throw Refused(joined(
            {summary(problems), has_fouls ? tr("To let fouls stand, marked, add --keep-fouls.") : ""}, " "));
}

// Progress goes to std::clog, because PrintableOutput would replace the "\r" in std::cerr.

TerminalProgress::~TerminalProgress() {
    if (shown_) std::clog << "\r     \r";
}

Progress TerminalProgress::progress() {
    if (!standard_error_is_terminal()) return {};
    return Progress([this](double done) {
        if (std::chrono::steady_clock::now() < next_update_) return;
        next_update_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(200);
        shown_ = true;
        std::clog << fmt::format("\r{:3.0f}%", 100 * done);
    });
}

}  // namespace ohhell::cli
