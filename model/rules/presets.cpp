#include "model/rules/presets.hpp"

#include <algorithm>
#include <stdexcept>

#include "model/rules/rules_toml.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

std::vector<Preset> read_presets() {
    std::vector<Preset> read;
    const BaseFinder among_those_read =
        [&](const std::optional<std::string>& id) -> tl::expected<Rules, RulesProblemKind> {
        if (!id) return Rules{};
        const auto base = std::ranges::find(read, *id, &Preset::id);
        if (base == read.end()) return tl::unexpected(rules_problem::UnknownBase{*id, ""});
        return base->rules;
    };
    for (const PresetFile& file : preset_files()) {
        const auto written = merge_rules(file.toml, among_those_read);
        if (!written) throw std::logic_error("broken preset: " + std::string(file.id));
        read.push_back({std::string(file.id), file.group, written->rules, file.yields_its_name});
    }
    return read;
}

}  // namespace

const std::vector<Preset>& presets() {
    static const std::vector<Preset> all = read_presets();
    return all;
}

const Preset& default_preset() {
    return presets().front();
}

std::vector<std::string> preset_ids() {
    std::vector<std::string> ids;
    for (const Preset& preset : presets()) ids.push_back(preset.id);
    return ids;
}

const Preset* find_preset(std::string_view id_or_name) {
    const std::string wanted = text::fold(id_or_name);
    const auto found = std::ranges::find_if(presets(), [&](const Preset& preset) {
        return preset.id == wanted || text::fold(preset.rules.name) == wanted;
    });
    return found == presets().end() ? nullptr : &*found;
}

void drop_stale_description(Rules& changed, const Rules& original) {
    const auto has_its_note = [&](const Preset& preset) { return preset.rules.note == changed.note; };
    if (!changed.plays_like(original) && std::ranges::any_of(presets(), has_its_note)) changed.note.clear();

    TableRules& table = changed.table;
    const bool deals_differently = changed.hands != original.hands || changed.parts != original.parts ||
                                   table.deck != original.table.deck || table.decks != original.table.decks;
    if (deals_differently && table.fewest_players == original.table.fewest_players &&
        table.most_players == original.table.most_players) {
        table.fewest_players = TableRules().fewest_players;
        table.most_players = TableRules().most_players;
    }
}

std::string label_of(const Rules& rules) {
    const Preset* namesake = find_preset(rules.name);
    return namesake != nullptr && namesake->rules.plays_like(rules) ? namesake->id : rules.name;
}

}  // namespace ohhell
