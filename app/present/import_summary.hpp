#pragma once

#include <string>
#include <vector>

#include "app/present/text.hpp"
#include "app/session/import.hpp"

namespace ohhell {

/// One game of a file that is being imported.
struct IncomingGameFace {
    struct Line {
        Run badge;
        std::string name;
        std::string total;
    };

    /// Its rounds and its date.
    Text about{};
    /// Where the date is from, and whether the history has the game already.
    std::string remark{};
    std::vector<Line> lines{};
};

/// What an import will add, with one of its files in detail.
struct ImportSummary {
    /// "14 games to add", or how many problems there are.
    Run headline{};
    std::string detail{};
    /// The file's first few.
    std::vector<IncomingGameFace> games{};
    std::string more_games{};
    /// What the arithmetic has confirmed, if anything.
    std::string confirmed{};
    /// How the file's games are scored, if that was worked out or the sheet has no points.
    std::string scoring{};
    /// For the button.
    std::string action{};
};

[[nodiscard]] ImportSummary import_summary(Database& history, const ImportOutcome& outcome, std::size_t file);

/// Whether the summary says this note in its own way.
[[nodiscard]] bool is_in_summary(const SheetNote& note);

}  // namespace ohhell
