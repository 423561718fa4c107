#include "app/present/special_rounds.hpp"

#include <algorithm>
#include <vector>

#include "app/present/words/tr.hpp"
#include "model/text.hpp"

namespace ohhell {

std::optional<SpecialRound> special_round(const Rules& rules, std::optional<PartNumber> part) {
    const Part* own = find_part(rules, part);
    if (own == nullptr || !is_special(*own)) return std::nullopt;
    std::vector<std::string> names;
    for (const Part& each : rules.parts) {
        if (is_special(each) && std::ranges::count(names, each.name) == 0) names.push_back(each.name);
    }
    static const auto marks = text::characters("★▲■▼☆△□▽");
    const auto place = static_cast<std::size_t>(std::ranges::find(names, own->name) - names.begin());
    const std::size_t lap = place / marks.size();
    return SpecialRound{marks[place % marks.size()] + (lap == 0 ? "" : std::string(lap, '\'')),
                        own->name.empty() ? tr("Special round") : tr_preset(own->name)};
}

}  // namespace ohhell
