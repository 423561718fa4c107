#include "app/present/keys.hpp"

#include <algorithm>

#include "app/present/words/tr.hpp"
#include "model/limits.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

std::string name_of(const Key& key) {
    switch (key.name) {
        case Key::Name::character: return text::capitalised(key.character);
        case Key::Name::enter: return tr("Enter");
        case Key::Name::escape: return "Esc";
        case Key::Name::space: return tr("Space");
        case Key::Name::backspace: return tr("Backspace");
        case Key::Name::del: return "Del";
        case Key::Name::left: return "←";
        case Key::Name::right: return "→";
        case Key::Name::up: return "↑";
        case Key::Name::down: return "↓";
        case Key::Name::f1: return "F1";
        case Key::Name::f2: return "F2";
        case Key::Name::f11: return "F11";
    }
    return {};
}

std::vector<Key> letters_of(const Trump& trump) {
    std::vector<Key> letters;
    for (const std::string& letter : text::characters(text::fold(trump.name))) {
        if (letter != " ") letters.push_back(typing(letter));
    }
    return letters;
}

}  // namespace

std::string key_text(const Key& key) {
    const std::string name = (key.shift ? "⇧" : "") + name_of(key);
    return key.control ? tr("Ctrl+{}", name) : name;
}

std::vector<TrumpKey> trump_keys(const Rules& rules, std::vector<Key> reserved) {
    std::vector<TrumpKey> keys;
    for (const Trump& trump : trump_choices(rules.table.suits)) keys.push_back({{}, trump});

    // Every trump tries its first letter before any tries its second.
    for (std::size_t place = 0; place < limits::name_length; ++place) {
        for (TrumpKey& each : keys) {
            if (each.key != Key{}) continue;
            const std::vector<Key> letters = letters_of(each.trump);
            if (place >= letters.size() || std::ranges::count(reserved, letters[place]) > 0) continue;
            each.key = letters[place];
            reserved.push_back(each.key);
        }
    }
    std::erase_if(keys, [](const TrumpKey& each) { return each.key == Key{}; });
    return keys;
}

std::vector<std::optional<Key>> call_keys(const Rules& rules, std::vector<Key> reserved) {
    std::vector<std::optional<Key>> keys;
    for (const CallRule& call : rules.calls) {
        std::optional<Key>& key = keys.emplace_back();
        for (const std::string& letter : text::characters(call.name + "abcdefghijklmnopqrstuvwxyz")) {
            if (!text::starts_with_letter(letter) || std::ranges::count(reserved, typing(letter)) > 0)
                continue;
            key = reserved.emplace_back(typing(letter));
            break;
        }
    }
    return keys;
}

}  // namespace ohhell
