#pragma once

#include <optional>
#include <string>
#include <vector>

#include <algorithm>
#include "model/numbers.hpp"
#include "model/rules/scoring_key.hpp"
#include "model/when.hpp"

namespace ohhell {

/// How many bids were made, in how many rounds.
struct Tally {
    int made = 0;
    int rounds = 0;

    void add(bool was_made) {
        made += was_made ? 1 : 0;
        ++rounds;
    }
    /// Rounded to the nearest. Nothing if there were no rounds.
    [[nodiscard]] std::optional<int> percent() const {
        return rounds == 0 ? std::nullopt
                           : std::optional(static_cast<int>((200L * made + rounds) / (2L * rounds)));
    }

    bool operator==(const Tally&) const = default;
};

/// How one player came out of a game.
struct Finish {
    PlayerId player{};
    Points total = 0;
    int rank = 1;
    Tally bids{};
    int longest_run = 0;
    /// Nobody knows who it was, so they have no rating, record or title.
    bool is_guest = false;
};

/// The furthest that a winner was behind the leader.
struct Comeback {
    Points deficit = 0;
    /// The last round after which they were that far behind.
    RoundNumber round{};

    bool operator==(const Comeback&) const = default;
};

/// A finished game, as the statistics see it. Lists of these are always oldest first.
struct GameResult {
    GameId id{};
    std::optional<When> started{};
    std::string rules_name{};
    ScoringKey scoring{};
    /// By participant.
    std::vector<Finish> finishes{};
    /// By the local calendar. The model has no clock to work that out from `started`.
    std::optional<int> year{};
    std::optional<SeriesId> series{};
    bool ended_early = false;
    /// That of a sole winner who was ever behind.
    std::optional<Comeback> comeback{};

    [[nodiscard]] bool lowest_wins() const { return scoring.lowest_wins; }
    [[nodiscard]] bool is_better(Points total, Points other) const {
        return lowest_wins() ? total < other : total > other;
    }
    /// Totals are compared only between games whose rules have the same name and the same scoring.
    [[nodiscard]] bool is_like(const GameResult& other) const {
        return rules_name == other.rules_name && scoring == other.scoring;
    }

    /// The most rounds that anybody played.
    [[nodiscard]] int rounds() const {
        int most = 0;
        for (const Finish& finish : finishes) most = std::max(most, finish.bids.rounds);
        return most;
    }
    /// Whether this total can be anybody's best. Where the lowest wins, playing fewer rounds would be an
    /// advantage.
    [[nodiscard]] bool can_be_a_best(const Finish& finish) const {
        return !lowest_wins() || (!ended_early && finish.bids.rounds == rounds());
    }

    /// The finishes that have this rank.
    [[nodiscard]] std::vector<Finish> ranked(int rank) const {
        std::vector<Finish> found;
        for (const Finish& finish : finishes) {
            if (finish.rank == rank) found.push_back(finish);
        }
        return found;
    }

    /// Null if they did not play.
    [[nodiscard]] const Finish* finish_of(PlayerId player) const {
        for (const Finish& finish : finishes) {
            if (finish.player == player) return &finish;
        }
        return nullptr;
    }
};

using GameResults = std::vector<GameResult>;

}  // namespace ohhell
