#include "db/formats/layouts/line_labels.hpp"

#include <algorithm>

namespace ohhell {

std::array<Column, 2> LineLabels::roles() const {
    return entries_are_games() ? std::array{Column::date, Column::game}
                               : std::array{Column::round, Column::cards};
}

bool LineLabels::is_counted(const TableEntry& entry) const {
    const auto is_label = [&](Column role) {
        const Cell& cell = entries_.shared(entry, role);
        const bool is_odd_word = cell.is_word() && games_are_numbered();
        return entries_are_games() ? !cell.blank && !says_sums(cell) && !says_aside(cell) && !is_odd_word
                                   : cell.count().has_value();
    };
    const auto has_sum_word = [&](Column role) { return entries_.shared(entry, role).says_sum(); };
    return std::ranges::any_of(roles(), is_label) && std::ranges::none_of(roles(), has_sum_word);
}

bool LineLabels::games_are_numbered() const {
    return entries_are_games() && entries_.shared(entries_.all().front(), Column::game).count();
}

bool LineLabels::is_on_every_entry(const Cell& label) const {
    const std::vector<TableEntry>& all = entries_.all();
    return all.size() > 2 && entries_.label(*all[0].line).key == label.key &&
           entries_.label(*all[1].line).key == label.key;
}

bool LineLabels::says_sums(const Cell& label) const {
    return !is_on_every_entry(label) &&
           (label.says_sum() || (label.heading() && is_score(label.heading()->column)));
}

bool LineLabels::says_aside(const Cell& label) const {
    // A game may be labelled with where it was played, as in "Ann's place".
    const std::size_t most_words = entries_are_games() && !entries_.layout.has(Column::date) ? 1 : 2;
    return (label.says_aside() && words_in_heading(label.text).size() <= most_words) ||
           is_among("gamesplayed gameswon", label.text) ||
           (entries_are_games() && may_be_aside_word(label.text)) ||
           (is_a_name(label) && !is_a_name(entries_.label(*entries_.all().front().line)));
}

}  // namespace ohhell
