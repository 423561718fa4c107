#include "model/rules/formula_tokens.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "model/text.hpp"

namespace ohhell {
namespace {

using Kind = FormulaProblem::Kind;
using Tokens = std::vector<std::string>;

constexpr std::array<std::string_view, 6> comparisons{"==", "!=", "<=", ">=", "<", ">"};
constexpr std::string_view single_signs = "+-*/%^?:(),";
constexpr std::string_view digits = "0123456789.";

bool starts_word(std::string_view text) {
    return text.starts_with('_') || text::starts_with_letter(text);
}

/// Letters, digits and underscores.
std::string leading_word(std::string_view text) {
    std::string word;
    for (const std::string& character : text::characters(text)) {
        if (!starts_word(character) && (character == "." || !is_number_token(character))) break;
        word += character;
    }
    return word;
}

std::string plainly_spelled(std::string_view typed) {
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 14> printed_signs{
        {{"−", "-"},
         {"–", "-"},
         {"·", "*"},
         {"⋅", "*"},
         {"×", "*"},
         {"÷", "/"},
         {"²", "^2 "},
         {"≤", "<="},
         {"≥", ">="},
         {"≠", "!="},
         {"♠", " spades "},
         {"♥", " hearts "},
         {"♦", " diamonds "},
         {"♣", " clubs "}}};
    std::string result;
    for (const std::string& character : text::characters(text::tidy(typed))) {
        const auto* sign =
            std::ranges::find(printed_signs, character, [](const auto& pair) { return pair.first; });
        if (sign != printed_signs.end()) {
            result += sign->second;
        } else {
            // Folding more than letters would read "bid³" as "bid3".
            result += text::starts_with_letter(character) ? text::fold(character) : character;
        }
    }
    return result;
}

tl::expected<std::string, FormulaProblem> first_token(std::string_view rest) {
    if (is_number_token(rest)) return std::string(rest.substr(0, rest.find_first_not_of(digits)));
    if (starts_word(rest)) return leading_word(rest);
    for (const std::string_view comparison : comparisons) {
        if (rest.starts_with(comparison)) return std::string(comparison);
    }
    if (single_signs.find(rest.front()) != std::string_view::npos) return std::string(1, rest.front());
    if (rest.front() == '=') return tl::unexpected(FormulaProblem{Kind::assigns});
    return tl::unexpected(FormulaProblem{Kind::unknown_sign, text::characters(rest).front()});
}

}  // namespace

tl::expected<Tokens, FormulaProblem> formula_tokens(std::string_view typed) {
    const std::string plain = plainly_spelled(typed);
    Tokens tokens;
    std::size_t start = plain.find_first_not_of(' ');
    while (start != std::string::npos) {
        const auto token = first_token(std::string_view(plain).substr(start));
        if (!token) return tl::unexpected(token.error());
        tokens.push_back(*token);
        start = plain.find_first_not_of(' ', start + token->size());
    }
    if (tokens.empty()) return tl::unexpected(FormulaProblem{Kind::empty});
    return tokens;
}

bool is_number_token(std::string_view token) {
    return !token.empty() && digits.find(token.front()) != std::string_view::npos;
}

bool is_name_token(std::string_view token) {
    return starts_word(token) && token != "and" && token != "or" && token != "not";
}

}  // namespace ohhell
