#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/present/commands.hpp"
#include "app/present/words/phrase.hpp"

namespace ohhell {

/// Where a command's keys work.
enum class KeyScope : std::uint8_t { round_in_play, game_page, history_page, new_game_form };

using CommandAction = std::function<void(const CommandContext&)>;

/// All that there is to say about one command.
struct CommandRow {
    Command command{};
    /// In a menu, with & before the mnemonic.
    Phrase menu_label{};
    Phrase button_label{};
    /// Shown in the menu, and good on every page.
    std::optional<Key> shortcut{};
    /// The keys that a page takes for itself, and where.
    std::vector<Key> keys{};
    KeyScope scope = KeyScope::round_in_play;
    /// Its line in the list of keys. With no meaning it is not listed.
    Phrase meaning{};
    /// How that list names the keys, where naming each would not be clear.
    std::string (*keys_text)() = nullptr;
    /// Null for a command that is always enabled.
    bool (*enabled)(const CommandContext&) = nullptr;
    CommandAction run{};
};

/// In the order of the list of keys.
[[nodiscard]] const std::vector<CommandRow>& command_table();

/// The keys that call trump under these rules. None of them is another command's.
[[nodiscard]] std::vector<TrumpKey> trump_keys(const Rules& rules);

/// By call, the key that makes it. None of them is a trump's or another command's.
[[nodiscard]] std::vector<std::optional<Key>> call_keys(const Rules& rules);

/// A trump's name, with its key if it has one: "Blue (U)".
[[nodiscard]] std::string trump_tip(const Rules& rules, const Trump& trump);

}  // namespace ohhell
