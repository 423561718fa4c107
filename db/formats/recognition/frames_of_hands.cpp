#include <algorithm>
#include <set>

#include "db/formats/layouts/entry_sums.hpp"
#include "db/formats/layouts/table_reading.hpp"
#include "db/formats/layouts/title_date.hpp"
#include "db/formats/recognition/frame.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

/// Whether the same few words come again and again, as the players' names do.
bool are_recurring_names(const Contents& contents) {
    std::set<std::string> names;
    for (const Cell* cell : contents.cells) names.insert(cell->key);
    const auto is_heading = [](const Cell* cell) {
        return !cell->is_word() ||
               (cell->heading() && (is_per_player(cell->heading()->column) || cell->heading()->rank == 0));
    };
    return contents.are_words() && could_be_names(contents.cells) && names.size() > 1 &&
           2 * names.size() <= contents.cells.size() &&
           2 * std::ranges::count_if(contents.cells, is_heading) <= count_of(contents.cells);
}

/// "J1" and "J2" stand for players, but are not what anybody calls them.
bool are_codes(const Contents& contents) {
    return !contents.empty() && std::ranges::all_of(contents.cells, [](const Cell* cell) {
        return cell->text.find_first_of("0123456789") != std::string::npos;
    });
}

class HandFrames {
public:
    HandFrames(const SheetGrid& grid, PlaceRange within, const SheetLine* headings, int first_line)
        : headings_(headings), sample_(grid, within, first_line, 1) {
        for (const auto& [cell, place] :
             headings != nullptr ? headings->within(within) : std::span<const PlacedCell>()) {
            places_.insert(place);
            // Seats such as "North" give no order.
            if (!cell->heading() ||
                (cell->heading()->column == Column::seat && contents_at(place).are_words()))
                continue;
            if (names_seasons_without_years(*cell, contents_at(place))) continue;
            const auto [best, is_first] = headed_.try_emplace(cell->heading()->column, place);
            if (!is_first && is_better_for(cell->heading()->column, place, best->second))
                best->second = place;
        }
        for (const Spot spot : sample_.filled_spots()) places_.insert(spot.place);
    }

    [[nodiscard]] std::vector<Frame> all() const {
        if (headed_.contains(Column::player)) {
            const int names = headed_.at(Column::player);
            if (!is_fully_headed() && contents_at(names).are_figures()) return {};
            return {frame_with(names)};
        }
        std::vector<Frame> frames;
        constexpr std::size_t most_frames = 3;
        for (const int place : places_) {
            const Cell& heading = heading_at(place);
            if (heading.heading() || heading.says_sum() || is_rank_word(heading.text)) continue;
            if (frames.size() == most_frames) break;
            // A list of totals may have nothing over its names.
            const bool heads_a_list = heading.empty() && place == *places_.begin() &&
                                      contents_at(place).are_words() && places_.size() == 2 &&
                                      !headed_.empty() && is_score(headed_.begin()->first);
            if (heads_a_list ||
                (are_recurring_names(contents_at(place)) && !are_headings_too(contents_at(place))))
                frames.push_back(frame_with(place));
        }
        return frames;
    }

private:
    [[nodiscard]] const Cell& heading_at(int place) const {
        return headings_ != nullptr ? headings_->at(place) : no_cell();
    }
    [[nodiscard]] Spot spot_at(int place) const { return {sample_.first_line, place}; }
    [[nodiscard]] Contents contents_at(int place) const { return sample_.contents(spot_at(place)); }

    /// Names that also stand over columns of their own are the dealers or the winners.
    [[nodiscard]] bool are_headings_too(const Contents& names) const {
        const std::span<const PlacedCell> above =
            sample_.grid.line(sample_.first_line - 1).within(sample_.within);
        return std::ranges::all_of(names.cells, [&](const Cell* name) {
            return std::ranges::any_of(above, [&](PlacedCell each) { return each.cell->key == name->key; });
        });
    }

    [[nodiscard]] bool is_better_for(Column role, int place, int other) const {
        if (role == Column::player && are_codes(contents_at(place)) != are_codes(contents_at(other)))
            return !are_codes(contents_at(place));
        // Beside "#" with the rounds' numbers, "Deal" may have their sizes.
        const auto numbers_rounds = [this](int each) {
            return contents_at(each).count_up() && !contents_at(each).number_the_lines();
        };
        if (role == Column::round && numbers_rounds(place) != numbers_rounds(other))
            return numbers_rounds(place);
        return heading_at(place).heading().value().rank < heading_at(other).heading().value().rank;
    }

    /// With these headings nothing is left to guess, and any other column is ignored.
    [[nodiscard]] bool is_fully_headed() const {
        return std::ranges::all_of(std::array{Column::round, Column::player, Column::bid, Column::tricks},
                                   [this](Column role) { return headed_.contains(role); });
    }

    /// What one player's lines have in this place. It is the player whose name is on the line of this entry.
    [[nodiscard]] Contents of_player(std::size_t entry, int place, int names) const {
        Contents contents;
        if (entry >= sample_.entry_lines.size()) return contents;
        const Cell& player = sample_.grid.at({sample_.entry_lines[entry], names});
        for (const int index : sample_.entry_lines) {
            const SheetLine& line = sample_.grid.line(index);
            if (line.at(names).key == player.key) contents.add(line.at(place));
        }
        return contents;
    }

    /// The lines may be sorted by player.
    [[nodiscard]] std::size_t first_entry_of_second_player(int names) const {
        const std::vector<int>& lines = sample_.entry_lines;
        const auto name_on = [&](int line) -> const std::string& {
            return sample_.grid.at({line, names}).key;
        };
        const auto last_of_first = std::ranges::adjacent_find(lines, std::not_equal_to{}, name_on);
        return static_cast<std::size_t>(last_of_first - lines.begin()) + 1;
    }

    /// Whether each of a player's lines has another day. A column that counts up is then one of games or
    /// weeks.
    [[nodiscard]] bool has_a_day_for_each_entry(int names) const {
        if (!headed_.contains(Column::date)) return false;
        const std::vector<const Cell*> dates = of_player(0, headed_.at(Column::date), names).cells;
        const auto are_of_one_day = [](const Cell* one, const Cell* next) {
            return are_on_same_day(one->text, next->text);
        };
        // A date that is written only on a game's first line has no day for the later ones.
        return dates.size() == of_player(0, names, names).cells.size() && dates.size() > 1 &&
               !headed_.contains(Column::bid) &&
               std::ranges::adjacent_find(dates, are_of_one_day) == dates.end();
    }

    [[nodiscard]] std::optional<Column> role_at(int place, int names) const {
        if (const auto& heading = heading_at(place).heading())
            return headed_.contains(heading->column) && headed_.at(heading->column) == place &&
                           !is_per_player(heading->column)
                       ? std::optional(heading->column)
                       : std::nullopt;
        if (is_fully_headed()) return std::nullopt;
        const Contents own = of_player(0, place, names);
        // One player's figures may rise and fall by chance. A round's number and size are the same for all.
        const Contents next = of_player(first_entry_of_second_player(names), place, names);
        if (next.numbers.size() == own.numbers.size() && next.numbers != own.numbers) return std::nullopt;
        const auto role = shared_role(no_cell(), own);
        if (role == Column::round && has_a_day_for_each_entry(names)) return std::nullopt;
        // An average of 8.4 is not the 8th of April.
        if (role == Column::date && std::ranges::any_of(own.cells, &Cell::is_decimal)) return std::nullopt;
        const bool repeats = std::ranges::adjacent_find(own.cells) != own.cells.end();
        if (role == Column::round && (repeats || own.cells.size() < 2))
            return repeats && own.cells.back()->count() > 1 && place < names ? std::optional(Column::game)
                                                                             : std::nullopt;
        return role;
    }

    [[nodiscard]] bool has_other_scores(int place) const {
        return std::ranges::any_of(headed_, [&](const auto& each) {
            return is_score(each.first) && each.second != place && contents_at(each.second).has_figures();
        });
    }

    /// Whether a column that is headed as a score has one figure for each player, which is of no use for the
    /// game: they are all 0, the same in several games, or beside other scores.
    [[nodiscard]] bool has_useless_totals(int place, int names) const {
        const std::optional<Heading>& heading = heading_at(place).heading();
        if (!heading || !is_score(heading->column) || !headed_.contains(Column::round)) return false;
        std::map<std::string_view, const Cell*> figures;
        for (const int index : sample_.entry_lines) {
            const SheetLine& line = sample_.grid.line(index);
            if (figures.try_emplace(line.at(names).key, &line.at(place)).first->second != &line.at(place))
                return false;
        }
        constexpr int fewest_rounds = 4;
        const std::vector<int> rounds = of_player(0, headed_.at(Column::round), names).numbers;
        const bool tricks_are_enough = is_fully_headed() && (contents_at(place).are_all_within(0, 0) ||
                                                             std::ranges::count(rounds, 1) > 1);
        return count_of(rounds) >= fewest_rounds && (tricks_are_enough || has_other_scores(place));
    }

    /// Whether a column that might have scores has the same for everybody in each round, as the sum of the
    /// bids is, or else has their ranks.
    [[nodiscard]] bool has_no_scores(int place) const {
        const std::optional<Heading>& heading = heading_at(place).heading();
        const bool has_other_figures =
            is_fully_headed() || (headed_.contains(Column::round) && has_other_scores(place));
        if ((heading && !is_score(heading->column)) || !has_other_figures) return false;
        std::vector<std::vector<int>> rounds;
        const Cell* last_round = nullptr;
        for (const int index : sample_.entry_lines) {
            const Cell& round = sample_.grid.at({index, headed_.at(Column::round)});
            if (rounds.empty() || (!round.empty() && &round != last_round)) rounds.emplace_back();
            if (!round.empty()) last_round = &round;
            if (const auto figure = sample_.grid.at({index, place}).number) rounds.back().push_back(*figure);
        }
        // The sample may end in the middle of a round.
        constexpr int fewest_rounds = 4;
        if (count_of(rounds) <= fewest_rounds) return false;
        rounds.pop_back();
        const auto are_alike = [](const std::vector<int>& round) {
            return round.size() > 1 && std::ranges::count(round, round.front()) == std::ssize(round);
        };
        const bool is_headed_points = heading && heading->column == Column::points;
        const auto are_ranks = [](const std::vector<int>& round) {
            return round.size() > 1 && could_be_ranks(round);
        };
        return std::ranges::all_of(rounds, are_alike) ||
               (!is_headed_points && std::ranges::all_of(rounds, are_ranks));
    }

    [[nodiscard]] Frame frame_with(int names) const {
        Frame frame{{.rounds = sample_.grid.rounds,
                     .each = EntryKind::hand,
                     .first_line = sample_.first_line,
                     .within = sample_.within}};
        frame.layout.cells[Column::player] = {spot_at(names)};
        if (headed_.contains(Column::player)) frame.evidence += evidence_of_a_heading;
        for (const int place : places_) {
            if (place == names) continue;
            const Cell& heading = heading_at(place);
            auto role = role_at(place, names);
            if (role == Column::round && frame.layout.has(Column::round) && !heading.heading())
                role = Column::cards;
            if (role && !frame.layout.has(*role) && (heading.heading() || !headed_.contains(*role))) {
                frame.layout.cells[*role] = {spot_at(place)};
                frame.evidence += (heading.heading() ? evidence_of_a_heading : 0) +
                                  evidence_of_labels(*role, contents_at(place));
            } else if (!has_useless_totals(place, names) && !has_no_scores(place) &&
                       (heading.heading() ? is_per_player(heading.heading()->column)
                                          : contents_at(place).are_figures())) {
                add_slots(frame, sample_, {spot_at(place)}, heading, heading.heading());
            }
        }
        return frame;
    }

    const SheetLine* headings_;
    TableSample sample_;
    std::set<int> places_;
    /// For each role that is among the headings, the place with the plainest word for it.
    std::map<Column, int> headed_;
};

}  // namespace

std::vector<Frame> frames_of_hands(const SheetGrid& grid, PlaceRange within, const SheetLine& line) {
    const bool is_headings = figures_in(line.within(within)) < words_in(line.within(within));
    return HandFrames(grid, within, is_headings ? &line : nullptr, line.index + (is_headings ? 1 : 0)).all();
}

}  // namespace ohhell
