#include "app/session/game_versions.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <tuple>
#include <variant>

#include "model/game/scoreboard.hpp"

namespace ohhell {
namespace {

/// The entry with every name in it made the same.
Entry without_names(Entry entry) {
    auto* step = std::get_if<Step>(&entry);
    if (step == nullptr) return entry;
    for (Fact& fact : step->facts) {
        if (auto* joined = std::get_if<Joined>(&fact)) joined->player.name = Name::parse("?").value();
    }
    return entry;
}

/// A player may have been renamed on one computer, so names do not count in the opening, nor in an entry
/// that was made at the same time.
bool begins_with(const GameRecord& longer, const GameRecord& shorter) {
    if (longer.log.size() < shorter.log.size()) return false;
    for (std::size_t i = 0; i < shorter.log.size(); ++i) {
        const TimedEntry& one = longer.log[i];
        const TimedEntry& other = shorter.log[i];
        if (one.entry == other.entry) continue;
        const bool names_count = i > 0 && one.at != other.at;
        if (names_count || without_names(one.entry) != without_names(other.entry)) return false;
    }
    return true;
}

enum class Written : std::uint8_t { starting_score, bid, tricks, points, end };
/// All that a score sheet shows of a game: what is written, in which round, for whom, and the number.
using WrittenFigures = std::set<std::tuple<Written, RoundNumber, Participant, int>>;

WrittenFigures figures_of(const Game& game, bool with_points) {
    WrittenFigures figures;
    const Scoreboard board(game);
    for (const Participant who : game.participants())
        figures.emplace(Written::starting_score, RoundNumber{}, who, game.player(who).starting_score);
    for (std::size_t i = 0; i < game.rounds.size(); ++i) {
        const RoundNumber round = round_at(i);
        for (const Hand& hand : game.rounds[i].hands) {
            if (hand.bid) figures.emplace(Written::bid, round, hand.who, *hand.bid);
            if (hand.tricks) figures.emplace(Written::tricks, round, hand.who, *hand.tricks);
            const auto& score = board.score(round, hand.who);
            if (score && with_points) figures.emplace(Written::points, round, hand.who, score->points);
        }
    }
    if (game.finished()) figures.emplace(Written::end, RoundNumber{}, Participant{}, 0);
    return figures;
}

/// A game from a sheet has no log to compare, only the one step that writes all its rounds. This tells
/// whether the `other` version has all its figures, or once stood exactly as it does.
bool is_sheet_of(const GameRecord& sheet, const GameRecord& other,
                 ScoredBy scored_by = ScoredBy::its_own_rules) {
    if (sheet.log.size() != 1) return false;
    const bool with_points = scored_by == ScoredBy::its_own_rules || other.was_played_by(sheet.rules);
    const WrittenFigures written = figures_of(sheet.replayed().game(), with_points);
    if (std::ranges::includes(figures_of(other.replayed().game(), with_points), written)) return true;
    GameLog log(other.rules, {other.log.front().entry});
    for (std::size_t i = 1; i < other.log.size(); ++i) {
        if (figures_of(log.game(), with_points) == written) return true;
        log.append(other.log[i].entry);
    }
    return false;
}

bool seats_anybody_twice(const GameRecord& record) {
    const GameLog log = record.replayed();
    const std::vector<Player>& players = log.game().players;
    return std::ranges::any_of(players, [&](const Player& player) {
        return std::ranges::count(players, player.name, &Player::name) > 1;
    });
}

}  // namespace

bool includes_version(const GameRecord& ours, const GameRecord& theirs, ScoredBy scored_by) {
    // Two computers can import one sheet under different rules, and so give it different scores.
    if (theirs.fingerprint && !ours.was_played_by(theirs.rules)) return false;
    return begins_with(ours, theirs) || is_sheet_of(theirs, ours, scored_by);
}

std::optional<GameRecord> brought_up_to_date(const GameRecord& ours, const GameRecord& theirs) {
    if (!theirs.was_played_by(ours.rules)) return std::nullopt;
    const bool began_alike = ours.rules.plays_like(theirs.rules);
    GameRecord updated = ours;
    if (theirs.finished) updated.finished = theirs.finished;
    if (began_alike && begins_with(theirs, ours)) {
        updated.log.insert(updated.log.end(), theirs.log.begin() + count_of(ours.log), theirs.log.end());
    } else if (is_sheet_of(ours, theirs)) {
        updated.log = theirs.log;
        if (!began_alike) updated.rules = theirs.rules;
    } else {
        return std::nullopt;
    }
    if (seats_anybody_twice(updated)) return std::nullopt;
    return updated;
}

bool has_all_of(const std::vector<std::optional<Entry>>& remains, const GameRecord& theirs) {
    if (theirs.log.size() < remains.size()) return false;
    for (std::size_t i = 0; i < remains.size(); ++i) {
        const std::optional<Entry>& ours = remains[i];
        if (ours && without_names(*ours) != without_names(theirs.log[i].entry)) return false;
    }
    return true;
}

}  // namespace ohhell
