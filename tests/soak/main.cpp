#include <iostream>
#include <vector>

#include "model/text.hpp"
#include "tests/soak/soak.hpp"
#include "tests/ui/driver/desktop.hpp"
#include "tests/ui/driver/gui_thread.hpp"

int main(int argc, char** argv) {
    using namespace ohhell;
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() == 2 && words[0] == "window") {
        soak::run_telling_window(words[1]);
        return 0;
    }
    const auto count = words.size() == 3 ? text::whole_number(words[1]) : std::nullopt;
    const auto seed = count ? text::whole_number(words[2]) : std::nullopt;
    if (!seed || (words[0] != "kills" && words[0] != "monkey" && words[0] != "mishaps")) {
        std::cerr << "Usage: soak kills|monkey|mishaps COUNT SEED\n";
        return 2;
    }
    const test::Desktop desktop;
    soak::Chance chance(static_cast<unsigned>(*seed));
    const auto run = [&] {
        try {
            if (words[0] == "kills") soak::kill_at_random(*count, chance);
            if (words[0] == "monkey") soak::press_at_random(*count, chance);
            if (words[0] == "mishaps") soak::type_through_mishaps(*count, chance);
            return 0;
        } catch (const std::runtime_error& error) {
            std::cerr << error.what() << '\n';
            return 1;
        }
    };
    return words[0] == "kills" ? run() : test::run_beside_gui(run);
}
