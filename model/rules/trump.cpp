#include "model/rules/trump.hpp"

#include <algorithm>
#include <array>

#include "model/text.hpp"

namespace ohhell {

std::optional<StandardSuit> Trump::standard_suit() const {
    static constexpr std::array<std::string_view, 4> names{"spades", "hearts", "diamonds", "clubs"};
    const auto* found = std::ranges::find(names, text::fold(name));
    if (found == names.end()) return std::nullopt;
    return static_cast<StandardSuit>(found - names.begin());
}

std::string_view symbol_of(StandardSuit suit) {
    static constexpr std::array<std::string_view, 4> symbols{"♠", "♥", "♦", "♣"};
    return symbols.at(static_cast<std::size_t>(suit));
}

std::vector<Trump> trump_choices(const std::vector<std::string>& suits) {
    std::vector<Trump> choices;
    choices.reserve(suits.size() + 1);
    for (const std::string& suit : suits) choices.push_back({suit});
    choices.emplace_back();
    return choices;
}

std::optional<Trump> find_trump(const std::vector<std::string>& suits, std::string_view typed) {
    const std::string wanted = text::fold(typed);
    if (wanted.empty()) return std::nullopt;
    std::vector<Trump> resembling;
    for (const Trump& choice : trump_choices(suits)) {
        const std::string name = text::fold(choice.name);
        if (name == wanted) return choice;
        const auto standard = choice.standard_suit();
        if (name.starts_with(wanted) || (standard && wanted.starts_with(symbol_of(*standard))))
            resembling.push_back(choice);
    }
    if (wanted == "nt" || wanted.starts_with("no trump") || wanted.starts_with("no-trump")) return Trump{};
    if (resembling.size() == 1) return resembling.front();
    return std::nullopt;
}

}  // namespace ohhell
