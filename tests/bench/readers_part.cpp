#include <xlsxwriter.h>

#include <array>
#include <fstream>
#include <functional>
#include <stdexcept>
#include <string>

#include "tests/bench/measure.hpp"
#include "tests/bench/parts.hpp"
#include "tests/system/process.hpp"

namespace ohhell::bench {
namespace {

struct Sample {
    std::string what;
    std::string ending;
    /// Writes a file with so many rows, or whatever else it repeats.
    std::function<void(const std::filesystem::path&, int)> write;
    int count = 0;
    /// What the refusal says. Empty if the file is accepted.
    std::string refusal{};
};

/// A text in which `repeated` comes so many times, with its number in place of any {0}.
auto repeating(const std::string& start, const std::string& repeated, const std::string& end = {}) {
    return [=](const std::filesystem::path& file, int count) {
        std::ofstream out(file);
        out << start;
        for (int i = 1; i <= count; ++i) out << fmt::format(fmt::runtime(repeated), i);
        out << end;
    };
}

/// A table on paper, and below it a word in this column of each row.
auto workbook_filled_down(lxw_col_t column) {
    return [column](const std::filesystem::path& file, int count) {
        lxw_workbook_options options{};
        options.constant_memory = LXW_TRUE;
        lxw_workbook* book = workbook_new_opt(file.c_str(), &options);
        lxw_worksheet* sheet = workbook_add_worksheet(book, nullptr);
        lxw_row_t row = 0;
        for (const auto& texts :
             {std::array{"round", "Ann", "Ben"}, {"1", "1/1", "1/0"}, {"2", "0/0", "1/2"}}) {
            lxw_col_t place = 0;
            for (const char* text : texts) worksheet_write_string(sheet, row, place++, text, nullptr);
            ++row;
        }
        for (int i = 0; i < count; ++i) worksheet_write_string(sheet, row++, column, "note", nullptr);
        if (workbook_close(book) != LXW_NO_ERROR) throw std::runtime_error("the workbook was not written");
    };
}

struct Cost {
    double milliseconds = 0;
    double megabytes = 0;
};

/// Of the real command, with 2 GB of memory at most.
Cost cost_of_scoring(const Sample& sample, int count, const std::filesystem::path& folder) {
    const auto file = folder / ("sample" + sample.ending);
    sample.write(file, count);
    test::Finished finished;
    const double milliseconds = milliseconds_for([&] {
        finished = test::run_to_end({{"time", "-f", "%M", "prlimit", "--as=2147483648", OHHELL_PROGRAM,
                                      "--db", folder / "none.db", "score", file},
                                     {{"LC_ALL", "C"}, {"XDG_CONFIG_HOME", folder.string()}}});
    });
    if (finished.status != (sample.refusal.empty() ? 0 : 1) ||
        finished.err.find(sample.refusal) == std::string::npos)
        throw std::runtime_error(sample.what + ": " + finished.err);
    const std::size_t last_line = finished.err.rfind('\n', finished.err.size() - 2) + 1;
    return {milliseconds, std::stod(finished.err.substr(last_line)) / 1024};
}

}  // namespace

void reading_odd_files(Histories& histories) {
    const std::string by_hand = "round,cards,player,bid,tricks\n";
    const std::string on_paper = "round,Ann,Ben\n1,1/1,1/0\n2,0/0,1/2\n";
    const std::string bg_stats =
        R"({"games":[{"id":1,"name":"Oh Hell"}],"players":[{"id":1,"name":"Ann"},{"id":2,"name":"Ben"}],"plays":[)";
    const std::string play =
        R"({{"gameRefId":1,"playerScores":[{{"playerRefId":1,"score":5}},{{"playerRefId":2,"score":6}}]}},)";
    const std::vector<Sample> growing{
        {"JSON list of foreign objects", ".json", repeating("[", R"({{"a":{0}}},)", "{}]"), 30'000,
         "neither"},
        {"JSON object with foreign objects", ".json", repeating(R"({"all":[)", R"({{"a":{0}}},)", "{}]}"),
         30'000, "neither"},
        {"BG Stats plays", ".json", repeating(bg_stats, play, "{}]}"), 3'000},
        {"CSV with too many rounds", ".csv", repeating(by_hand, "{0},1,Ann,1,1\n{0},1,Ben,1,0\n"), 10'000,
         "rounds run"},
        {"CSV with one round repeated", ".csv", repeating(by_hand, "1,1,Ann,1,1\n"), 20'000, "Too few"},
        {"CSV with an unclosed quote", ".csv", repeating(by_hand + '"', "{0},1,Ann,1,1\n"), 100'000,
         "never closed"},
        {"Paper layout with too many rounds", ".csv", repeating("round,cards,Ann,Ben\n", "{0},1,1/1,1/0\n"),
         10'000, "rounds run"},
        {"Paper layout, then empty rows", ".csv", repeating(on_paper, std::string(25, ',') + '\n'), 100'000},
        {"Paper layout, then rows of words", ".csv", repeating(on_paper, "some,more,words\n"), 2'000},
        {"xlsx with column 500 filled down", ".xlsx", workbook_filled_down(499), 100'000},
        {"xlsx with the last column filled down", ".xlsx", workbook_filled_down(LXW_COL_MAX - 1), 100'000}};
    for (const Sample& sample : growing) {
        const Cost small = cost_of_scoring(sample, sample.count, histories.folder().path());
        const Cost large = cost_of_scoring(sample, 10 * sample.count, histories.folder().path());
        const std::string what = fmt::format("{}, {} against a tenth", sample.what, 10 * sample.count);
        report(what, large.milliseconds, small.milliseconds, "ms", 12);
        report(what, large.megabytes, small.megabytes, "MB", 12);
    }

    const std::vector<Sample> past_limits{
        {"10,000,000 columns", ".csv", repeating("", "a,"), 10'000'000, "Too many columns"},
        {"3,000,000 rows", ".csv", repeating(on_paper, "{0},1/1,1/0\n"), 3'000'000, "Too many rows"},
        {"20,000,000 JSON values", ".json", repeating(R"({"all":[)", R"({{"a":""}},)", "{}]}"), 10'000'000,
         "too many values"}};
    for (const Sample& sample : past_limits) {
        const Cost cost = cost_of_scoring(sample, sample.count, histories.folder().path());
        report("Refusal of " + sample.what, cost.milliseconds, 5'000, "ms", 1);
        report("Refusal of " + sample.what, cost.megabytes, 2'048, "MB", 1);
    }
}

}  // namespace ohhell::bench
