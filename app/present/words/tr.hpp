#pragma once

#include <fmt/core.h>
#include <libintl.h>

#include <string>
#include <vector>

namespace ohhell {

/// Text for the user, through gettext, with its {} filled in.
template <class... Values>
[[nodiscard]] std::string tr(fmt::format_string<const Values&...> english, const Values&... values) {
    return fmt::vformat(gettext(fmt::string_view(english).data()), fmt::make_format_args(values...));
}

/// The same for text that depends on a count, which is its first value.
template <class... Values>
[[nodiscard]] std::string trn(fmt::format_string<int, const Values&...> one,
                              fmt::format_string<int, const Values&...> many, int count,
                              const Values&... values) {
    const auto magnitude = static_cast<unsigned long>(count < 0 ? -long{count} : long{count});
    return fmt::vformat(ngettext(fmt::string_view(one).data(), fmt::string_view(many).data(), magnitude),
                        fmt::make_format_args(count, values...));
}

/// A preset's name or note in the user's language. The family's own come back as they are.
[[nodiscard]] std::string tr_preset(const std::string& name_or_note);

/// Text from a file or an argument, which can hold anything at any length, made short and safe to print.
[[nodiscard]] std::string printable(std::string_view found, std::size_t longest = 60);
/// The same, in quotation marks.
[[nodiscard]] std::string in_quotes(std::string_view found);

/// Leaves out the parts that are empty.
[[nodiscard]] std::string joined(const std::vector<std::string>& parts, std::string_view between);
/// "Ann, Ben and Cy"
[[nodiscard]] std::string all_of(std::vector<std::string> parts);
/// "up, down or up-down"
[[nodiscard]] std::string any_of(std::vector<std::string> parts);
[[nodiscard]] std::string number_list(const std::vector<int>& numbers);

}  // namespace ohhell
