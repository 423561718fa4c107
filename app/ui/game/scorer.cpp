#include "app/ui/game/scorer.hpp"

#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "db/system/clock.hpp"
#include "model/game/referee.hpp"
#include "model/game/table_change.hpp"
#include "model/limits.hpp"

namespace ohhell::ui {
namespace {

const Enter* entry_in(const Step* step) {
    return step != nullptr ? step->find<Enter>() : nullptr;
}

/// The first empty seat after `who` in bidding order, round the table; `who` if there is none.
Participant next_empty(const Round& round, Phase phase, Participant who) {
    Round turned = round;
    turned.pass_deal_to(who);
    return turned.awaited(phase).value_or(who);
}

}  // namespace

Scorer::Scorer(Database& history, SavedGame saved)
    : history_(history), saved_(std::move(saved)), board_(game()) {
    move_on(saved_.log.undoable());
}

const Round* Scorer::round() const {
    const auto number = game().current_round();
    return number ? &game().round(*number) : nullptr;
}

RoundNumber Scorer::round_number() const {
    return game().current_round().value_or(round_at(0));
}

std::optional<RoundNumber> Scorer::round_to_read_out() const {
    return round() != nullptr && round()->begun() ? std::nullopt : game().previous_round();
}

std::optional<RoundNumber> Scorer::bonus_round() const {
    if (game().rules.scoring.bonus == BonusRule::none) return std::nullopt;
    return round() != nullptr && round()->phase() == Phase::tricks ? game().current_round()
                                                                   : game().previous_round();
}

bool Scorer::rest_can_have_none() const {
    return referee(game(), RestTookNone{round_number()}).has_value();
}

bool Scorer::bid_was_withdrawn() const {
    const Step* last = saved_.log.undoable();
    return last != nullptr && last->find<BidWithdrawn>() != nullptr;
}

bool Scorer::can_let_stand() const {
    return round() != nullptr && (round()->complete() || bid_was_refused_ || bid_was_withdrawn());
}

void Scorer::add_ten() {
    constexpr int ten = 10;
    error_.reset();
    // One ten past the largest hand is enough to be refused by name.
    if (round() != nullptr && tens_ <= limits::max_cards) tens_ += ten;
}

void Scorer::enter(int number) {
    play(Enter{round_number(), cursor_.who, cursor_.phase, number});
}

void Scorer::made_it(Participant who) {
    const Hand* hand =
        round() != nullptr && round()->phase() == Phase::tricks ? round()->hand_of(who) : nullptr;
    if (hand != nullptr && hand->bid) play(Enter{round_number(), who, Phase::tricks, *hand->bid});
}

void Scorer::took_all(Participant who) {
    play(TookAll{round_number(), who});
}

void Scorer::rest_took_none() {
    if (round() != nullptr && round()->phase() == Phase::tricks) play(RestTookNone{round_number()});
}

void Scorer::call_trump(const Trump& trump) {
    play(CallTrump{round_number(), trump});
}

void Scorer::let_stand() {
    if (!can_let_stand()) return;
    play(round()->complete() && !bid_was_refused_ ? Move(LetStand{round_number()})
                                                  : LetBidStand{round_number()});
}

void Scorer::play(const Move& move) {
    settle();
    const auto step = referee(game(), move);
    if (!step) {
        error_ = message_for(step.error(), game().players);
        bid_was_refused_ = std::holds_alternative<refusal::ForbiddenBid>(step.error());
    } else if (!step->empty()) {
        commit(*step);
    } else if (const auto* same_again = std::get_if<Enter>(&move)) {
        const Step unchanged{MoveKind::enter, {*same_again}};
        move_on(&unchanged);
    }
}

void Scorer::undo() {
    // Backspace takes back what was typed last, and that may be the + or an entry that was never saved.
    const bool begun = tens_ > 0 || unsaved_;
    settle();
    if (!begun && saved_.log.undoable() != nullptr) commit(Undo{});
}

void Scorer::redo() {
    settle();
    if (saved_.log.redoable() != nullptr) commit(Redo{});
}

void Scorer::try_again() {
    const std::optional<Entry> entry = unsaved_;
    settle();
    if (entry) commit(*entry);
}

void Scorer::save(const Step& step, Revision seen) {
    if (seen != saved_.revision) throw StoreError(StoreError::Cause::stale, history_.file());
    settle();
    append(step);
}

void Scorer::commit(const Entry& entry) {
    try {
        append(entry);
    } catch (const StoreError& error) {
        if (error.cause() == StoreError::Cause::stale) {
            reload();
            error_ = message_for(error);
            return;
        }
        const auto* step = std::get_if<Step>(&entry);
        unsaved_ = entry;
        error_ = {step != nullptr ? tr("Not saved: {}", step_name(game(), *step)) : tr("Not saved"),
                  message_for(error).text()};
    }
}

void Scorer::append(const Entry& entry) {
    append_entry(history_, saved_, entry, now());
    board_ = Scoreboard(game());
    if (!std::holds_alternative<Undo>(entry)) {
        const Step* step = saved_.log.undoable();
        // Trump or a bonus in the middle of the tricks leaves the chosen seat alone.
        const bool aside = (step->move == MoveKind::call_trump || step->move == MoveKind::give_bonus) &&
                           step->find<Planned>() == nullptr;
        if (!aside) move_on(step);
        return;
    }
    move_on(nullptr);
    const Enter* undone = entry_in(saved_.log.redoable());
    if (undone != nullptr && round() != nullptr && !(*round()->hand_of(undone->who))[undone->phase])
        choose(undone->who, undone->phase);
}

void Scorer::move_on(const Step* step) {
    if (round() == nullptr) return;
    const Phase phase = round()->phase();
    const Enter* last = entry_in(step);
    const bool any_order = phase == Phase::tricks || game().rules.bidding.together;
    if (last != nullptr && any_order && last->round == round_number() && last->phase == phase) {
        cursor_ = {next_empty(*round(), phase, last->who), phase};
    } else {
        cursor_ = {round()->awaited(phase).value_or(round()->hands.back().who), phase};
    }
}

void Scorer::choose(Participant who, std::optional<Phase> phase) {
    if (round() == nullptr || round()->hand_of(who) == nullptr) return;
    settle();
    cursor_ = {who, round()->phase() == Phase::bid ? Phase::bid : phase.value_or(Phase::tricks)};
}

void Scorer::choose_neighbour(int seats_clockwise) {
    if (round() == nullptr) return;
    std::vector<Participant> playing = at_the_table(game());
    std::erase_if(playing, [this](Participant who) { return round()->hand_of(who) == nullptr; });
    const auto place = static_cast<int>(std::ranges::find(playing, cursor_.who) - playing.begin());
    choose(playing.at(
               static_cast<std::size_t>((place + seats_clockwise + count_of(playing)) % count_of(playing))),
           cursor_.phase);
}

void Scorer::settle() {
    tens_ = 0;
    error_.reset();
    unsaved_.reset();
    bid_was_refused_ = false;
}

void Scorer::reload() {
    SavedGame stored = load_game(history_, saved_.id);
    const bool moved = stored.revision != saved_.revision;
    saved_ = std::move(stored);
    board_ = Scoreboard(game());
    if (!moved) return;
    settle();
    move_on(saved_.log.undoable());
}

}  // namespace ohhell::ui
