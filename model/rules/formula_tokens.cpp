#include "model/rules/formula_tokens.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "model/text.hpp"

namespace ohhell {
namespace {

using Kind = FormulaProblem::Kind;
using Tokens = std::vector<std::string>;

constexpr std::array<std::string_view, 6> comparisons{"==", "!=", "<=", ">=", "<", ">"};
constexpr std::string_view single_signs = "+-*/^?:(),";
constexpr std::string_view digits = "0123456789.";
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz_";

std::string in_ascii(std::string_view typed) {
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 10> printed_signs{
        {{"−", "-"},
         {"–", "-"},
         {"·", "*"},
         {"⋅", "*"},
         {"×", "*"},
         {"÷", "/"},
         {"²", "^2 "},
         {"≤", "<="},
         {"≥", ">="},
         {"≠", "!="}}};
    std::string result;
    for (const std::string& character : text::characters(text::tidy(typed))) {
        const auto* sign =
            std::ranges::find(printed_signs, character, [](const auto& pair) { return pair.first; });
        if (sign != printed_signs.end()) {
            result += sign->second;
        } else {
            // Folding more than ASCII would read "bid³" as "bid3".
            result += character.size() == 1 && character != " " ? text::fold(character) : character;
        }
    }
    return result;
}

tl::expected<std::string, FormulaProblem> first_token(std::string_view rest) {
    static const Tokens words{"bid", "tricks", "off", "cards", "round", "players", "abs", "min", "max"};
    const auto run_of = [&](std::string_view set) {
        return std::string(rest.substr(0, rest.find_first_not_of(set)));
    };

    if (std::string number = run_of(digits); !number.empty()) return number;
    if (std::string word = run_of(letters); !word.empty()) {
        if (std::ranges::find(words, word) != words.end()) return word;
        return tl::unexpected(FormulaProblem{Kind::unknown_word, word, text::nearest(word, words)});
    }
    for (const std::string_view comparison : comparisons) {
        if (rest.starts_with(comparison)) return std::string(comparison);
    }
    if (single_signs.find(rest.front()) != std::string_view::npos) return std::string(1, rest.front());
    if (rest.front() == '=') return tl::unexpected(FormulaProblem{Kind::assigns});
    return tl::unexpected(FormulaProblem{Kind::unknown_sign, text::characters(rest).front()});
}

std::optional<FormulaProblem> structure_problem(const Tokens& tokens) {
    struct Bracket {
        bool takes_commas = false;
        bool compared = false;
    };
    std::vector<Bracket> open(1);
    std::string_view previous;
    for (const std::string& token : tokens) {
        if (token == "(") {
            open.push_back({.takes_commas = previous == "min" || previous == "max"});
        } else if (token == ")") {
            open.pop_back();
            if (open.empty()) return FormulaProblem{Kind::unbalanced_brackets};
        } else if (token == "," || token == "?" || token == ":") {
            if (token == "," && !open.back().takes_commas) return FormulaProblem{Kind::stray_comma};
            open.back().compared = false;
        } else if (std::ranges::find(comparisons, token) != comparisons.end()) {
            if (open.back().compared) return FormulaProblem{Kind::chained_comparison};
            open.back().compared = true;
        }
        previous = token;
    }
    if (open.size() > 1) return FormulaProblem{Kind::unbalanced_brackets};
    if (previous == "-" || previous == "+") return FormulaProblem{Kind::unfinished};
    return std::nullopt;
}

}  // namespace

tl::expected<Tokens, FormulaProblem> formula_tokens(std::string_view typed) {
    const std::string ascii = in_ascii(typed);
    Tokens tokens;
    std::size_t start = ascii.find_first_not_of(' ');
    while (start != std::string::npos) {
        const auto token = first_token(std::string_view(ascii).substr(start));
        if (!token) return tl::unexpected(token.error());
        tokens.push_back(*token);
        start = ascii.find_first_not_of(' ', start + token->size());
    }
    if (tokens.empty()) return tl::unexpected(FormulaProblem{Kind::empty});
    if (auto problem = structure_problem(tokens)) return tl::unexpected(*problem);
    return tokens;
}

}  // namespace ohhell
