#pragma once

#include <fmt/core.h>
#include <libintl.h>
#include <string_view>

#include <string>
#include <vector>

namespace ohhell {

/// Translates text for the user with gettext, and fills in each {} with a value.
template <class... Values>
[[nodiscard]] std::string tr(fmt::format_string<const Values&...> english, const Values&... values) {
    return fmt::vformat(gettext(fmt::string_view(english).data()), fmt::make_format_args(values...));
}

/// Like tr(), for text with a singular and a plural form. `count` picks the form and fills the first {}.
template <class... Values>
[[nodiscard]] std::string trn(fmt::format_string<int, const Values&...> one,
                              fmt::format_string<int, const Values&...> many, int count,
                              const Values&... values) {
    const auto magnitude = static_cast<unsigned long>(count < 0 ? -long{count} : long{count});
    return fmt::vformat(ngettext(fmt::string_view(one).data(), fmt::string_view(many).data(), magnitude),
                        fmt::make_format_args(count, values...));
}

/// Translates a preset's name or note. Any other text, such as the name of the family's own rules, is
/// returned unchanged.
[[nodiscard]] std::string tr_preset(const std::string& name_or_note);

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
[[nodiscard]] std::string number_list(const std::vector<int>& numbers);

}  // namespace ohhell
