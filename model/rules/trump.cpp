#include "model/rules/trump.hpp"

#include <algorithm>
#include <array>

#include "model/text.hpp"

namespace ohhell {
namespace {

struct SuitSpelling {
    StandardSuit suit;
    std::string_view name;
    char letter;
    std::string_view symbol;
};

constexpr auto suit_spellings = std::to_array<SuitSpelling>({
    {StandardSuit::spades, "spades", 'S', "♠"},
    {StandardSuit::hearts, "hearts", 'H', "♥"},
    {StandardSuit::diamonds, "diamonds", 'D', "♦"},
    {StandardSuit::clubs, "clubs", 'C', "♣"},
});

const SuitSpelling& spelling_of(StandardSuit suit) {
    return *std::ranges::find(suit_spellings, suit, &SuitSpelling::suit);
}

}  // namespace

std::optional<StandardSuit> Trump::standard_suit() const {
    const auto* found = std::ranges::find(suit_spellings, text::fold(name), &SuitSpelling::name);
    if (found == suit_spellings.end()) return std::nullopt;
    return found->suit;
}

std::string_view symbol_of(StandardSuit suit) {
    return spelling_of(suit).symbol;
}

char letter_of(StandardSuit suit) {
    return spelling_of(suit).letter;
}

std::vector<Trump> trump_choices(const std::vector<std::string>& suits) {
    std::vector<Trump> choices;
    choices.reserve(suits.size() + 1);
    for (const std::string& suit : suits) choices.push_back({suit});
    choices.emplace_back();
    return choices;
}

bool is_trump_of(const std::vector<std::string>& suits, const Trump& trump) {
    return std::ranges::count(trump_choices(suits), trump) > 0;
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
