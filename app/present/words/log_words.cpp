#include "app/present/words/log_words.hpp"

#include <algorithm>

#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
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

std::string fouls_text(const Rules& rules, const Round& round) {
    return joined({breaks_hook(rules, round) ? tr("A forbidden bid stands") : "",
                   round.closed && is_miscounted(rules, round)
                       ? tr("A miscount stands: {} with {}", tricks_text(round.total(Phase::tricks)),
                            cards_text(round.cards))
                       : ""},
                  " · ");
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
            [&](const auto& kind) {
                if constexpr (requires { kind.round; }) line.round = kind.round;
            },
            fact);
    }
    if (line.round && before.has(*line.round) && after.has(*line.round)) {
        const std::string fouls = fouls_text(after.rules, after.round(*line.round));
        if (!fouls.empty() && fouls != fouls_text(before.rules, before.round(*line.round))) {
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

std::vector<Footnote> footnotes(const Game& game, std::size_t rows) {
    std::vector<Footnote> notes;
    for (std::size_t row = 0; row < rows; ++row) {
        std::vector<std::string> parts;
        for (const Event& event : game.events) {
            if (std::min(index_of(event.round), rows - 1) == row) parts.push_back(event_text(game, event));
        }
        parts.push_back(fouls_text(game.rules, game.rounds.at(row)));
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
