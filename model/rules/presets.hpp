#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/rules/rules.hpp"

namespace ohhell {

/// Lists show the core presets, then the family's own rule sets, then the relatives.
enum class PresetGroup : std::uint8_t { core, own, relative };

struct Preset {
    std::string id;
    PresetGroup group{};
    Rules rules;
    /// A family may have had rules by this name before the preset came, and the name still means theirs.
    bool yields_its_name = false;
};

[[nodiscard]] const std::vector<Preset>& presets();
[[nodiscard]] const Preset& default_preset();
[[nodiscard]] std::vector<std::string> preset_ids();

/// By its id or its name, in any letter case; null if there is none.
[[nodiscard]] const Preset* find_preset(std::string_view id_or_name);

/// What scripts call these rules: a preset's id if they are that preset, or else their name.
[[nodiscard]] std::string label_of(const Rules& rules);

/// For rules that were made by changing `original`. If they still have a preset's note, and no longer play
/// like it, they lose the note. If their hands or deck differ, they also lose the original's advice on how
/// many should play, unless that was changed too.
void drop_stale_description(Rules& changed, const Rules& original);

struct PresetFile {
    std::string_view id;
    PresetGroup group;
    std::string_view toml;
    bool yields_its_name;
};

/// The files of model/presets, compiled in by the build.
[[nodiscard]] std::span<const PresetFile> preset_files();

}  // namespace ohhell
