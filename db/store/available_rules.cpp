#include "db/store/available_rules.hpp"

#include <algorithm>

#include "db/store/rule_sets.hpp"

namespace ohhell {

std::vector<Preset> available_rules(Database* history) {
    std::vector<Preset> shelf = presets();
    if (history != nullptr) {
        for (const Rules& rules : saved_rule_sets(*history))
            shelf.push_back({rules.name, PresetGroup::own, rules});
    }
    std::ranges::stable_sort(shelf, {}, &Preset::group);
    return shelf;
}

}  // namespace ohhell
