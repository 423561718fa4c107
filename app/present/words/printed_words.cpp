#include "app/present/words/printed_words.hpp"

#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "model/rules/presets.hpp"
#include "model/text.hpp"

namespace ohhell {

PrintedWords printed_words() {
    const std::vector<std::string> full_names = text::split(
        // TRANSLATORS: twelve words, with one space between them
        tr("January February March April May June July August September October November December"), ' ');
    const auto short_names = short_month_names();
    PrintedWords printed{.no_date = date_text(std::nullopt)};
    for (std::size_t i = 0; i < months_in_year; ++i) {
        for (const std::string& name : {short_names.at(i), full_names.at(i)})
            printed.months.emplace_back(name, i + 1);
    }
    for (const Preset& preset : presets())
        printed.rules.emplace_back(preset.rules.name, tr_preset(preset.rules.name));
    printed.rules.emplace_back(unnamed_rules, tr_preset(unnamed_rules));
    return printed;
}

}  // namespace ohhell
