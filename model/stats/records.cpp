#include "model/stats/records.hpp"

#include <algorithm>
#include <iterator>

namespace ohhell {
namespace {

constexpr int fewest_games_for_a_record = 3;

/// Goes through games, oldest first, and keeps the records that they set.
class RecordBook {
public:
    explicit RecordBook(ScoringKey scoring) : scoring_(std::move(scoring)) {}

    void add(const GameResult& game) {
        if (game.scoring == scoring_) {
            add_best_total(game);
            add_sole_win(game);
        }
        add_runs_of_wins(game);
        const int longest_run = std::ranges::max(game.finishes, {}, &Finish::longest_run).longest_run;
        if (longest_run > 0)
            offer(RecordKind::bids_in_a_row, held_by_all_with(game, &Finish::longest_run, longest_run));
    }

    [[nodiscard]] const Records& records() const { return records_; }

private:
    static Record held_by_all_with(const GameResult& game, int Finish::* figure, int value) {
        Record record{value, {}, {game.id}};
        for (const Finish& finish : game.finishes) {
            if (finish.*figure == value) record.players.push_back(finish.player);
        }
        return record;
    }

    [[nodiscard]] bool would_beat(RecordKind kind, int value) const {
        const auto held = records_.find(kind);
        if (held == records_.end()) return true;
        const bool less_is_better =
            kind == RecordKind::closest_finish || (kind == RecordKind::highest_score && scoring_.lowest_wins);
        return less_is_better ? value < held->second.value : value > held->second.value;
    }

    void offer(RecordKind kind, Record record) {
        if (would_beat(kind, record.value)) records_[kind] = std::move(record);
    }

    void add_best_total(const GameResult& game) {
        GameResult counted{.id = game.id};
        std::ranges::copy_if(game.finishes, std::back_inserter(counted.finishes), [&](const Finish& finish) {
            return game.can_be_a_best(finish) && !finish.is_guest;
        });
        for (const Finish& finish : counted.finishes) {
            if (would_beat(RecordKind::highest_score, finish.total))
                records_[RecordKind::highest_score] = held_by_all_with(counted, &Finish::total, finish.total);
        }
    }

    void add_sole_win(const GameResult& game) {
        // A shared win leaves no second place.
        const std::vector<Finish> winners = game.ranked(1);
        const std::vector<Finish> seconds = game.ranked(2);
        if (winners.empty() || seconds.empty() || winners.front().is_guest) return;
        const Finish& winner = winners.front();
        // House rules may rank by something else, and then the totals give no margin.
        if (game.scoring.ranks_by_more_than_totals()) return;
        const Record margin{std::abs(winner.total - seconds.front().total), {winner.player}, {game.id}};
        offer(RecordKind::closest_finish, margin);
        offer(RecordKind::biggest_win, margin);
        if (game.comeback)
            offer(RecordKind::biggest_comeback, {game.comeback->deficit, {winner.player}, {game.id}});
    }

    void add_runs_of_wins(const GameResult& game) {
        int longest = 0;
        for (const Finish& finish : game.finishes) {
            std::vector<GameId>& run = runs_of_wins_[finish.player];
            if (finish.rank == 1 && !finish.is_guest) {
                run.push_back(game.id);
            } else {
                run.clear();
            }
            longest = std::max(longest, count_of(run));
        }
        if (longest == 0 || !would_beat(RecordKind::wins_in_a_row, longest)) return;

        Record record{longest, {}, {}};
        for (const Finish& finish : game.finishes) {
            const std::vector<GameId>& run = runs_of_wins_[finish.player];
            if (count_of(run) < longest) continue;
            if (record.players.empty()) record.games = run;
            record.players.push_back(finish.player);
        }
        records_[RecordKind::wins_in_a_row] = std::move(record);
    }

    ScoringKey scoring_;
    Records records_;
    std::map<PlayerId, std::vector<GameId>> runs_of_wins_;
};

bool counts_towards(RecordKind kind, const GameResult& game, const ScoringKey& scoring) {
    const bool has_rounds = game.rounds() > 0;
    switch (kind) {
        case RecordKind::wins_in_a_row: return true;
        case RecordKind::bids_in_a_row: return has_rounds;
        case RecordKind::biggest_comeback: return has_rounds && game.scoring == scoring;
        case RecordKind::highest_score:
        case RecordKind::closest_finish:
        case RecordKind::biggest_win: break;
    }
    return game.scoring == scoring;
}

}  // namespace

ScoringKey most_played_scoring(const GameResults& games) {
    std::map<std::string, int> times;
    ScoringKey most;
    int most_times = 0;
    for (const GameResult& game : games) {
        const int played = ++times[game.scoring.stored()];
        if (played < most_times) continue;
        most = game.scoring;
        most_times = played;
    }
    return most;
}

Records records_of(std::span<const GameResult> games, const ScoringKey& scoring) {
    RecordBook book(scoring);
    for (const GameResult& game : games) book.add(game);
    return book.records();
}

std::vector<BrokenRecord> records_broken(GameId id, const GameResults& games) {
    const auto game = std::ranges::find(games, id, &GameResult::id);
    if (game == games.end()) return {};
    const std::span earlier(games.begin(), game);
    const Records after = records_of({games.begin(), game + 1}, game->scoring);

    std::vector<BrokenRecord> broken;
    for (const auto& [kind, old] : records_of(earlier, game->scoring)) {
        const auto counts = [&, kind = kind](const GameResult& other) {
            return counts_towards(kind, other, game->scoring);
        };
        if (after.at(kind) != old && std::ranges::count_if(earlier, counts) >= fewest_games_for_a_record)
            broken.push_back({kind, after.at(kind), old.value});
    }
    return broken;
}

std::vector<PersonalBest> personal_bests(GameId id, const GameResults& games) {
    const auto game = std::ranges::find(games, id, &GameResult::id);
    if (game == games.end()) return {};
    const auto is_better = [&](Points one, Points other) { return game->is_better(one, other); };

    std::vector<PersonalBest> bests;
    for (const Finish& finish : game->finishes) {
        std::vector<Points> totals;
        for (const GameResult& earlier : std::span(games.begin(), game)) {
            const Finish* own = earlier.finish_of(finish.player);
            if (own != nullptr && earlier.is_like(*game) && earlier.can_be_a_best(*own))
                totals.push_back(own->total);
        }
        if (count_of(totals) < fewest_games_for_a_record || !game->can_be_a_best(finish)) continue;
        const Points was = std::ranges::min(totals, is_better);
        if (is_better(finish.total, was)) bests.push_back({finish.player, finish.total, was});
    }
    return bests;
}

}  // namespace ohhell
