#include "db/formats/layouts/joined_headings.hpp"

#include <algorithm>

#include "model/text.hpp"

namespace ohhell {
namespace {

/// A heading cut in two, as it is written.
struct Halves {
    std::string name;
    std::string kind;
    bool has_name_first = false;
};

std::string bare_name(std::string name, bool keeps_full_stop) {
    constexpr std::string_view marks = " _-:.,/()[]";
    name.erase(0, name.find_first_not_of(marks));
    const std::size_t end = name.find_last_not_of(marks) + 1;
    const bool closes_a_bracket = name.find('(') < end && name.find(')') == end;
    const bool has_full_stop = keeps_full_stop && end < name.size() && name[end] == '.';
    name.erase(end < name.size() && (closes_a_bracket || has_full_stop) ? end + 1 : end);
    for (const std::string_view genitive : {"'s", "’s"}) {
        if (name.ends_with(genitive)) name.erase(name.size() - genitive.size());
    }
    return name;
}

std::vector<Halves> halves_of(const std::string& heading) {
    constexpr std::string_view between = " _-:.(/";
    constexpr std::size_t longest = 240;
    std::vector<Halves> all;
    if (heading.size() > longest || read_heading(heading)) return all;
    for (auto at = heading.find_first_of(between); at != std::string::npos;
         at = heading.find_first_of(between, at + 1)) {
        // The full stop of "Tom B. bid" belongs to the name, and that of "Tom.bid" does not.
        if (heading.compare(at, 2, ". ") != 0)
            all.push_back({bare_name(heading.substr(0, at), true), heading.substr(at), true});
    }
    for (auto at = heading.find_last_of(between); at != std::string::npos && at > 0;
         at = heading.find_last_of(between, at - 1))
        all.push_back({bare_name(heading.substr(at), true), heading.substr(0, at), false});
    return all;
}

/// Takes the "by" from "by Ann" and "by Ben", and the "How many did" from a form's questions.
std::vector<std::string> without_leading_words(std::vector<std::string> names,
                                               bool headings_begin_with_names) {
    // At the start of a heading, "van" and the like belong to a surname.
    const std::string_view links = headings_begin_with_names ? "did" : "by for of de von fur van voor";
    const std::string first = names.empty() ? "" : names.front();
    for (auto end = first.rfind(' '); end != std::string::npos && end > 0; end = first.rfind(' ', end - 1)) {
        const std::string words = first.substr(0, end + 1);
        const auto has_them = [&](const std::string& name) { return name.starts_with(words); };
        const std::string last_word = first.substr(0, end).substr(first.rfind(' ', end - 1) + 1);
        if (names.size() < 2 || last_word != text::fold(last_word) || !is_among(links, last_word) ||
            !std::ranges::all_of(names, has_them))
            continue;
        for (std::string& name : names) name.erase(0, words.size());
        break;
    }
    return names;
}

}  // namespace

std::vector<NameAndKind> ways_to_split(const std::string& heading) {
    std::vector<NameAndKind> ways;
    for (const auto& [name, kind, has_name_first] : halves_of(heading)) {
        const std::string words = text::fold(bare_name(kind, false));
        if (!name.empty() && !words.empty())
            ways.push_back({name, has_name_first ? "… " + words : words + " …"});
    }
    return ways;
}

std::optional<std::pair<std::string, Column>> name_and_column(const std::string& heading) {
    for (const Halves& halves : halves_of(heading)) {
        if (const auto known = read_heading(halves.kind); known && is_per_player(known->column))
            return std::pair(halves.name, known->column);
    }
    return std::nullopt;
}

std::vector<std::string> names_within(const std::vector<std::string>& headings) {
    std::vector<std::string> names;
    for (const std::string& heading : headings) {
        const auto named = name_and_column(heading);
        names.push_back(named ? named->first : heading);
    }
    if (names != headings || headings.size() < 2)
        return without_leading_words(names, !names.empty() && headings.front().starts_with(names.front()));
    for (const NameAndKind& first : ways_to_split(headings.front())) {
        names.clear();
        for (const std::string& heading : headings) {
            const std::vector<NameAndKind> ways = ways_to_split(heading);
            const auto same = std::ranges::find(ways, first.kind, &NameAndKind::kind);
            if (same != ways.end()) names.push_back(same->name);
        }
        if (names.size() == headings.size()) return names;
    }
    return headings;
}

}  // namespace ohhell
