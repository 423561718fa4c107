#include "app/present/words/tr.hpp"

#include <cstdint>
#include <cstdlib>

#include "db/system/locale.hpp"
#include "model/text.hpp"

namespace ohhell {

std::string translation_of(std::string_view english) {
    return find_translation(english).value_or(std::string(english));
}

std::string translation_of(std::string_view one, std::string_view many, int count) {
    const auto magnitude = static_cast<unsigned>(std::abs(std::int64_t{count}));
    return find_translation(one, magnitude).value_or(std::string(magnitude == 1 ? one : many));
}

std::string tr_preset(const std::string& name_or_note) {
    // app/locale/extract gives these messages the context "preset". A catalogue holds such a message as the
    // context, the byte 4, and the text.
    if (name_or_note.empty()) return {};
    return find_translation("preset\4" + name_or_note).value_or(name_or_note);
}

std::string tr_reason(const std::string& reason) {
    // app/locale/extract collects these from the places that throw them.
    return translation_of(reason);
}

std::string printable(std::string_view found, std::size_t longest) {
    std::string shown;
    for (const std::string& each : text::characters(text::shortened(found, longest))) {
        shown += text::has_control_characters(each) ? "�" : each;
    }
    return shown;
}

std::string in_quotes(std::string_view found) {
    return tr("“{}”", printable(found));
}

std::string joined(const std::vector<std::string>& parts, std::string_view between) {
    std::string text;
    for (const std::string& part : parts) {
        if (!text.empty() && !part.empty()) text += between;
        text += part;
    }
    return text;
}

std::string all_of(std::vector<std::string> parts) {
    if (parts.size() < 2) return joined(parts, "");
    const std::string last = parts.back();
    parts.pop_back();
    return tr("{} and {}", joined(parts, ", "), last);
}

std::string any_of(std::vector<std::string> parts) {
    if (parts.size() < 2) return joined(parts, "");
    const std::string last = parts.back();
    parts.pop_back();
    return tr("{} or {}", joined(parts, ", "), last);
}

std::string numbers_in_words(const std::vector<int>& numbers) {
    std::vector<std::string> parts;
    for (std::size_t first = 0; first < numbers.size();) {
        std::size_t last = first;
        while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
        if (last < first + 2) last = first;
        // TRANSLATORS: two numbers
        parts.push_back(last == first ? std::to_string(numbers[first])
                                      : tr("{} to {}", numbers[first], numbers[last]));
        first = last + 1;
    }
    return any_of(parts);
}

std::string as_sentence(const std::string& words) {
    return words.empty() || std::string_view(".!?").find(words.back()) != std::string_view::npos
               ? words
               : words + '.';
}

std::string suggestion_text(const std::string& nearest) {
    return nearest.empty() ? "" : tr("Did you mean “{}”?", nearest);
}

std::string number_list(const std::vector<int>& numbers) {
    std::vector<std::string> parts;
    parts.reserve(numbers.size());
    for (const int number : numbers) parts.push_back(std::to_string(number));
    return joined(parts, ", ");
}

}  // namespace ohhell
