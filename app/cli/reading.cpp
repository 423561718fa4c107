#include "app/cli/reading.hpp"

#include <algorithm>
#include <iostream>

#include "app/cli/rules_argument.hpp"
#include "app/present/words/layout_words.hpp"
#include "app/present/words/sheet_words.hpp"
#include "app/present/words/tr.hpp"
#include "db/formats/layouts/layout_toml.hpp"
#include "db/system/file_error.hpp"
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
    const auto saved_sets = [&context] {
        std::vector<Rules> own;
        for (Preset& each : rule_sets_on_offer(context)) {
            if (each.group == PresetGroup::own) own.push_back(std::move(each.rules));
        }
        return own;
    };
    SheetOptions options{.keep_fouls = choice.keep_fouls,
                         .find_saved_rules = find_saved,
                         .dates = choice.dates,
                         .scores = choice.scores,
                         .keep_points = choice.keep_points,
                         .saved_rule_sets = saved_sets,
                         .game_names = choice.game_names};
    if (choice.rules) options.rules = RulesArgument(*choice.rules, context).rules();
    if (choice.layout) {
        auto layout = read_layout_file(*choice.layout);
        if (!layout) throw Refused(layout_problem_text(utf8_of(*choice.layout), layout.error()));
        options.layout = std::move(*layout);
    }
    return options;
}

void save_layout_if_asked(const ReadingChoice& choice, const std::vector<std::filesystem::path>& sheets,
                          const std::optional<Layout>& layout, const Context& context) {
    if (!choice.save_layout) return;
    const auto is_target = [&](const std::filesystem::path& file) {
        std::error_code missing;
        return std::filesystem::equivalent(file, *choice.save_layout, missing);
    };
    if (is_target(context.history)) throw FileError(FileError::Cause::is_history, *choice.save_layout);
    if (std::ranges::any_of(sheets, is_target))
        throw Refused(tr("Saving the layout there would overwrite the sheet. Give it another name."));
    if (!layout) throw Refused(tr("Only a spreadsheet has a layout to save."));
    write_layout_file(*choice.save_layout, *layout);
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
    bool needs_layout = false;
    bool has_slips = false;
    const auto is_slip = [](const SheetNote& note) { return note.keeps_differing_figure() == false; };
    for (std::size_t i = 0; i < files.size(); ++i) {
        print(utf8_of(files[i]), reports[i].notes, reports[i].note_count);
        print(utf8_of(files[i]), reports[i].problems, reports[i].problem_count);
        problems += reports[i].problem_count;
        has_fouls = has_fouls || std::ranges::any_of(reports[i].problems, &SheetNote::is_foul);
        needs_layout = needs_layout || std::ranges::any_of(reports[i].problems, &SheetNote::is_about_layout);
        has_slips = has_slips || std::ranges::any_of(reports[i].notes, is_slip);
    }
    if (problems == 0 && has_slips)
        std::cerr << tr("To keep the sheet’s own figures, add --keep-points.") << '\n';
    if (problems == 0) return;
    throw Refused(
        joined({summary(problems), has_fouls ? tr("To let fouls stand, marked, add --keep-fouls.") : "",
                needs_layout ? tr("To say what the cells hold, write the layout with --save-layout FILE, "
                                  "edit it and give it to --layout. Or import the sheet in the window.")
                             : ""},
               " "));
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
