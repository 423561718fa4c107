#pragma once

#include <string>
#include <vector>
#include "app/present/people.hpp"
#include "app/present/words/tr.hpp"

namespace ohhell {

/// The games behind a figure, which History can list under this title.
struct GameLink {
    std::string title;
    std::vector<GameId> games;
};

/// One large figure, with what it is and whose.
struct FigureCard {
    std::string title;
    std::string figure;
    std::vector<Badge> badges{};
    std::string names{};
    std::string detail{};
    GameLink link{};
    /// For a card that is too small for the detail.
    std::string brief_detail = detail;

    /// For a screen reader.
    [[nodiscard]] std::string words() const { return joined({title + ": " + figure, names, detail}, ". "); }
};

}  // namespace ohhell
