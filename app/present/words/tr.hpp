#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <vector>

namespace ohhell {

/// The message in the chosen language, or as it is if it has no translation.
[[nodiscard]] std::string translation_of(std::string_view english);
[[nodiscard]] std::string translation_of(std::string_view one, std::string_view many, int count);

/// Translates text for the user, and fills in each {} with a value.
template <class... Values>
[[nodiscard]] std::string tr(fmt::format_string<const Values&...> english, const Values&... values) {
    return fmt::vformat(translation_of(fmt::string_view(english).data()), fmt::make_format_args(values...));
}

/// Like tr(), for text with a singular and a plural form. `count` picks the form and fills the first {}.
template <class... Values>
[[nodiscard]] std::string trn(fmt::format_string<int, const Values&...> one,
                              fmt::format_string<int, const Values&...> many, int count,
                              const Values&... values) {
    return fmt::vformat(translation_of(fmt::string_view(one).data(), fmt::string_view(many).data(), count),
                        fmt::make_format_args(count, values...));
}

/// Translates a text of a preset or a twist, such as its name, a suit or a call's label. Any other text, such
/// as the name of the family's own rules, is returned unchanged.
[[nodiscard]] std::string tr_preset(const std::string& name_or_note);

/// Translates what a DamagedLog or a StoreError says is damaged. A library's own words are returned
/// unchanged.
[[nodiscard]] std::string tr_reason(const std::string& reason);

/// Makes text from a file or an argument safe to show: shortens it, and replaces control characters.
[[nodiscard]] std::string printable(std::string_view found, std::size_t longest = 60);
/// printable(), in quotation marks.
[[nodiscard]] std::string in_quotes(std::string_view found);

/// Joins the parts with `between`, leaving out those that are empty.
[[nodiscard]] std::string joined(const std::vector<std::string>& parts, std::string_view between);
/// "Ann, Ben and Cy"
[[nodiscard]] std::string all_of(std::vector<std::string> parts);
/// "up, down or up-down"
[[nodiscard]] std::string any_of(std::vector<std::string> parts);
/// "0, 2 or 5 to 9". The numbers must rise.
[[nodiscard]] std::string numbers_in_words(const std::vector<int>& numbers);
/// With a full stop, unless it ends in one or the like.
[[nodiscard]] std::string as_sentence(const std::string& words);
/// "Did you mean “made”?"; empty if there is nothing to suggest.
[[nodiscard]] std::string suggestion_text(const std::string& nearest);
[[nodiscard]] std::string number_list(const std::vector<int>& numbers);

}  // namespace ohhell
