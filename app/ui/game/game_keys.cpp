#include "app/ui/game/game_keys.hpp"

#include "app/ui/parts/strings.hpp"
#include "app/ui/platform/platform.hpp"

namespace ohhell::ui {
namespace {

std::optional<int> digit_of(const wxKeyEvent& key) {
    // With Num Lock off the number pad sends these, and a scorer who is looking at cards will not notice.
    constexpr std::array unlocked{WXK_NUMPAD_INSERT, WXK_NUMPAD_END,   WXK_NUMPAD_DOWN,  WXK_NUMPAD_PAGEDOWN,
                                  WXK_NUMPAD_LEFT,   WXK_NUMPAD_BEGIN, WXK_NUMPAD_RIGHT, WXK_NUMPAD_HOME,
                                  WXK_NUMPAD_UP,     WXK_NUMPAD_PAGEUP};
    const auto* found = std::ranges::find(unlocked, key.GetKeyCode());
    if (found != unlocked.end()) return static_cast<int>(found - unlocked.begin());
    const char32_t typed = platform::character_of(key);
    if (typed >= U'0' && typed <= U'9') return static_cast<int>(typed - U'0');
    return std::nullopt;
}

Action action_for_character(char32_t typed, const Rules& rules) {
    // On many keyboards + is Shift and =.
    if (typed == U'+' || typed == U'=') return &Scorer::add_ten;
    if (typed <= U' ') return {};
    if (const auto trump =
            find_trump(rules.table.suits, from_wx(wxString(wxUniChar(static_cast<unsigned>(typed)))))) {
        // A suit that begins with L keeps its key, except while a foul waits for it.
        return [trump = *trump, typed](Scorer& scorer) {
            const bool foul = (typed == U'l' || typed == U'L') && scorer.can_let_stand();
            foul ? scorer.let_stand() : scorer.call_trump(trump);
        };
    }
    if (typed == U'l' || typed == U'L') return &Scorer::let_stand;
    return {};
}

}  // namespace

Action action_for(const wxKeyEvent& key, const Rules& rules) {
    if (key.AltDown()) return {};
    if (key.ControlDown()) {
        if (key.GetKeyCode() == 'Z') return key.ShiftDown() ? &Scorer::redo : &Scorer::undo;
        if (key.GetKeyCode() == 'Y') return &Scorer::redo;
        return {};
    }
    if (const auto digit = digit_of(key))
        return [digit = *digit](Scorer& scorer) { scorer.type_digit(digit); };
    switch (key.GetKeyCode()) {
        case WXK_BACK: return &Scorer::undo;
        case WXK_ESCAPE: return &Scorer::settle;
        case WXK_SPACE: return &Scorer::rest_took_none;
        case WXK_LEFT: return [](Scorer& scorer) { scorer.choose_neighbour(-1); };
        case WXK_RIGHT: return [](Scorer& scorer) { scorer.choose_neighbour(1); };
        case WXK_UP: return [](Scorer& scorer) { scorer.choose(scorer.cursor().who, Phase::bid); };
        case WXK_DOWN: return [](Scorer& scorer) { scorer.choose(scorer.cursor().who, Phase::tricks); };
        case WXK_RETURN:
        case WXK_NUMPAD_ENTER:
            return [](Scorer& scorer) {
                if (scorer.cursor().phase == Phase::tricks) scorer.made_it(scorer.cursor().who);
            };
        default: return action_for_character(platform::character_of(key), rules);
    }
}

}  // namespace ohhell::ui
