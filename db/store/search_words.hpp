#pragma once

#include <string>
#include <vector>
#include "db/store/game_filter.hpp"

namespace ohhell {

/// One word of a search, and all that it may mean.
struct SearchWord {
    /// To look for in names and notes.
    std::string folded;
    /// The stored names of the rules that have it in their name, as stored or as printed.
    std::vector<std::string> rules_names{};
    /// The dates that it is part of, such as "*-02-*" for February. An empty one stands for no date.
    std::vector<std::string> date_patterns{};
};

[[nodiscard]] std::vector<SearchWord> search_words(Database& history, const GameFilter& filter);

}  // namespace ohhell
