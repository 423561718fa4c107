#include "db/formats/spreadsheets/summaries.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <regex>

#include "model/game/scoreboard.hpp"

namespace ohhell {
namespace {

std::string year_of(const std::optional<When>& started) {
    return started ? started->iso().substr(0, 4) : "";
}

std::string bids_and_tricks_of(const Game& game) {
    std::set<std::string> players;
    for (const Participant who : game.participants()) {
        std::string own = game.player(who).name.key();
        for (const Round& round : game.rounds) {
            if (const Hand* hand = round.hand_of(who); hand != nullptr && round.closed)
                own += ' ' + std::to_string(hand->bid.value_or(0)) + '/' +
                       std::to_string(hand->tricks.value_or(0));
        }
        players.insert(own);
    }
    std::string all;
    for (const std::string& own : players) all += own + '\n';
    return all;
}

/// A figure, and its player's key.
using PlayerFigure = std::pair<std::int64_t, std::string_view>;
/// Zeros and repeats are left out, so it does not matter what is written for somebody who missed a game.
using PlayerFigures = std::set<PlayerFigure>;

/// The sought figure's name may be longer, as "Ann YTD" is.
bool is_in(const PlayerFigures& figures, const PlayerFigure& sought) {
    for (auto each = figures.lower_bound({sought.first, {}});
         each != figures.end() && each->first == sought.first; ++each) {
        if (has_name_in_it(sought.second, each->second)) return true;
    }
    return false;
}

struct ScoreTable {
    /// Sums that stand apart from their dates look like the rounds of one game.
    bool is_of_games = false;
    PlayerFigures totals{};
    /// Counted from the top, and from the bottom, since the newest game may come first.
    std::array<PlayerFigures, 2> sums_so_far{};
};

enum class TotalsAre : std::uint8_t { as_written, added_up };

PlayerFigures totals_in(std::ranges::range auto&& rows, TotalsAre wanted) {
    PlayerFigures figures;
    std::map<std::string_view, std::int64_t> sums;
    for (const SheetRow& row : rows) {
        if (row.is_sum()) continue;
        const std::string_view player = row[Column::player].key;
        std::int64_t figure = row.any_score().value_or(0);
        if (wanted == TotalsAre::added_up) figure = sums[player] += figure;
        if (figure != 0) figures.emplace(figure, player);
    }
    return figures;
}

/// Whether `table` has the sums so far of `games`. People add up wrongly now and then, so it is enough that
/// most are right.
bool adds_up(const ScoreTable& table, const ScoreTable& games) {
    if (!games.is_of_games) return false;
    // The first game is its own sum.
    std::vector<PlayerFigure> later;
    std::ranges::copy_if(table.totals, std::back_inserter(later),
                         [&](const PlayerFigure& total) { return !is_in(games.totals, total); });
    const bool is_as_long = 4 * table.totals.size() >= 3 * games.totals.size();
    return later.size() > 1 && std::ranges::any_of(games.sums_so_far, [&](const PlayerFigures& sums) {
               const auto is_a_sum = [&](const PlayerFigure& total) { return is_in(sums, total); };
               const auto right_later = std::ranges::count_if(later, is_a_sum);
               const bool has_first_game = std::ranges::count_if(table.totals, is_a_sum) - right_later > 1;
               constexpr int past_chance = 4;
               return 2 * right_later > std::ssize(later) &&
                      (right_later >= past_chance || (is_as_long && has_first_game));
           });
}

}  // namespace

std::set<const SheetTable*> tables_of_sums_so_far(const std::vector<const SheetTable*>& tables) {
    std::vector<ScoreTable> lists;
    for (const SheetTable* table : tables) {
        lists.push_back({detail_of(*table) == Detail::totals_by_game,
                         totals_in(table->rows, TotalsAre::as_written),
                         {totals_in(table->rows, TotalsAre::added_up),
                          totals_in(std::views::reverse(table->rows), TotalsAre::added_up)}});
    }
    // Comparing every table with every other would make a long file slow.
    constexpr std::size_t farthest = 20;
    std::set<const SheetTable*> found;
    for (std::size_t i = 0; i < lists.size(); ++i) {
        const std::size_t last = std::min(lists.size() - 1, i + farthest);
        for (std::size_t other = i - std::min(i, farthest); other <= last; ++other) {
            if (other != i && adds_up(lists[i], lists[other])) found.insert(tables[i]);
        }
    }
    return found;
}

Detail detail_of(const SheetTable& table) {
    const SheetRow& first = table.rows.front();
    if (first.is_exported) return Detail::our_export;
    if (!table.totals_only) return Detail::bids_and_tricks;
    const auto is_of_a_round = [](const SheetRow& row) {
        const auto round = row[Column::round].number;
        return round > 1 || (round && (row[Column::cards].number || row[Column::bid].number));
    };
    if (std::ranges::any_of(table.rows, is_of_a_round)) return Detail::points_by_round;
    const bool is_one_list = first[Column::date].blank && first[Column::game].blank &&
                             first[Column::uuid].blank && table.rows.back().part == first.part &&
                             table.title_dates.empty();
    return is_one_list ? Detail::one_list_of_totals : Detail::totals_by_game;
}

bool is_name_of_a_copy(const std::string& worksheet) {
    static const std::regex numbered(R"(\(([2-9]|[1-9]\d)\)$)");
    return std::regex_search(worksheet, numbered) ||
           std::ranges::any_of(words_in_heading(worksheet), [](const std::string& word) {
               return is_among("copy kopie copie copia backup old", word);
           });
}

bool Summaries::is_summary(const IncomingGame& incoming, Origin origin) {
    const Game& game = incoming.game;
    const std::optional<When>& started = incoming.record.started;
    const Scoreboard board(game);
    Totals totals;
    for (const Participant who : game.participants())
        totals[game.player(who).name.key()] = board.standing(who).total;
    std::string totals_text;
    for (const auto& [name, total] : totals) totals_text += name + '=' + std::to_string(total) + '\n';

    const auto is_repeated = [&](const auto& earlier) {
        const Seen& seen = earlier.second;
        const bool is_of_its_year = started && seen.started &&
                                    started->precision != seen.started->precision &&
                                    year_of(started) == year_of(seen.started);
        return is_of_its_year ||
               ((seen.origin != origin || origin.is_named_as_a_copy) &&
                (!started || !seen.started || started == seen.started || incoming.date_source));
    };
    const std::string play = game.totals_only() ? totals_text : bids_and_tricks_of(game);
    if (const auto earlier = games_.find(play); earlier != games_.end() && is_repeated(*earlier)) return true;
    for (const std::string& year : {std::string(), year_of(started)}) {
        const auto sum = sums_.find(year);
        if (game.totals_only() && sum != sums_.end() && sum->second.games > 1 && sum->second.totals == totals)
            return true;
    }

    games_.emplace(play, Seen{origin, started});
    if (!game.totals_only()) games_.emplace(totals_text, Seen{origin, started});
    for (const std::string& year : std::set{std::string(), year_of(started)}) {
        Sum& sum = sums_of_table_[year];
        ++sum.games;
        for (const auto& [name, total] : totals) sum.totals[name] += total;
    }
    return false;
}

bool Summaries::has_seen(const std::string& player) const {
    const auto all = sums_.find("");
    return all != sums_.end() && all->second.totals.contains(player);
}

void Summaries::end_table() {
    for (const auto& [year, sum] : sums_of_table_) {
        sums_[year].games += sum.games;
        for (const auto& [name, total] : sum.totals) sums_[year].totals[name] += total;
    }
    sums_of_table_.clear();
}

}  // namespace ohhell
