#include "db/formats/recognition/names_in_headings.hpp"

#include <algorithm>

#include "db/formats/layouts/joined_headings.hpp"
#include "db/formats/recognition/evidence.hpp"
#include "model/limits.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

/// The headings that have the same words beside a name.
struct Kind {
    /// Folded, from left to right.
    std::vector<std::string> names{};
    std::vector<int> places{};
};

/// From left to right.
std::vector<Kind> kinds_in(const SheetLine& headings, const TableSample& sample) {
    // A wider line is no table of players, and would be slow to go through.
    constexpr std::size_t most_headings = std::size_t{20} * limits::max_players;
    const std::span<const PlacedCell> cells = headings.within(sample.within);
    if (cells.size() > most_headings) return {};
    std::map<std::string, Kind> by_words;
    for (const auto& [cell, place] : cells) {
        for (const auto& [name, words] :
             cell->is_word() ? ways_to_split(cell->text) : std::vector<NameAndKind>()) {
            Kind& kind = by_words[words];
            if (is_sum_word(name) || (!kind.places.empty() && kind.places.back() == place)) continue;
            kind.names.push_back(text::fold(name));
            kind.places.push_back(place);
        }
    }
    std::vector<Kind> kinds;
    for (auto& [words, kind] : by_words) {
        if (kind.names.size() > 1) kinds.push_back(std::move(kind));
    }
    std::ranges::stable_sort(kinds, {}, &Kind::places);
    return kinds;
}

/// The headings that have nothing beside the name, as in "Ann" and then "Ann total".
Kind names_alone(std::span<const PlacedCell> headings, const std::vector<std::string>& names) {
    Kind kind;
    for (const auto& [cell, place] : headings) {
        if (std::ranges::count(names, cell->key) == 0) continue;
        kind.names.push_back(cell->key);
        kind.places.push_back(place);
    }
    return kind;
}

/// Gives the players each kind of heading that they all have and that is not theirs yet.
void add_other_kinds(Owners& owners, const std::vector<std::string>& names, const std::vector<Kind>& kinds) {
    const auto& known = owners.players.front().places;
    for (const Kind& kind : kinds) {
        const auto has_it = [&](const auto& each) { return each.second == kind.places.front(); };
        if (kind.names != names || std::ranges::any_of(known, has_it)) continue;
        const int key = count_of(known);
        for (std::size_t seat = 0; seat < names.size(); ++seat)
            owners.players[seat].places[key] = kind.places[seat];
    }
}

/// As "Bids" is in "Bids total". Only the plainest words count, since somebody may be called Bet.
bool is_about_all_players(const std::string& name) {
    return is_aside_word(name) || std::ranges::any_of(words_in_heading(name), [](const std::string& word) {
               return is_sum_word(word) || is_among("all bid bids tricks left remaining over under", word);
           });
}

/// Heading::rank of the plainest word for the role in a heading such as "Ann bid". 0 if it takes several
/// words.
int rank_of(const Cell& heading, Column role) {
    std::set<int> ranks;
    for (const std::string& word : words_in_heading(heading.text)) {
        if (const auto known = read_heading(word); known && known->column == role) ranks.insert(known->rank);
    }
    return ranks.empty() ? 0 : *ranks.begin();
}

/// Where others have several headings, a name with only one, such as "Top score", may be no player's. It is
/// left out, with a doubt.
void doubt_lone_headings(Owners& owners, std::vector<std::string>& names, const SheetLine& headings,
                         RoundsRun rounds) {
    const auto has_several = [](const PlayerColumns& player) { return player.places.size() > 1; };
    if (std::ranges::count_if(owners.players, has_several) < 2) return;
    for (std::ptrdiff_t seat = std::ssize(names); seat-- > 0;) {
        const auto player = owners.players.begin() + seat;
        if (has_several(*player)) continue;
        owners.doubts.push_back(
            {headings.at(player->name_place).text, address_of({headings.index, player->name_place}, rounds)});
        owners.judged_places.insert(player->name_place);
        owners.players.erase(player);
        names.erase(names.begin() + seat);
    }
}

/// The words that the heading has besides the name.
std::vector<std::string> words_beside(const std::string& name, const Cell& heading) {
    std::vector<std::string> words = words_in_heading(heading.text);
    std::erase_if(words, [&](const std::string& word) { return has_name_in_it(name, word); });
    return words;
}

/// Whether figures under this word are never added to anybody's points.
bool only_describes_the_play(const std::string& word) {
    return heads_a_statistic(word) || is_aside_word(word) || is_among("previous best", word);
}

Contents contents_under(const Kind& kind, const TableSample& sample) {
    Contents below;
    for (const int place : kind.places) {
        for (const Cell* cell : sample.contents({sample.first_line, place}).cells) below.add(*cell);
    }
    return below;
}

/// For headings such as "Ann", "Ann place", "Ben", "Ben place". Grandma and Great Grandma are two players, so
/// the figures or a word of ours must show that these are not. Three such pairs are enough for a question.
std::optional<Owners> owners_by_names_alone(const SheetLine& headings, const TableSample& sample,
                                            const std::vector<Kind>& kinds) {
    const auto are_counts = [](const Contents& below) {
        return below.are_all_within(0, largest_usual_count);
    };
    for (const Kind& kind : kinds) {
        const Kind alone = names_alone(headings.within(sample.within), kind.names);
        if (alone.names != kind.names) continue;
        Owners owners;
        for (const int place : alone.places) owners.players.push_back({place, {{0, place}}});
        const Contents under_names = contents_under(alone, sample);
        if (under_names.are_pairs() || are_counts(under_names) != are_counts(contents_under(kind, sample))) {
            add_other_kinds(owners, kind.names, kinds);
            return owners;
        }

        // The names have the scores, so the other figures are left unread.
        const Spot first{headings.index, kind.places.front()};
        const Cell& heading = sample.grid.at(first);
        const std::vector<std::string> words = words_beside(kind.names.front(), heading);
        if (kind.names.size() < 3 && std::ranges::none_of(words, is_a_word_for_figures)) continue;
        owners.judged_places.insert(kind.places.begin(), kind.places.end());
        const bool may_be_bids = under_names.are_small() && under_names.mean() < largest_usual_count / 2.0;
        if (may_be_bids || heads_extra_points(heading.text) ||
            std::ranges::none_of(words, only_describes_the_play))
            owners.doubts.push_back({heading.text, address_of(first, sample.grid.rounds)});
        return owners;
    }
    return std::nullopt;
}

/// Words under a heading for the tricks are not remarks, since they may say whether the bid was made.
bool are_only_remarks(const Contents& below, Column headed_as) {
    return below.are_words() && !below.has_figures() && headed_as != Column::tricks;
}

/// "Ann made" may be a yes or a no beside her tricks.
bool may_be_yes_or_no(const Contents& below, Column headed_as) {
    return headed_as == Column::tricks && (!below.has_figures() || below.are_all_within(0, 1));
}

/// Of two places that are headed with the same name and role, the one that counts. There may be none: two
/// games side by side must not lose the second, and no word says which of two scores counts.
std::optional<int> better_heading(const SheetLine& headings, int one, int other, Column role) {
    const auto rank_at = [&](int place) { return rank_of(headings.at(place), role); };
    if (is_score(role) || rank_at(one) == rank_at(other)) return std::nullopt;
    return rank_at(one) < rank_at(other) ? one : other;
}

/// Whether several have a heading of the first one's kind. "Table total" and "Winning score" do not.
bool share_a_kind_of_heading(const std::vector<PlayerColumns>& players) {
    return std::ranges::count_if(players, [&](const PlayerColumns& player) {
               return player.places.contains(players.front().places.begin()->first);
           }) > 1;
}

}  // namespace

std::optional<Owners> owners_by_known_words(const SheetLine& headings, const TableSample& sample) {
    Owners owners{.names_in_headings = true};
    std::vector<std::string> names;
    const std::vector<Spot> filled = sample.filled_spots();
    for (const auto& [cell, place] : headings.within(sample.within)) {
        const auto named = cell->is_word() ? name_and_column(cell->text) : std::nullopt;
        if (!named || named->first.empty()) continue;
        // These are names as well as words for an average and a rank.
        const bool may_be_a_name = is_among("media rang", named->first);
        if (is_about_all_players(named->first) && !may_be_a_name) continue;
        const Contents below = sample.contents({sample.first_line, place});
        // "Bid whist" may be a title.
        const bool is_a_title = below.empty() && !filled.empty() && place < filled.front().place;
        if (is_a_title || are_only_remarks(below, named->second)) continue;
        const auto seat =
            static_cast<std::size_t>(std::ranges::find(names, text::fold(named->first)) - names.begin());
        if (seat == names.size()) {
            names.push_back(text::fold(named->first));
            owners.players.push_back({place});
            if (may_be_a_name)
                owners.doubts.push_back(
                    {cell->text, address_of({headings.index, place}, sample.grid.rounds)});
        }
        const auto [known, is_new] = owners.players[seat].places.emplace(key_of_role(named->second), place);
        if (is_new || may_be_yes_or_no(below, named->second)) continue;
        const auto better = better_heading(headings, known->second, place, named->second);
        if (!better) return std::nullopt;
        known->second = *better;
    }
    doubt_lone_headings(owners, names, headings, sample.grid.rounds);
    if (!share_a_kind_of_heading(owners.players)) return std::nullopt;
    add_other_kinds(owners, names, kinds_in(headings, sample));
    add_other_kinds(owners, names, {names_alone(headings.within(sample.within), names)});
    return owners;
}

std::optional<Owners> owners_by_repeated_words(const SheetLine& headings, const TableSample& sample) {
    const std::vector<Kind> kinds = kinds_in(headings, sample);
    for (const Kind& first : kinds) {
        // The first player's next heading comes before the second player's first.
        const auto is_beside = [&](const Kind& next) {
            return next.names == first.names && next.places[0] > first.places[0] &&
                   next.places[0] < first.places[1];
        };
        if (std::set(first.names.begin(), first.names.end()).size() < first.names.size() ||
            std::ranges::none_of(kinds, is_beside))
            continue;
        Owners owners{.names_in_headings = true};
        for (const int place : first.places) owners.players.push_back({place});
        add_other_kinds(owners, first.names, kinds);
        add_other_kinds(owners, first.names, {names_alone(headings.within(sample.within), first.names)});
        return owners;
    }
    return owners_by_names_alone(headings, sample, kinds);
}

}  // namespace ohhell
