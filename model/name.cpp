#include "model/name.hpp"

#include "model/limits.hpp"
#include "model/text.hpp"

namespace ohhell {

tl::expected<Name, NameProblem> Name::parse(std::string_view typed) {
    if (!text::is_utf8(typed)) return tl::unexpected(NameProblem::not_text);
    const std::string tidied = text::tidy(typed);
    std::string key = text::fold(tidied);
    if (key.empty()) return tl::unexpected(NameProblem::empty);
    if (text::has_control_characters(tidied)) return tl::unexpected(NameProblem::not_text);
    if (text::length(tidied) > limits::name_length) return tl::unexpected(NameProblem::too_long);
    return Name(tidied, std::move(key));
}

}  // namespace ohhell
