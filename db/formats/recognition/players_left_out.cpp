#include "db/formats/recognition/players_left_out.hpp"

#include <algorithm>
#include <set>

#include "db/formats/layouts/joined_headings.hpp"
#include "db/formats/recognition/lone_columns.hpp"

namespace ohhell {
namespace {

class UnreadFigures {
public:
    UnreadFigures(const Owners& owners, const HeadingLines& headings, const TableSample& sample)
        : owners_(owners), first_(owners.players.front()), headings_(headings), sample_(sample) {
        for (const PlayerColumns& player : owners.players) {
            for (const auto& [key, place] : player.places) own_places_.insert(place);
        }
    }

    /// The place of the name whose figures these could be. If they have no name, it is their own place.
    [[nodiscard]] std::optional<int> possible_owner(Spot spot) const {
        const Contents contents = sample_.contents(spot);
        if (!contents.are_figures() || contents.pairs > 0 || owners_.judged_places.contains(spot.place))
            return std::nullopt;
        if (describes_the_game(spot, contents) || has_a_heading_of_its_own(spot.place) ||
            is_alone_beside_players(spot))
            return std::nullopt;
        // A name such as "007" does not count as a word.
        const Cell& heading = headings_.names->at(spot.place);
        if (owners_.names_in_headings && !heading.is_word() && name_and_column(heading.text))
            return spot.place;
        for (const auto& [key, place] : first_.places) {
            const int offset = place - first_.name_place;
            if (has_cells_of_a_player(spot.line, spot.place - offset) && !adds_up_players(spot, offset))
                return spot.place - offset;
        }
        if (first_.places.size() == 1 ? is_among_players(spot.place)
                                      : has_likely_name(spot.place) || is_after_last_name(spot.place))
            return spot.place;
        // Small figures with no name may be a count of anything.
        return !contents.are_small() && is_unexplained(spot) ? std::optional(spot.place) : std::nullopt;
    }

private:
    /// Whether the figures are years or never change, as a season or a version does. After players who have
    /// one place each, they may be another player's.
    [[nodiscard]] bool describes_the_game(Spot spot, const Contents& contents) const {
        const bool never_change = contents.numbers.size() > 1 &&
                                  std::ranges::max(contents.numbers) == std::ranges::min(contents.numbers);
        const bool has_headings_of_players = first_.places.size() > 1 || owners_.names_in_headings;
        const bool stands_apart = spot.place < *own_places_.begin() ||
                                  (spot.place > *own_places_.rbegin() && first_.places.size() > 1 &&
                                   never_change && contents.mean() != 0);
        return stands_apart && !heading_of_figures(headings_.over(spot.place)) &&
               headings_.over(spot.place).is_word() &&
               (contents.are_dates() || (never_change && has_headings_of_players));
    }

    /// Whether the place is before or after the players, with no name, and has a word that is not among the
    /// headings below theirs.
    [[nodiscard]] bool has_a_heading_of_its_own(int place) const {
        const Cell& word = headings_.over(place);
        const auto is_headed_otherwise = [&](int own) {
            return headings_.over(own).heading() && headings_.over(own).key != word.key;
        };
        return word.is_word() && !heading_of_figures(word) && headings_.names->at(place).empty() &&
               (place < *own_places_.begin() || place > *own_places_.rbegin()) &&
               std::ranges::all_of(own_places_, is_headed_otherwise);
    }

    /// Whether each player has several headings like "Ann bid", and this is one column under some other word,
    /// before or after them all.
    [[nodiscard]] bool is_alone_beside_players(Spot spot) const {
        const auto is_accounted_for = [&](int place) {
            return own_places_.contains(place) || is_plain_heading(headings_.names->at(place)) ||
                   !sample_.contents({spot.line, place}).has_figures();
        };
        const Cell& word = headings_.names->at(spot.place);
        return owners_.names_in_headings && first_.places.size() > 1 && word.is_word() &&
               !name_and_column(word.text) &&
               (spot.place < *own_places_.begin() || spot.place > *own_places_.rbegin()) &&
               is_accounted_for(spot.place - 1) && is_accounted_for(spot.place + 1);
    }

    /// Whether the place is between two players', or has a heading that may be a name although it counts as
    /// empty or as a figure, like "NA" or "50 Cent".
    [[nodiscard]] bool is_among_players(int place) const {
        const Cell& heading = headings_.names->at(place);
        const bool is_between = place > *own_places_.begin() && place < *own_places_.rbegin();
        if (heading.blank) return !words_in_heading(heading.text).empty();
        const bool is_odd_text = !heading.empty() && !heading.is_figure() &&
                                 !is_one_of_several_labels(heading) && !heading.is_date();
        return !heading.is_word() && (is_between || is_odd_text);
    }

    /// "7up" labels a round only if other headings label rounds too.
    [[nodiscard]] bool is_one_of_several_labels(const Cell& heading) const {
        const auto is_a_label = [](PlacedCell each) { return each.cell->label().has_value(); };
        return heading.label() && std::ranges::count_if(headings_.names->cells, is_a_label) > 1;
    }

    /// With one place each, any heading has a player's cells, so the word itself must tell. The less usual
    /// words count as headings only before the players, and over what are plainly labels.
    [[nodiscard]] bool is_surely_a_heading(const Cell& word, Spot below) const {
        if (word.heading() && word.heading()->column == Column::game) return false;
        return is_plain_heading(word) || (word.heading() && below.place < *own_places_.begin() &&
                                          !may_be_a_players_column(word, sample_.contents(below)));
    }

    /// Whether the figures have no heading, and would be the last player's if each name stood over its first
    /// place.
    [[nodiscard]] bool is_after_last_name(int place) const {
        const int name_place = owners_.players.back().name_place;
        return place > name_place && place < name_place + count_of(first_.places) &&
               headings_.over(place).empty();
    }

    /// Whether a word that is no heading stands at this place, with some player after it or a player's
    /// heading below it.
    [[nodiscard]] bool has_likely_name(int place) const {
        const Cell& word = headings_.names->at(place);
        return word.is_word() && !word.heading() && !word.says_aside() && !word.says_sum() &&
               (place < *own_places_.rbegin() ||
                headings_.over(place).key == headings_.over(first_.name_place).key);
    }

    /// Whether the word at this place has the headings and the figures that a player has, from there on. It
    /// may then be a player's name, whatever else it means.
    [[nodiscard]] bool has_cells_of_a_player(int line, int name_place) const {
        const Cell& name = headings_.names->at(name_place);
        if (!name.is_word() || name.says_aside() || own_places_.contains(name_place)) return false;
        if (first_.places.size() == 1 && is_surely_a_heading(name, {line, name_place})) return false;
        return std::ranges::all_of(first_.places, [&](const auto& each) {
            const int model = each.second;
            const int place = model - first_.name_place + name_place;
            const bool is_headed_alike =
                &headings_.over(place) == &name || headings_.over(place).key == headings_.over(model).key;
            return place < name_place || (is_headed_alike && !own_places_.contains(place) &&
                                          sample_.contents({line, place}).has_figures() ==
                                              sample_.contents({line, model}).has_figures());
        });
    }

    /// Whether in most entries it has the sum of what the players have so many places from their names.
    [[nodiscard]] bool adds_up_players(Spot spot, int offset) const {
        const auto is_their_sum = [&](int entry) {
            const SheetLine& line = sample_.grid.line(entry + spot.line - sample_.first_line);
            std::int64_t sum = 0;
            for (const PlayerColumns& player : owners_.players)
                sum += line.at(player.name_place + offset).number.value_or(0);
            return line.at(spot.place).number.value_or(0) == sum;
        };
        return 4 * std::ranges::count_if(sample_.entry_lines, is_their_sum) >=
               3 * std::ssize(sample_.entry_lines);
    }

    /// Whether no heading says that the figures are something beside the game.
    [[nodiscard]] bool is_unexplained(Spot spot) const {
        if (first_.places.size() == 1)
            return headings_.over(spot.place).empty() &&
                   (sample_.lines == 1 || spot.place > *own_places_.begin());
        if (headings_.over(spot.place).says_aside()) return false;
        const std::span<const PlacedCell> before = headings_.names->within({0, spot.place});
        if (before.empty()) return true;
        const auto& [word, place] = before.back();
        return !word->says_sum() && !word->says_aside() &&
               (!word->heading() || (place != spot.place && !is_per_player(word->heading()->column)));
    }

    const Owners& owners_;
    const PlayerColumns& first_;
    const HeadingLines& headings_;
    const TableSample& sample_;
    std::set<int> own_places_;
};

}  // namespace

std::vector<sheet_note::UnclearColumn> players_left_out(const std::vector<Spot>& unread, const Owners& owners,
                                                        const HeadingLines& headings,
                                                        const TableSample& sample) {
    const UnreadFigures figures(owners, headings, sample);
    std::vector<sheet_note::UnclearColumn> doubts;
    std::set<int> names;
    for (const Spot spot : unread) {
        const std::optional<int> place = figures.possible_owner(spot);
        if (!place || !names.insert(*place).second) continue;
        const std::string& name = headings.names->at(*place).text;
        const Spot asked_about = name.empty() ? spot : Spot{headings.names->index, *place};
        doubts.push_back({name, address_of(asked_about, sample.grid.rounds)});
    }
    return doubts;
}

}  // namespace ohhell
