#include "db/formats/recognition/player_columns.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numeric>
#include <set>

#include "model/limits.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

/// Keys of PlayerColumns::places from here on stand for a role.
constexpr int first_role_key = 1'000;

int key_for(std::optional<Heading> heading, const PlayerColumns& player, int position) {
    const int key = heading ? first_role_key + static_cast<int>(heading->column) : position;
    return player.places.contains(key) ? position : key;
}

enum class Likelihood : std::uint8_t { no, maybe, yes };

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
            if (!roles_.contains(spot.place))
                roles_[spot.place] = shared_role(headings.over(spot.place), contents);
        }
        give_names_their_figures();
    }

    [[nodiscard]] std::vector<Owners> all() const {
        if (Owners owners = by_headings(); owners.players.size() > 1) return {owners};
        const std::vector<PlacedCell> names = possible_names();
        if (names.size() < 2) return {};
        std::set<std::string> different;
        for (const PlacedCell& name : names) different.insert(name.cell->key);
        if (different.size() < names.size()) return by_repeated_names(names);

        std::vector<Owners> ways = by_bands(names);
        for (const bool seats_doubtful : {false, true}) {
            Owners owners = one_place_each(names, seats_doubtful);
            if (owners.players.size() > 1 && (!seats_doubtful || !owners.doubts.empty()))
                ways.push_back(std::move(owners));
        }
        return ways;
    }

private:
    /// Once the players have begun, a name's figures are theirs even if they happen to count up.
    void give_names_their_figures() {
        bool has_player = false;
        bool has_begun = false;
        for (auto& [place, role] : roles_) {
            const Cell& name = headings_.names->at(place);
            const bool is_a_name = name.is_word() && !name.says_aside() && !name.heading();
            // "Dag" over figures that are no dates is a name too.
            const bool says_date = name.heading() && name.heading()->column == Column::date;
            if (says_date && role != Column::date && place != roles_.begin()->first) role.reset();
            const bool counts_oddly =
                role == Column::round && contents_at(place).are_figures() && contents_at(place).has_jumps();
            if (has_begun && (is_a_name || counts_oddly) && role != Column::date) role.reset();
            if (has_player && role == Column::game && contents_at(place).are_figures() &&
                !contents_at(place).count_up())
                role.reset();
            has_player = has_player || (is_a_name && !role && contents_at(place).has_figures());
            // Whoever heads one label in a language of ours does so with the next.
            const bool is_label =
                role && role != Column::date && (!is_a_name || sample_.lines > 1) && !name.empty();
            has_begun = has_begun || has_player || is_label;
        }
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

    /// "Ann bid", "Ann tricks", "Ben bid" and so on.
    [[nodiscard]] Owners by_headings() const {
        Owners owners{.names_in_headings = true};
        std::vector<std::string> names;
        for (const auto& [cell, place] : headings_.names->within(sample_.within)) {
            const auto named = cell->is_word() ? name_and_column(cell->text) : std::nullopt;
            if (!named ||
                (contents_at(place).are_words() && !contents_at(place).has_figures() &&
                 named->second != Column::tricks) ||
                named->first.empty() || is_sum_word(named->first) || is_aside_word(named->first))
                continue;
            const auto seat =
                static_cast<std::size_t>(std::ranges::find(names, text::fold(named->first)) - names.begin());
            if (seat == names.size()) {
                names.push_back(text::fold(named->first));
                owners.players.push_back({place});
            }
            // Two games side by side must not lose the second.
            if (!owners.players[seat]
                     .places.emplace(first_role_key + static_cast<int>(named->second), place)
                     .second)
                return {};
        }
        return owners;
    }

    [[nodiscard]] std::vector<PlacedCell> possible_names() const {
        const std::span<const PlacedCell> cells = headings_.names->within(sample_.within);
        std::map<std::string, int> times;
        for (const PlacedCell& each : cells) ++times[each.cell->key];
        const bool has_subheadings = std::ranges::any_of(
            headings_.others, [&](const SheetLine* line) { return line->index > headings_.names->index; });
        std::vector<PlacedCell> names;
        for (const auto& [cell, place] : cells) {
            const Contents& below = contents_at(place);
            const bool heads_figures = meaning_at(place) && has_subheadings && &headings_.over(place) != cell;
            const bool is_heading =
                cell->heading() && (times[cell->key] > 1 || below.empty() || !below.has_figures());
            const bool is_dated_pair = below.dates > 0 && !cell->heading() && !cell->says_aside() &&
                                       place != by_place_.begin()->first;
            if ((!cell->is_word() && !cell->is_error()) || cell->year_named()) continue;
            if (heads_figures || is_dated_pair ||
                (!is_heading && !is_shared(place) && (!below.are_words() || below.has_figures())))
                names.push_back({cell, place});
        }
        // Whatever stands before the first figures is a title.
        const auto first_figures = std::ranges::find_if(by_place_, [this](const auto& each) {
            return (each.second.has_figures() || each.second.dates > 0) &&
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
        const std::size_t usual = owners.players.front().places.size();
        std::erase_if(owners.players, [&](const PlayerColumns& player) {
            const Cell& name = headings_.names->at(player.name_place);
            return player.places.size() < usual && (name.says_sum() || name.says_aside());
        });
        return owners.players.size() > 1 ? std::vector{owners} : std::vector<Owners>();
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
                    !is_beside_game(*names[before - 1].cell);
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
                   (!is_beside_game(headings_.names->at(player.name_place)) ||
                    (most > 1 && filled(player) == most));
        });
    }

    /// The less usual words for a role, such as "Dag" or "Bet", are as likely to be names.
    static bool is_beside_game(const Cell& heading) {
        return heading.says_sum() || heading.says_aside() ||
               (heading.heading() && (heading.heading()->rank < 2 || is_score(heading.heading()->column)));
    }

    /// Whether the name is where the next player's would be, and has as many places before the heading after
    /// it.
    [[nodiscard]] bool is_next_band(std::span<const PlacedCell> names, PlacedCell next) const {
        const int width = names[1].place - names[0].place;
        return next.place - names.back().place == width && !is_beside_game(*next.cell) &&
               headings_.names->within({next.place + 1, next.place + width - 1}).empty() &&
               contents_at(next.place + 1).empty() == contents_at(names.back().place + 1).empty();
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
                    const auto& heading = headings_.over(place).heading();
                    const bool is_headed_as_shared =
                        heading && !is_per_player(heading->column) && place != name.place;
                    is_clear = is_clear && place >= sample_.within.first &&
                               !(is_headed_as_shared && is_shared(place));
                    const bool has_own_heading = &headings_.over(place) != name.cell;
                    player.places[key_for(has_own_heading ? meaning_at(place) : std::nullopt, player,
                                          position)] = place;
                }
            }
            if (is_clear) ways.push_back(std::move(owners));
        }
        return ways;
    }

    static std::vector<std::int64_t> figures_of_others(const SheetLine& line, int place,
                                                       const std::vector<PlacedCell>& names) {
        std::vector<std::int64_t> others;
        for (const PlacedCell& name : names) {
            const bool is_another = name.place != place && !name.cell->says_sum() && !name.cell->says_aside();
            if (const auto number = line.at(name.place).number; number && is_another)
                others.push_back(*number);
        }
        return others;
    }

    /// Whether, in most entries, the place has the sum, the largest or the count of the other names' figures.
    [[nodiscard]] Likelihood is_worked_out(int place, const std::vector<PlacedCell>& names) const {
        if (sample_.lines > 1) return Likelihood::no;
        std::array<int, 5> right{};
        int entries = 0;
        for (const int index : sample_.entry_lines) {
            const SheetLine& line = sample_.grid.line(index);
            const auto figure = line.at(place).number;
            if (!figure) continue;
            const std::vector<std::int64_t> others = figures_of_others(line, place, names);
            if (others.size() < 2) continue;
            ++entries;
            const std::array results{std::accumulate(others.begin(), others.end(), std::int64_t{0}),
                                     std::ranges::max(others), std::ranges::min(others),
                                     std::ranges::max(others) - std::ranges::min(others),
                                     std::int64_t{count_of(others)}};
            for (std::size_t i = 0; i < right.size(); ++i) right.at(i) += results.at(i) == *figure ? 1 : 0;
        }
        const Cell& heading = headings_.names->at(place);
        if (is_beside_game(heading))
            return entries > 0 && 4 * std::ranges::max(right) >= 3 * entries ? Likelihood::yes
                                                                             : Likelihood::no;
        if (entries < 3) return Likelihood::no;
        // A player may score the same in every round.
        if (right.back() == entries) return Likelihood::maybe;
        if (right.front() == entries ||
            (right[3] == entries && names.size() > 3 && place == names.back().place))
            return Likelihood::yes;
        // Somebody may tie with the leader all game.
        return right[1] == entries && names.size() > 3 && place == names.back().place ? Likelihood::maybe
                                                                                      : Likelihood::no;
    }

    /// Whether the place has only small counts, where every other name has far larger figures.
    [[nodiscard]] bool is_far_smaller(int place, const std::vector<PlacedCell>& names) const {
        const std::vector<int>& own = contents_at(place).numbers;
        if (sample_.lines > 1 || own.size() < 3 || !contents_at(place).are_all_within(0, limits::max_cards) ||
            own.size() < sample_.entry_lines.size() || std::ranges::is_sorted(own) ||
            2 * std::ranges::count_if(own, [](int figure) { return figure > 0 && figure < 10; }) <=
                count_of(own))
            return false;
        return std::ranges::all_of(names, [&](PlacedCell name) {
            const Contents& other = contents_at(name.place);
            return name.place == place || is_beside_game(*name.cell) || other.numbers.empty() ||
                   std::ranges::max(other.numbers) >= 3 * std::ranges::max(own);
        });
    }

    /// Whether the figures are of about the size that the plain names have below them.
    [[nodiscard]] bool resembles_players(int place, const std::vector<PlacedCell>& names) const {
        const double mean = std::abs(contents_at(place).mean());
        return std::ranges::any_of(names, [&](PlacedCell name) {
            const double other = std::abs(contents_at(name.place).mean());
            return name.place != place && !name.cell->says_aside() && !name.cell->says_sum() &&
                   3 * mean >= other && mean <= 3 * other;
        });
    }

    /// Whether the figures under this heading are surely nobody's score.
    [[nodiscard]] bool is_beside_players(const Cell& heading, int place,
                                         const std::vector<PlacedCell>& names) const {
        const Contents& below = contents_at(place);
        const bool is_a_count = heading.heading() && !is_score(heading.heading()->column) &&
                                heading.heading()->column != Column::game &&
                                ((is_beside_game(heading) && below.are_all_within(1, limits::max_players)) ||
                                 (is_per_player(heading.heading()->column) && is_far_smaller(place, names)));
        return heading.says_aside() || is_a_count || !below.has_figures() ||
               is_worked_out(place, names) == Likelihood::yes;
    }

    [[nodiscard]] bool may_be_beside_players(const Cell& heading, int place,
                                             const std::vector<PlacedCell>& names) const {
        const bool says_game = heading.heading() && heading.heading()->column == Column::game;
        return says_game || is_beside_game(heading) || !contents_at(place).are_figures() ||
               is_far_smaller(place, names) || is_worked_out(place, names) == Likelihood::maybe ||
               (may_be_aside_word(heading.text) && resembles_players(place, names));
    }

    [[nodiscard]] Owners one_place_each(const std::vector<PlacedCell>& names, bool seats_doubtful) const {
        const auto count = [&](bool (Contents::*are)() const) {
            return std::ranges::count_if(names,
                                         [&](PlacedCell name) { return (contents_at(name.place).*are)(); });
        };
        const bool has_pairs = count(&Contents::are_pairs) > 1 ||
                               (count(&Contents::are_pairs) == 1 && count(&Contents::are_figures) == 1) ||
                               count(&Contents::are_figures) == 0;
        Owners owners;
        for (const auto& [cell, place] : names) {
            const Contents& below = contents_at(place);
            const sheet_note::UnclearColumn doubt{
                cell->text, address_of({headings_.names->index, place}, sample_.grid.rounds)};
            bool is_player = below.pairs > 0 || below.dates > 0 ||
                             (below.empty() && !cell->heading() && !cell->says_aside() && !cell->says_sum());
            if (!has_pairs && !below.empty()) {
                const bool is_beside = is_beside_players(*cell, place, names);
                const bool is_doubtful = may_be_beside_players(*cell, place, names);
                is_player = !is_beside && (is_doubtful ? seats_doubtful : !may_be_aside_word(cell->text));
                if (!is_beside && is_doubtful) owners.doubts.push_back(doubt);
                // Formulas that failed are reported when their cells are read.
                if (!below.has_figures() && below.words + below.dates == 0 && !is_beside_game(*cell))
                    is_player = true;
            }
            if (is_player) owners.players.push_back({place, {{0, place}}});
        }
        return owners;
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
