#include "db/store/available_rules.hpp"

#include <algorithm>

#include "db/store/rule_sets.hpp"

namespace ohhell {

std::vector<Preset> available_rules(Database* history) {
    std::vector<Preset> available = presets();
    if (history != nullptr) {
        for (const Rules& rules : saved_rule_sets(*history))
            available.push_back({rules.name, PresetGroup::own, rules});
    }
    std::ranges::stable_sort(available, {}, &Preset::group);
    return available;
}

std::vector<Preset> own_rules_first(Database& history) {
    std::vector<Preset> available = available_rules(&history);
    std::ranges::stable_partition(available,
                                  [](const Preset& preset) { return preset.group == PresetGroup::own; });
    return available;
}

}  // namespace ohhell
