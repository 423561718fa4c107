#include "tests/bench/measure.hpp"
#include "tests/bench/parts.hpp"
#include "tests/ui/driver/desktop.hpp"

int main(int argc, char** argv) {
    using namespace ohhell::bench;
    const std::vector<std::string> wanted(argv + 1, argv + argc);
    const ohhell::test::Desktop desktop;
    Histories histories;
    fmt::print("| What | Measured | Against | Ratio | Limit |\n|---|--:|--:|--:|--:|\n");
    for (const auto& [name, part] : {std::pair{"start", &start_up},
                                     {"save", &saving},
                                     {"key", &key_to_paint},
                                     {"phones", &key_to_phones},
                                     {"long", &key_late_in_long_game},
                                     {"backup", &key_during_backup},
                                     {"history", &first_page_of_history},
                                     {"players", &players_page},
                                     {"records", &records_page},
                                     {"ending", &ending_and_rematch},
                                     {"import", &importing},
                                     {"readers", &reading_odd_files}}) {
        if (wanted.empty() || std::ranges::count(wanted, name) > 0) part(histories);
    }
}
