#include "app/present/words/log_words.hpp"

#include <algorithm>

#include "app/present/words/game_words.hpp"
#include "app/present/words/house_words.hpp"
#include "app/present/words/message.hpp"
#include "app/present/words/points_words.hpp"
#include "app/present/words/tr.hpp"
#include "model/game/bidding.hpp"
#include "model/overloaded.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

/// Marks are letters, because a raised digit would look like part of the hand size beside it.
std::string footnote_mark(std::size_t index) {
    static const auto letters = text::characters("ᵃᵇᶜᵈᵉᶠᵍʰᵏᵐⁿᵖʳˢᵗᵘᵛʷ");
    return (index < letters.size() ? "" : footnote_mark(index / letters.size() - 1)) +
           letters[index % letters.size()];
}

std::string fouls_text(const Rules& rules, const Round& round, const std::vector<Refusal>& house_fouls,
                       const std::vector<Player>& players) {
    std::vector<std::string> parts{breaks_hook(rules, round) ? tr("A forbidden bid stands") : ""};
    for (const Refusal& foul : house_fouls)
        parts.push_back(tr("Foul let stand ({})", foul_text(foul, players)));
    if (round.closed && is_miscounted(rules, round))
        parts.push_back(tr("A miscount stands: {} with {}", tricks_text(round.total(Phase::tricks)),
                           cards_text(round.cards)));
    return joined(parts, " · ");
}

/// Finding the house's fouls means scoring the game, so it is done only for a step that can bring one.
std::string fouls_after(const Game& game, RoundNumber number, const Step& step) {
    const bool can_bring_one = step.move == MoveKind::let_bid_stand || step.move == MoveKind::write_round;
    return fouls_text(game.rules, game.round(number),
                      can_bring_one ? house_fouls(round_in_game(game, number)) : std::vector<Refusal>(),
                      game.players);
}

std::string call_made_text(const Game& game, const MakeCall& made) {
    const CallRule* call = game.rules.find_call(made.name);
    const std::string what = in_quotes(call != nullptr ? call_text(*call, made.value) : made.name);
    const std::string& name = game.name_of(made.who);
    return made.value == 0 ? tr("{} takes back {}", name, what) : tr("{} calls {}", name, what);
}

/// The calls of a round, who goes out in it, and the formulas that had to be skipped.
void add_notes_on_hands(std::vector<std::string>& parts, const Game& game, const Scoreboard& board,
                        RoundNumber number) {
    for (const Participant who : game.participants()) {
        const Hand* hand = game.round(number).hand_of(who);
        if (hand == nullptr) continue;
        const std::string& name = game.name_of(who);
        if (const std::string calls = calls_text(game.rules, *hand); !calls.empty())
            parts.push_back(name + ": " + calls);
        if (const auto& score = board.score(number, who); score && score->skipped)
            parts.push_back(name + ": " + skipped_text(*score->skipped));
        if (board.standing(who).out_after == number) parts.push_back(tr("{} is out", name));
    }
}

/// The number that this entry types over, if any.
std::optional<int> replaced_by(const Game& before, const Enter& entry) {
    const Hand* hand = before.has(entry.round) ? before.round(entry.round).hand_of(entry.who) : nullptr;
    return hand != nullptr ? (*hand)[entry.phase] : std::nullopt;
}

std::string entry_text(const Game& before, const Enter& entry) {
    const std::string& name = before.name_of(entry.who);
    const std::optional<int> was = replaced_by(before, entry);
    if (entry.phase == Phase::bid)
        return was ? tr("{}’s bid is changed from {} to {}", name, *was, entry.number)
                   : tr("{} bids {}", name, entry.number);
    return was ? tr("{}’s tricks are changed from {} to {}", name, *was, entry.number)
               : tr("{} takes {}", name, entry.number);
}

std::string correction_text(const Game& before, const RoundWritten& written) {
    std::vector<std::string> changes;
    const Round& old = before.round(written.round);
    if (old.cards != written.contents.cards)
        changes.push_back(fmt::format("{} → {}", old.cards, cards_text(written.contents.cards)));
    if (const auto dealer = written.contents.dealer; dealer && dealer != old.dealer)
        changes.push_back(tr("{} dealt", before.name_of(*dealer)));
    if (const auto& trump = written.contents.trump; trump && trump != old.trump)
        changes.push_back(tr("Trump: {}", trump_name(*trump)));
    for (const Hand& hand : written.contents.hands) {
        const Hand* was = old.hand_of(hand.who);
        if (was != nullptr && entries_mark(*was) != entries_mark(hand))
            changes.push_back(
                fmt::format("{} {} → {}", before.name_of(hand.who), entries_mark(*was), entries_mark(hand)));
        if (was != nullptr && was->calls != hand.calls) {
            const std::string calls = calls_text(before.rules, hand);
            changes.push_back(before.name_of(hand.who) + ": " + (calls.empty() ? tr("no calls") : calls));
        }
        if (was != nullptr && was->bonus != hand.bonus)
            changes.push_back(tr("{}’s bonus is {}", before.name_of(hand.who), gain_text(hand.bonus)));
    }
    return joined({tr("The round is corrected"), joined(changes, ", ")}, ": ");
}

LogLine line_for(const Game& before, const Game& after, const Step& step) {
    // A move that leaves a note in the margin has the same words in the log.
    if (const auto* event = step.find<Event>()) return {{}, event->round, event_text(after, *event)};
    LogLine line;
    std::vector<std::string> parts;
    for (const Fact& fact : step.facts) {
        parts.push_back(std::visit(
            Overloaded{
                [&](const Enter& entry) {
                    if (replaced_by(before, entry)) line.is_correction = true;
                    return entry_text(before, entry);
                },
                [&](const BidWithdrawn& bid) { return tr("{} must bid again", after.name_of(bid.who)); },
                [&](const CallTrump& call) { return tr("Trump: {}", trump_name(call.trump)); },
                [&](const GiveBonus& bonus) {
                    return tr("{}’s bonus is {}", after.name_of(bonus.who), gain_text(bonus.points));
                },
                [&](const MakeCall& call) { return call_made_text(after, call); },
                [&](const RoundClosed&) { return tr("The round closes"); },
                [&](const RoundWritten& written) {
                    line.is_correction = true;
                    return correction_text(before, written);
                },
                [&](const SetStartingScore& score) {
                    line.is_correction = true;
                    return tr("{}’s score is changed from {} to {}", after.name_of(score.who),
                              points_text(before.player(score.who).starting_score),
                              points_text(score.points));
                },
                [&](const EndGame&) { return tr("The game is ended"); },
                [](const auto&) { return std::string(); }},
            fact));
        std::visit(
            [&]<class Kind>(const Kind& kind) {
                // Who bids is settled for the next round, in the step that closes this one.
                if constexpr (requires { kind.round; } && !std::is_same_v<Kind, BiddersAsked>)
                    line.round = kind.round;
            },
            fact);
    }
    if (line.round && before.has(*line.round) && after.has(*line.round)) {
        const std::string fouls = fouls_after(after, *line.round, step);
        if (!fouls.empty() && fouls != fouls_after(before, *line.round, step)) {
            parts.push_back(fouls);
            line.is_correction = true;
        }
    }
    line.text = joined(parts, ". ");
    return line;
}

}  // namespace

std::string event_text(const Game& game, const Event& event) {
    const std::string& name = game.name_of(event.who);
    switch (event.kind) {
        using enum Event::Kind;
        case joined: return tr("{} joins with {}", name, points_text(game.player(event.who).starting_score));
        case sat_out: return tr("{} sits out", name);
        case left:
            if (std::ranges::count(game.still_ranked, event.who) > 0)
                return tr("{} leaves, but stays in the ranking", name);
            return tr("{} leaves", name);
        case rules_changed: return tr("The rules are changed, and the whole game is scored again");
        case came_back: return tr("{} comes back", name);
        case swapped: return tr("{} and {} swap seats", name, game.name_of(event.other));
        case dealer_changed: return tr("{} deals out of turn", name);
        case redealt: return tr("The hand is dealt again");
        case replanned:
            return trn("The plan changes: {} round to come", "The plan changes: {} rounds to come",
                       event.amount);
        case adjusted: break;
    }
    return ohhell::joined({name + ' ' + gain_text(event.amount), event.note}, ": ");
}

std::vector<Footnote> footnotes(const Game& game, const Scoreboard& board, std::size_t rows) {
    std::vector<Footnote> notes;
    for (std::size_t row = 0; row < rows; ++row) {
        std::vector<std::string> parts;
        for (const Event& event : game.events) {
            if (std::min(index_of(event.round), rows - 1) == row) parts.push_back(event_text(game, event));
        }
        add_notes_on_hands(parts, game, board, round_at(row));
        parts.push_back(
            fouls_text(game.rules, game.rounds.at(row), board.fouls(round_at(row)), game.players));
        if (round_at(row) == game.previous_round()) {
            for (const SkippedFormula& skipped : board.skipped_rank_formulas())
                parts.push_back(skipped_text(skipped));
        }
        if (const std::string text = joined(parts, " · "); !text.empty())
            notes.push_back({row, footnote_mark(notes.size()), text});
    }
    return notes;
}

std::vector<LogLine> log_lines(const Rules& rules, const std::vector<TimedEntry>& entries) {
    if (entries.empty()) return {};
    GameLog log(rules, {entries.front().entry});

    std::vector<LogLine> lines{
        {entries.front().at, std::nullopt, tr("{} sit down to play", all_of(names_of(log.game())))}};

    for (auto timed = entries.begin() + 1; timed != entries.end(); ++timed) {
        const Game before = log.game();
        log.append(timed->entry);
        const bool undone = std::holds_alternative<Undo>(timed->entry);
        LogLine line = undone ? line_for(log.game(), before, *log.redoable())
                              : line_for(before, log.game(), *log.undoable());
        line.at = timed->at;
        if (!std::holds_alternative<Step>(timed->entry)) {
            line.text = undone ? tr("Undone: {}", line.text) : tr("Redone: {}", line.text);
            line.is_correction = true;
        }
        lines.push_back(line);
    }
    return lines;
}

}  // namespace ohhell
