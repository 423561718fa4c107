#pragma once

#include <array>
#include <set>
#include <string>

#include "db/formats/layouts/table_entries.hpp"

namespace ohhell {

/// What the words and numbers beside a line say that it is, whatever its figures are.
class LineLabels {
public:
    /// `names` are the players', as text::fold() gives them.
    LineLabels(const TableEntries& entries, const std::set<std::string>& names)
        : entries_(entries), names_(names) {}

    /// The roles that tell one entry from the next.
    [[nodiscard]] std::array<Column, 2> roles() const;
    /// Whether a round has its number or hand size, or a game its date or name.
    [[nodiscard]] bool is_counted(const TableEntry& entry) const;

    /// A sheet may have "Score" before every round.
    [[nodiscard]] bool is_on_every_entry(const Cell& label) const;
    [[nodiscard]] bool games_are_numbered() const;
    [[nodiscard]] bool says_sums(const Cell& label) const;
    /// Whether it says that the line is something beside the game, such as an average. A player's name says
    /// so, unless the entries have one too, as they do under "Leader".
    [[nodiscard]] bool says_aside(const Cell& label) const;

private:
    [[nodiscard]] bool entries_are_games() const { return entries_.layout.each == EntryKind::game; }
    [[nodiscard]] bool is_a_name(const Cell& label) const {
        return label.is_word() && names_.contains(label.key);
    }

    const TableEntries& entries_;
    const std::set<std::string>& names_;
};

}  // namespace ohhell
