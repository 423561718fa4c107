#include "db/formats/recognition/evidence.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <utility>

#include "db/formats/layouts/title_date.hpp"
#include "db/formats/recognition/score_evidence.hpp"
#include "db/formats/recognition/trick_counts.hpp"
#include "model/limits.hpp"
#include "model/rules/likely_points.hpp"

namespace ohhell {
namespace {

/// Of a figure having any role at all.
constexpr double for_a_role = 0.5;
/// The evidence from each correct figure in a line of sums or subtotals.
constexpr double for_a_sum_in_a_line = 2;
constexpr double against_a_problem = -8;

/// Each player's rows, in the order of the rounds.
std::vector<SheetRows> rows_by_player(const SheetRows& game) {
    std::vector<SheetRows> players;
    std::map<std::string_view, std::size_t> seats;
    for (const SheetRow* row : game) {
        const auto [seat, is_new] = seats.try_emplace((*row)[Column::player].key, players.size());
        if (is_new) players.emplace_back();
        players[seat->second].push_back(row);
    }
    for (SheetRows& own : players)
        std::ranges::stable_sort(own, {}, [](const SheetRow* row) {
            return std::pair(row->is_sum(), (*row)[Column::round].number);
        });
    return players;
}

class Judge {
public:
    explicit Judge(const TableLayout& layout, ScoreHeading heading = ScoreHeading::none)
        : layout_(layout), scores_(layout, heading) {}

    void add_game(const SheetRows& game) {
        const std::vector<SheetRows> players = rows_by_player(game);
        add_date((*game.front())[Column::date]);
        if (players.size() < 2) judgement_.evidence += against_a_problem;
        if (layout_.has_tricks()) weigh_tricks(game);
        for (const SheetRows& own : players) {
            most_rounds_ = std::max(most_rounds_, own.size());
            const auto has_score = [](const SheetRow* row) { return row->has_points() && !row->is_sum(); };
            if (layout_.score_role() && own.size() > 1 && std::ranges::none_of(own, has_score))
                judgement_.evidence += against_a_problem * count_of(own);
            weigh_hands(own, count_of(players));
        }
        scores_.add_game(players);
    }

    Judgement finish() && {
        judgement_.tricks_add_up =
            rounds_counted_ > 0 ? 5 * rounds_right_ >= 4 * rounds_counted_ : rounds_alike_ > 0;
        judgement_.bids_are_like_bids =
            8 * bids_made_ >= hands_played_ && (highest_bid_ > 1 || highest_tricks_ <= 1);
        judgement_.has_a_bid_above_one = highest_bid_ > 1;
        judgement_.games_are_on_different_days = days_changed_ > 0;
        judgement_.has_one_round = most_rounds_ == 1;
        std::move(scores_).add_to(judgement_);
        return std::move(judgement_);
    }

private:
    void add_date(const Cell& date) {
        if (date.blank) return;
        const Cell* before = std::exchange(last_date_, &date);
        if (before == nullptr) return;
        days_changed_ += are_on_same_day(date.text, before->text) ? -1 : 1;
        if (!are_of_one_evening(before->text, date.text)) judgement_.has_several_evenings = true;
    }

    void weigh_tricks(const SheetRows& game) {
        const TrickCounts counts = count_tricks(game);
        judgement_.evidence += against_a_wrong_sum * (counts.wrong - counts.right);
        // Ranks also add up to the same in every round, but do not share a cell with a bid.
        if (layout_.part_of(Column::tricks) && counts.wrong + counts.right == 0)
            judgement_.evidence -= against_a_wrong_sum * counts.alike;
        judgement_.lacks_tricks = judgement_.lacks_tricks || counts.has_many_open;
        rounds_counted_ += counts.right + counts.wrong;
        rounds_right_ += counts.right;
        rounds_alike_ += counts.alike;
    }

    void weigh_cells(const SheetRow& row, int players) {
        constexpr double usual_without_cards = 1.7;
        const auto cards = row[Column::cards].number;
        for (const Column role :
             {Column::bid, Column::tricks, Column::points, Column::total, Column::score}) {
            const Cell& cell = row[role];
            if (!cell.blank) judgement_.evidence += cell.number ? for_a_role : against_a_wrong_sum;
            if (!cell.number || is_score(role)) continue;
            const double usual = cards ? std::max(0.5, 1.0 * *cards / players) : usual_without_cards;
            judgement_.evidence +=
                evidence_of_count(cards && *cell.number > *cards ? -1 : *cell.number, usual);
        }
    }

    void weigh_hands(const SheetRows& own, int players) {
        const SheetRow* before = nullptr;
        // Nearly always different for different bids and tricks, but the same in any order of the rounds.
        std::int64_t play = 0;
        for (const SheetRow* row : own) {
            if (row->is_sum()) continue;
            if (before != nullptr && (*before)[Column::round].key == (*row)[Column::round].key)
                judgement_.evidence += against_a_wrong_sum * 2;
            before = row;
            weigh_cells(*row, players);
            const auto bid = (*row)[Column::bid].number;
            const auto tricks = (*row)[Column::tricks].number;
            if (!bid || !tricks) continue;
            highest_bid_ = std::max(highest_bid_, *bid);
            highest_tricks_ = std::max(highest_tricks_, *tricks);
            ++hands_played_;
            bids_made_ += bid == tricks ? 1 : 0;
            play += (std::int64_t{limits::clamped(*bid)} * limits::max_cards + limits::clamped(*tricks)) *
                    (bid == tricks ? 1 : -1);
        }
        if (!layout_.score_role()) judgement_.results.push_back(play);
    }

    const TableLayout& layout_;
    Judgement judgement_;
    const Cell* last_date_ = nullptr;
    /// The games that are on another day than the one before, less those that are on the same.
    int days_changed_ = 0;
    std::size_t most_rounds_ = 0;
    int rounds_counted_ = 0;
    int rounds_right_ = 0;
    /// With no hand size, and the same tricks as the round before.
    int rounds_alike_ = 0;
    int highest_bid_ = 0;
    int highest_tricks_ = 0;
    /// Of the hands that have a bid and tricks.
    int hands_played_ = 0;
    int bids_made_ = 0;
    ScoreEvidence scores_;
};

}  // namespace

std::optional<int> line_of_odd_game(const TableReading& reading, const TableLayout& layout) {
    if (!layout.has_rounds() || layout.has(Column::points) == layout.has(Column::total)) return std::nullopt;
    const Column role = layout.score_role().value();
    TableLayout other_layout = layout;
    other_layout.change_role(role, role == Column::total ? Column::points : Column::total);
    constexpr int most_games = 100;
    int games = 0;
    for (const SheetTable& table : reading.tables) {
        for (const SheetRows& game : rows_by_game(table)) {
            if (++games > most_games) return std::nullopt;
            std::deque<SheetRow> rows;
            SheetRows other_game;
            for (const SheetRow* row : game) {
                SheetRow& other = rows.emplace_back(*row);
                if (!row->is_sum())
                    std::swap(other.cells.at(static_cast<std::size_t>(Column::points)),
                              other.cells.at(static_cast<std::size_t>(Column::total)));
                other_game.push_back(&other);
            }
            Judge as_read(layout);
            as_read.add_game(game);
            Judge other_way(other_layout);
            other_way.add_game(other_game);
            const Judgement as_it_is = std::move(as_read).finish();
            // A table of bids or tricks would have a 1 or a 2 somewhere.
            const bool are_counts =
                as_it_is.scores_could_be_counts && std::ranges::any_of(game, [role](const SheetRow* row) {
                    return is_below_pay((*row)[role].number.value_or(0));
                });
            const double lead = std::move(other_way).finish().evidence - as_it_is.evidence;
            if (lead >= clear_lead || (are_counts && reading.tables.size() > 1)) return game.front()->line;
        }
    }
    return std::nullopt;
}

bool has_clear_lead(const Judgement& best, const Judgement& rival) {
    const double excused = rival.has_unclear_lines && !best.has_unclear_lines ? -against_a_problem : 0;
    return best.evidence - (rival.evidence + excused) >= clear_lead;
}

Judgement judge(const TableReading& reading, const TableLayout& layout, ScoreHeading heading) {
    Judge weighing(layout, heading);
    for (const SheetTable& table : reading.tables) {
        for (const SheetRows& game : rows_by_game(table)) weighing.add_game(game);
    }
    Judgement judgement = std::move(weighing).finish();
    // Running totals that start again are still more like running totals than like anything else.
    const auto breaks = static_cast<int>(
        std::ranges::count_if(reading.report.problems, &SheetNote::is_any_of<sheet_note::UnclearGameBreak>));
    // Sums below a line for each hand are not among the rows, so they have not been weighed yet.
    const double for_a_sum = for_a_sum_in_a_line + (layout.each == EntryKind::hand ? for_a_right_sum : 0);
    judgement.has_unclear_breaks = breaks > 0;
    judgement.has_unclear_lines = reading.report.problem_count > breaks;
    judgement.evidence += against_a_problem * (reading.report.problem_count - breaks) +
                          against_a_wrong_sum * breaks + for_a_sum * reading.right_sums;
    return judgement;
}

}  // namespace ohhell
