#include "db/formats/recognition/player_columns.hpp"

#include <algorithm>
#include <set>

#include "db/formats/recognition/lone_columns.hpp"
#include "db/formats/recognition/names_in_headings.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

int key_for(std::optional<Heading> heading, const PlayerColumns& player, int position) {
    const int key = heading ? key_of_role(heading->column) : position;
    return player.places.contains(key) ? position : key;
}

std::ptrdiff_t times_among(std::span<const PlacedCell> cells, const Cell& word) {
    return std::ranges::count_if(cells, [&](PlacedCell each) { return each.cell->key == word.key; });
}

/// The keys of the words that are headings because they come more than once. Where all the names come again
/// too, Dag and Ronda are not among them.
std::set<std::string> repeated_headings_in(std::span<const PlacedCell> cells) {
    std::map<std::string, int> times;
    for (const PlacedCell& each : cells) ++times[each.cell->key];
    const bool names_come_again = std::ranges::all_of(cells, [&](PlacedCell each) {
        return !each.cell->is_word() || each.cell->heading() || times[each.cell->key] > 1;
    });
    std::set<std::string> repeated;
    for (const auto& [cell, place] : cells) {
        const bool may_be_a_name = names_come_again && !is_plain_heading(*cell) && !heading_of_figures(*cell);
        if (times[cell->key] > 1 && !may_be_a_name) repeated.insert(cell->key);
    }
    return repeated;
}

/// A player's first few bids may happen to count up.
bool are_surely_labels(const Contents& contents) {
    constexpr std::size_t past_chance = 4;
    return contents.numbers.size() >= past_chance && contents.are_flawless_labels();
}

class OwnerFinder {
public:
    OwnerFinder(const HeadingLines& headings, const TableSample& sample)
        : headings_(headings), sample_(sample) {
        for (const Spot spot : sample.filled_spots()) {
            const Contents contents = sample.contents(spot);
            // Where a round takes several lines, those with words say nothing about who owns the place.
            Contents& all = by_place_[spot.place];
            if (sample.lines > 1 && all.has_figures() != contents.has_figures()) {
                if (all.has_figures()) continue;
                all = {};
            }
            for (const Cell* cell : contents.cells) all.add(*cell);
            // What has a heading such as "Bid" besides a name is a player's, even if it happens to count up.
            const bool is_dated = headings.names->at(spot.place).heading() && contents.are_dates();
            const bool is_numbered = headings.names->at(spot.place).heading() && are_surely_labels(contents);
            const bool is_players = meaning_at(spot.place) && !is_dated && !is_numbered &&
                                    !is_plain_heading(headings.names->at(spot.place)) &&
                                    &headings.over(spot.place) != &headings.names->at(spot.place);
            if (!roles_.contains(spot.place))
                roles_[spot.place] =
                    is_players ? std::nullopt : shared_role(headings.over(spot.place), contents);
        }
        give_names_their_figures();
    }

    [[nodiscard]] std::vector<Owners> all() const {
        std::vector<Owners> ways = by_names();
        for (const auto& [place, contents] : by_place_) {
            if (!is_in_list_beside(place)) continue;
            for (Owners& owners : ways) owners.judged_places.insert(place);
        }
        return ways;
    }

private:
    [[nodiscard]] std::vector<Owners> by_names() const {
        if (auto owners = owners_by_known_words(*headings_.names, sample_)) return {std::move(*owners)};
        std::vector<PlacedCell> names = possible_names();
        std::vector<Owners> ways = by_repeated_names(names);
        if (!ways.empty()) return ways;
        // A word that comes again between others is a heading in some language.
        const std::vector<PlacedCell> with_repeats = names;
        std::erase_if(names, [&](PlacedCell name) { return times_among(with_repeats, *name.cell) > 1; });
        if (names.size() < 2) return {};

        ways = by_bands(names);
        if (auto owners = owners_by_repeated_words(*headings_.names, sample_)) {
            ways.push_back(std::move(*owners));
            // Then "Ann Bud" and "Ann Totalt" are not two players.
            return ways;
        }
        std::ranges::move(one_place_each(names), std::back_inserter(ways));
        return ways;
    }

    /// Once the players have begun, a name's figures are theirs even if they happen to count up.
    void give_names_their_figures() {
        bool has_player = false;
        bool has_label = false;
        bool has_begun = false;
        for (auto& [place, role] : roles_) {
            const Cell& name = headings_.names->at(place);
            const bool is_a_name = name.is_word() && !name.says_aside() && !name.heading();
            const bool counts_oddly =
                role == Column::round && contents_at(place).are_figures() && contents_at(place).has_jumps();
            if (cannot_be_a_label(place, is_a_name)) role.reset();
            if (has_label && is_a_name && sample_.lines > 1 && !contents_at(place).are_flawless_labels())
                role.reset();
            if (has_begun && (is_a_name || counts_oddly) && role != Column::date) role.reset();
            if (has_player && role == Column::game && contents_at(place).are_figures() &&
                !contents_at(place).are_plainly_game_numbers())
                role.reset();
            has_player = has_player || (is_a_name && !role && contents_at(place).has_figures());
            // Whoever heads one label in a language of ours does so with the next.
            const bool is_label = role && role != Column::date && !is_a_name && !name.empty();
            has_label = has_label || role == Column::round || role == Column::cards;
            has_begun = has_begun || has_player || is_label;
        }
    }

    /// Whether the figures are a player's in spite of the role that they seemed to have, wherever they stand.
    [[nodiscard]] bool cannot_be_a_label(int place, bool is_a_name) const {
        const std::optional<Column> role = roles_.at(place);
        const std::optional<Heading>& heading = headings_.names->at(place).heading();
        // "Dag" over figures that are no dates is a name too.
        if (heading && heading->column == Column::date)
            return role != Column::date && place != roles_.begin()->first;
        const Cell& word = headings_.names->at(place);
        const bool may_be_a_name =
            word.is_word() && (!is_plain_heading(word) || (heading && heading->column == Column::game));
        return ((may_be_a_name || role == Column::game) && differs_within_entries(place)) ||
               (is_a_name && has_scores_like_years(place));
    }

    /// Whether its figures could be years, and others beside it are about as large.
    [[nodiscard]] bool has_scores_like_years(int place) const {
        const Contents& own = contents_at(place);
        return own.are_dates() && own.dates == 0 && std::ranges::any_of(by_place_, [&](const auto& other) {
                   return other.first != place && 2 * other.second.mean() > own.mean() &&
                          !headings_.names->at(other.first).heading();
               });
    }

    /// Whether the lines of an entry have different figures here. A label is written once, or alike on each.
    [[nodiscard]] bool differs_within_entries(int place) const {
        return std::ranges::any_of(sample_.entry_lines, [&](int first) {
            std::set<int> figures;
            for (int line = first; line < first + sample_.lines; ++line) {
                if (const auto number = sample_.grid.at({line, place}).number) figures.insert(*number);
            }
            return figures.size() > 1;
        });
    }

    [[nodiscard]] const Contents& contents_at(int place) const {
        static const Contents none;
        const auto found = by_place_.find(place);
        return found == by_place_.end() ? none : found->second;
    }

    [[nodiscard]] bool is_shared(int place) const {
        const auto found = roles_.find(place);
        return found != roles_.end() && found->second;
    }

    [[nodiscard]] std::optional<Heading> meaning_at(int place) const {
        const auto& heading = headings_.over(place).heading();
        return heading && is_per_player(heading->column) ? heading : std::nullopt;
    }

    /// Whether the place has the figures of a list that stands apart: after a gap there are words, then
    /// these, and then nothing. The words must be the players' names, as in the standings, unless the figures
    /// have no heading.
    [[nodiscard]] bool is_in_list_beside(int place) const {
        const auto is_gap = [this](int at) {
            return contents_at(at).empty() && headings_.names->at(at).empty();
        };
        const auto is_named = [this](const Cell* word) {
            return times_among(headings_.names->cells, *word) > 0;
        };
        const Contents& words = contents_at(place - 1);
        return is_gap(place - 2) && words.are_words() && is_gap(place + 1) &&
               contents_at(place).cells.size() <=
                   std::min<std::size_t>(words.cells.size(), limits::max_players) &&
               (headings_.names->at(place).empty() || std::ranges::all_of(words.cells, is_named));
    }

    /// As Ann is in "Winner, Ann, 86", with nothing below.
    [[nodiscard]] bool is_in_remark(int place) const {
        return contents_at(place).empty() && contents_at(place + 1).empty() &&
               headings_.names->at(place + 1).is_figure();
    }

    /// Whether the word below the name comes again below other names.
    [[nodiscard]] bool is_over_everybodys_heading(int place) const {
        return std::ranges::count_if(headings_.names->cells, [&](PlacedCell name) {
                   return headings_.over(name.place).key == headings_.over(place).key;
               }) > 1;
    }

    [[nodiscard]] std::vector<PlacedCell> possible_names() const {
        const std::span<const PlacedCell> cells = headings_.names->within(sample_.within);
        const std::set<std::string> repeated = repeated_headings_in(cells);
        const bool has_subheadings = std::ranges::any_of(
            headings_.others, [&](const SheetLine* line) { return line->index > headings_.names->index; });
        std::vector<PlacedCell> names;
        for (const auto& [cell, place] : cells) {
            const Contents& below = contents_at(place);
            const bool numbers_rounds = cell->heading() && is_shared(place);
            const bool heads_figures = has_subheadings && &headings_.over(place) != cell && !numbers_rounds &&
                                       (meaning_at(place) || is_over_everybodys_heading(place));
            // A player called Ronda may sit at a table whose rounds are headed "Ronda".
            const bool may_be_a_namesake = may_be_a_name_too(*cell) && times_among(cells, *cell) == 2;
            const bool is_heading =
                cell->heading() &&
                ((repeated.contains(cell->key) && !may_be_a_namesake) || !below.has_figures());
            const bool is_dated_pair = below.dates > 0 && !cell->heading() && !cell->says_aside() &&
                                       place != by_place_.begin()->first;
            if ((!cell->is_word() && !cell->is_error()) || cell->year_named()) continue;
            if (names.size() > 1 && (is_in_remark(place) || is_in_list_beside(place))) continue;
            const bool has_only_words =
                below.are_words() && !below.has_figures() && !below.may_stand_for_figures();
            if (heads_figures || is_dated_pair || (!is_heading && !is_shared(place) && !has_only_words))
                names.push_back({cell, place});
        }
        return without_titles(std::move(names));
    }

    /// Whatever stands before the first figures is a title.
    [[nodiscard]] std::vector<PlacedCell> without_titles(std::vector<PlacedCell> names) const {
        const auto first_figures = std::ranges::find_if(by_place_, [this](const auto& each) {
            return count_of(each.second.cells) > each.second.words &&
                   (!is_shared(each.first) || each.second.dates > 0);
        });
        if (first_figures != by_place_.end())
            std::erase_if(names, [&](PlacedCell name) {
                return name.place < first_figures->first - 1 ||
                       (name.place < first_figures->first && name.place == by_place_.begin()->first);
            });
        return names;
    }

    /// Each name stands over each of its places, whether those are side by side or not.
    [[nodiscard]] std::vector<Owners> by_repeated_names(const std::vector<PlacedCell>& names) const {
        const bool has_headings = std::ranges::all_of(
            names, [this](PlacedCell name) { return meaning_at(name.place).has_value(); });
        Owners owners;
        std::map<std::string, std::size_t> seats;
        for (const auto& [cell, place] : names) {
            const auto [seat, is_new] = seats.try_emplace(cell->key, seats.size());
            if (is_new) owners.players.push_back({place});
            PlayerColumns& player = owners.players[seat->second];
            player.places[key_for(has_headings ? meaning_at(place) : std::nullopt, player,
                                  count_of(player.places))] = place;
        }
        const auto count_places = [](const PlayerColumns& player) { return player.places.size(); };
        const std::size_t usual =
            names.empty() ? 0 : count_places(std::ranges::max(owners.players, {}, count_places));
        // Any that are left out are looked at again, with all the figures that are not read.
        std::erase_if(owners.players,
                      [&](const PlayerColumns& player) { return player.places.size() < usual; });
        return owners.players.size() > 1 && usual > 1 && !are_headings_between_names(owners, names)
                   ? std::vector{owners}
                   : std::vector<Owners>();
    }

    /// Whether the words that come again do so once for each of the others, as in "Bid, Won, Ann, Bid, Won,
    /// Ben".
    [[nodiscard]] static bool are_headings_between_names(const Owners& repeated,
                                                         const std::vector<PlacedCell>& names) {
        const std::size_t times = repeated.players.front().places.size();
        return names.size() >= times * (repeated.players.size() + 1);
    }

    /// Headings of other things often stand before or after the names, so it also tries without the outer
    /// ones.
    [[nodiscard]] std::vector<Owners> by_bands(std::span<const PlacedCell> names) const {
        constexpr std::size_t most_left_out = 4;
        std::vector<Owners> ways;
        for (std::size_t before = 0; before <= most_left_out; ++before) {
            for (std::size_t after = 0; after <= most_left_out && before + after + 2 <= names.size();
                 ++after) {
                const std::span<const PlacedCell> kept = names.subspan(before, names.size() - before - after);
                const bool has_band = after > 0 && is_next_band(kept, names[names.size() - after]);
                const bool has_band_before =
                    before > 0 && kept[0].place - names[before - 1].place == kept[1].place - kept[0].place &&
                    !is_plain_heading(*names[before - 1].cell) &&
                    !are_surely_labels(contents_at(names[before - 1].place));
                if (has_band || has_band_before) continue;
                std::ranges::copy_if(bands_of(kept), std::back_inserter(ways),
                                     [&](const Owners& owners) { return is_credible(owners, names); });
            }
        }
        return ways;
    }

    /// No other name may stand over a player's places, and a heading such as "Total" is a player's name only
    /// if it has the same figures below it as the others.
    [[nodiscard]] bool is_credible(const Owners& owners, std::span<const PlacedCell> names) const {
        const auto filled = [this](const PlayerColumns& player) {
            return std::ranges::count_if(
                player.places, [this](const auto& each) { return contents_at(each.second).has_figures(); });
        };
        const auto most = filled(std::ranges::max(owners.players, {}, filled));
        return std::ranges::all_of(owners.players, [&](const PlayerColumns& player) {
            const auto is_another_name = [&](const auto& each) {
                return each.second != player.name_place &&
                       std::ranges::count(names, each.second, &PlacedCell::place) > 0;
            };
            return std::ranges::none_of(player.places, is_another_name) &&
                   (!is_plain_heading(headings_.names->at(player.name_place)) ||
                    (most > 1 && filled(player) == most));
        });
    }

    /// Whether the name is where the next player's would be, and has as many places before the heading after
    /// it.
    [[nodiscard]] bool is_next_band(std::span<const PlacedCell> names, PlacedCell next) const {
        const int width = names[1].place - names[0].place;
        return next.place - names.back().place == width && !is_plain_heading(*next.cell) &&
               headings_.names->within({next.place + 1, next.place + width - 1}).empty() &&
               contents_at(next.place + 1).empty() == contents_at(names.back().place + 1).empty();
    }

    /// Whether the place seems to be shared, and has a heading that says so or a word that may be a name.
    [[nodiscard]] bool has_word_of_its_own(int place) const {
        const Cell& word = headings_.over(place);
        // Each player may have a column of remarks.
        const bool is_everybodys =
            word.heading() &&
            (word.heading()->column == Column::status || word.heading()->column == Column::note) &&
            std::ranges::any_of(headings_.others,
                                [&](const SheetLine* line) { return times_among(line->cells, word) > 1; });
        const bool says_shared = word.heading() && !is_per_player(word.heading()->column) && !is_everybodys;
        const bool may_be_a_name = headings_.names->at(place).is_word() &&
                                   times_among(headings_.names->cells, headings_.names->at(place)) == 1;
        return is_shared(place) && (says_shared || may_be_a_name);
    }

    /// Each name stands over one of several places side by side: the first, the last or one between.
    [[nodiscard]] std::vector<Owners> bands_of(std::span<const PlacedCell> names) const {
        int width = std::numeric_limits<int>::max();
        for (std::size_t i = 1; i < names.size(); ++i)
            width = std::min(width, names[i].place - names[i - 1].place);
        constexpr int widest = 12;
        std::vector<Owners> ways;
        for (int shift = 0; width > 1 && width <= widest && shift < width; ++shift) {
            Owners owners;
            bool is_clear = true;
            for (const PlacedCell& name : names) {
                PlayerColumns& player = owners.players.emplace_back(PlayerColumns{name.place});
                for (int position = 0; position < width; ++position) {
                    const int place = name.place - shift + position;
                    if (place > sample_.within.last) break;
                    is_clear = is_clear && place >= sample_.within.first &&
                               (place == name.place || !has_word_of_its_own(place));
                    const bool has_own_heading = place != name.place || &headings_.over(place) != name.cell;
                    player.places[key_for(has_own_heading ? meaning_at(place) : std::nullopt, player,
                                          position)] = place;
                }
            }
            if (is_clear) ways.push_back(std::move(owners));
        }
        return ways;
    }

    /// One way with only those who are surely players, and another with the doubtful too.
    [[nodiscard]] std::vector<Owners> one_place_each(const std::vector<PlacedCell>& names) const {
        std::vector<NamedColumn> columns;
        for (const auto& [cell, place] : names) columns.push_back({cell, place, &contents_at(place)});
        Owners sure;
        std::vector<PlayerColumns> with_doubtful;
        for (const NamedColumn& column : columns) {
            const Whose whose = whose_column(column, columns, sample_);
            const PlayerColumns player{column.place, {{0, column.place}}};
            sure.judged_places.insert(column.place);
            if (whose == Whose::players) sure.players.push_back(player);
            if (whose != Whose::nobodys) with_doubtful.push_back(player);
            if (whose == Whose::unclear)
                sure.doubts.push_back({column.name->text, address_of({headings_.names->index, column.place},
                                                                     sample_.grid.rounds)});
        }
        std::vector<Owners> ways{sure};
        if (!sure.doubts.empty()) ways.emplace_back(sure).players = std::move(with_doubtful);
        std::erase_if(ways, [](const Owners& way) { return way.players.size() < 2; });
        return ways;
    }

    const HeadingLines& headings_;
    const TableSample& sample_;
    std::map<int, Contents> by_place_;
    std::map<int, std::optional<Column>> roles_;
};

}  // namespace

const Cell& HeadingLines::over(int place) const {
    for (const SheetLine* line : others) {
        const Cell& cell = line->at(place);
        if (line->index > names->index
                ? cell.is_word()
                : cell.heading().has_value() &&
                      (names->at(place).empty() || is_per_player(cell.heading()->column)))
            return cell;
    }
    return names->at(place);
}

std::vector<Owners> owners_under(const HeadingLines& headings, const TableSample& sample) {
    return OwnerFinder(headings, sample).all();
}

std::optional<Heading> heading_of_figures(const Cell& heading) {
    if (heading.heading()) return is_per_player(heading.heading()->column) ? heading.heading() : std::nullopt;
    const std::optional<Column> role = heading.label() ? heading.label()->heads : std::nullopt;
    return role ? std::optional(Heading{*role}) : std::nullopt;
}

}  // namespace ohhell
