#include "app/present/scorer.hpp"

#include <algorithm>
#include <vector>

#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/session/scoped_flag.hpp"
#include "db/store/store_error.hpp"
#include "db/system/locale.hpp"
#include "model/game/bidding.hpp"
#include "model/game/bonus.hpp"
#include "model/game/referee.hpp"
#include "model/game/table_change.hpp"
#include "model/limits.hpp"
#include "model/overloaded.hpp"

namespace ohhell {
namespace {

/// The bid or tricks that the step entered; null if there is no step, or it entered none.
const Enter* entry_in(const Step* step) {
    return step != nullptr ? step->find<Enter>() : nullptr;
}

/// The first empty seat after `who` in bidding order, round the table; `who` if there is none.
Participant next_empty(const Round& round, Phase phase, Participant who) {
    Round turned = round;
    turned.pass_deal_to(who);
    turned.first.reset();
    return turned.awaited(phase).value_or(who);
}

/// Trump, a call or a bonus can be entered in the middle of the tricks, and should leave the chosen seat
/// alone. A bonus that changes the rounds to come may have changed who plays.
bool leaves_cursor_alone(const Step& step) {
    return (step.move == MoveKind::call_trump || step.move == MoveKind::give_bonus ||
            step.move == MoveKind::make_call) &&
           step.find<Planned>() == nullptr && step.find<BidWithdrawn>() == nullptr &&
           step.find<BiddersAsked>() == nullptr;
}

}  // namespace

Scorer::Scorer(std::shared_ptr<LiveGame> live, std::string language)
    : live_(std::move(live)),
      language_(std::move(language)),
      following_(live_->subscribe([this](const GameChange& change) { follow(change); })) {
    advance_cursor(entry_in(saved().log.undoable()));
}

const Round* Scorer::round() const {
    const auto number = game().current_round();
    return number ? &game().round(*number) : nullptr;
}

RoundNumber Scorer::round_number() const {
    return game().current_round().value_or(round_at(0));
}

std::optional<RoundNumber> Scorer::round_just_closed() const {
    return round() != nullptr && round()->begun() ? std::nullopt : game().previous_round();
}

std::optional<RoundNumber> Scorer::bonus_round() const {
    if (bonus_for_) return bonus_asked_in_;
    // A round with no bids has them all from the start.
    const bool is_under_way = has_all_bids() && (round()->begun() || has_chosen_ || !game().previous_round());
    const auto number = is_under_way ? game().current_round() : game().previous_round();
    const bool has_calls = std::ranges::any_of(game().rules.calls, &CallRule::after);
    return number && (has_calls || takes_bonuses(game().rules, game().round(*number))) ? number
                                                                                       : std::nullopt;
}

std::optional<RoundNumber> Scorer::round_of(const CallRule& call) const {
    return call.after ? bonus_round() : game().current_round();
}

std::vector<refusal::ForbiddenBid> Scorer::forbidden_bids(Participant who) const {
    if (round() == nullptr || round()->hand_of(who) == nullptr) return {};
    Round dealt = *round();
    if (awaits_first_bidder(game().rules, dealt)) dealt.first = who;
    return ohhell::forbidden_bids(board().in_play(game(), dealt), *dealt.hand_of(who));
}

std::optional<LetBidStand> Scorer::bid_to_let_stand() const {
    if (refused_bid_ || round() == nullptr) return refused_bid_;
    const auto who = has_all_bids() ? round()->last_bidder() : round()->awaited(Phase::bid);
    if (!who) return std::nullopt;
    const std::vector<refusal::ForbiddenBid> forbidden = forbidden_bids(*who);
    if (forbidden.size() != 1 || round()->hand_of(*who)->bid == forbidden.front().bid) return std::nullopt;
    return LetBidStand{round_number(), *who, forbidden.front().bid};
}

bool Scorer::rest_can_have_none() const {
    return referee(game(), RestTookNone{round_number()}).has_value();
}

Stage Scorer::stage() const {
    if (!has_all_bids()) return Stage::bidding;
    const bool has_tricks =
        std::ranges::any_of(round()->hands, [](const Hand& hand) { return hand.tricks.has_value(); });
    return has_tricks || has_chosen_ || tens_ > 0 ? Stage::counting : Stage::playing;
}

std::optional<int> Scorer::only_possible_tricks() const {
    if (!has_all_bids() || cursor_.phase != Phase::tricks || round()->hand_of(cursor_.who)->tricks)
        return std::nullopt;
    const int left = round()->cards - round()->total(Phase::tricks);
    const bool is_last = std::ranges::count(round()->hands, std::optional<int>(), &Hand::tricks) == 1;
    const bool may_go_to_nobody =
        left > 0 && rules_in_part(game().rules, round()->place.part).scoring.tricks_short > 0;
    if (!is_last || left < 0 || may_go_to_nobody) return std::nullopt;
    return left;
}

bool Scorer::bid_was_withdrawn() const {
    const Step* last = saved().log.undoable();
    return last != nullptr && last->find<BidWithdrawn>() != nullptr;
}

bool Scorer::can_let_stand() const {
    return round() != nullptr &&
           (round()->complete() || refused_bid_ || (bid_was_withdrawn() && bid_to_let_stand()));
}

bool Scorer::can_close_short_round() const {
    return round() != nullptr && round()->complete() && !is_miscounted(game().rules, *round());
}

void Scorer::add_ten() {
    constexpr int ten = 10;
    message_.reset();
    // Counting on to one ten past the largest hand is enough for the referee to refuse the number.
    if (round() != nullptr && tens_ <= limits::max_cards) tens_ += ten;
}

void Scorer::enter(int number) {
    play(Enter{round_number(), cursor_.who, cursor_.phase, number});
}

void Scorer::made_it(Participant who) {
    const Hand* hand = has_all_bids() ? round()->hand_of(who) : nullptr;
    if (hand != nullptr && hand->bid) play(Enter{round_number(), who, Phase::tricks, *hand->bid});
}

void Scorer::took_all(Participant who) {
    play(TookAll{round_number(), who});
}

void Scorer::finish_count() {
    if (const auto tricks = only_possible_tricks(); tricks > 0) {
        enter(*tricks);
    } else if (has_all_bids()) {
        play(RestTookNone{round_number()});
    }
}

void Scorer::call_trump(const Trump& trump) {
    play(CallTrump{round_number(), trump});
}

void Scorer::let_stand() {
    if (!can_let_stand()) return;
    if (round()->complete() && !refused_bid_) {
        play(LetStand{round_number()});
    } else {
        let_bid_stand();
    }
}

void Scorer::let_bid_stand() {
    if (const auto bid = bid_to_let_stand()) play(*bid);
}

int Scorer::shown_value(const Hand& hand, const CallRule& call, SecretCalls secrets) const {
    const bool is_secret = secrets == SecretCalls::hidden && !call.after && live_->has_secret_bids();
    return is_secret && !calls_entered_.contains({hand.who, call.name}) ? 0 : hand.call(call.name);
}

void Scorer::make_call(Participant who, const std::string& name, SecretCalls secrets) {
    const CallRule* call = game().rules.find_call(name);
    const auto number = call != nullptr ? round_of(*call) : std::nullopt;
    const Hand* hand = number ? game().round(*number).hand_of(who) : nullptr;
    if (hand == nullptr) return;

    std::vector<int> values = call->values;
    const int shown = shown_value(*hand, *call, secrets);
    std::ranges::rotate(values, std::ranges::upper_bound(values, shown));
    std::erase(values, shown);
    const RoundInGame seen = round_in_game(game(), *number);
    const auto is_allowed = [&](int value) {
        Hand tried = *hand;
        tried.set_call(name, value);
        return allows_call(seen, tried, *call).value_or(true);
    };
    // If no value is allowed, the referee says why.
    const auto allowed = std::ranges::find_if(values, is_allowed);
    calls_entered_.emplace(who, name);
    play(MakeCall{*number, who, name, allowed != values.end() ? *allowed : values.front()});
}

void Scorer::give_part_of_bonus(const GiveBonus& bonus) {
    play(bonus);
    if (message_) return;
    bonus_for_ = bonus.who;
    bonus_asked_in_ = bonus.round;
}

void Scorer::play(const Move& move) {
    attempt(move);
}

void Scorer::undo() {
    if (tens_ > 0 || unsaved_) {
        clear();
    } else {
        attempt(Undo{});
    }
}

void Scorer::redo() {
    attempt(Redo{});
}

void Scorer::try_again() {
    // A copy, since each attempt begins by forgetting the last.
    if (const auto unsaved = unsaved_) attempt(*unsaved);
}

void Scorer::attempt(const Attempt& attempt) {
    const auto* played = std::get_if<Move>(&attempt);
    forget_last_attempt(played != nullptr && std::holds_alternative<MakeCall>(*played));
    try {
        const ScopedFlag attempting(is_attempting_);
        std::visit(Overloaded{[this](const Move& move) { send(move); }, [this](Undo) { live_->undo(); },
                              [this](Redo) { live_->redo(); }},
                   attempt);
    } catch (const StoreError& error) {
        const InLanguage language(language_);
        if (error.cause() == StoreError::Cause::stale) {
            // The game has moved on, so the same entry might now mean something else.
            message_ = message_for(error);
        } else {
            unsaved_ = attempt;
            message_ = {not_saved_text(attempt), message_for(error).text()};
        }
    }
}

void Scorer::send(const Move& move) {
    const LiveGame::Played step = live_->play(move);
    if (!step) {
        // Not around the move itself, whose subscribers have their own languages.
        const InLanguage language(language_);
        message_ = message_for(step.error(), game().players);
        if (const auto* bid = std::get_if<refusal::ForbiddenBid>(&step.error()))
            refused_bid_ = {round_number(), bid->who, bid->bid};
        return;
    }
    // Typing a number over itself stores nothing, but the cursor still moves on.
    const auto* entry = std::get_if<Enter>(&move);
    if (step->empty() && entry != nullptr) advance_cursor(entry);
}

std::string Scorer::not_saved_text(const Attempt& attempt) const {
    const auto* move = std::get_if<Move>(&attempt);
    if (move == nullptr) return tr("Not saved");
    return tr("Not saved: {}", step_name(names_of(game()), referee(game(), *move).value()));
}

bool Scorer::keeps_cursor_after(const GameChange& change) const {
    if (is_attempting_ || !change.is_entry_in_play(game()) || !live_->has_secret_bids()) return false;
    const Hand* chosen = round()->hand_of(cursor_.who);
    const Enter* entry = entry_in(&change.step);
    if (chosen == nullptr || entry == nullptr) return false;
    return entry->who != cursor_.who && (chosen->awaits(Phase::bid) || has_chosen_);
}

void Scorer::follow(const GameChange& change) {
    if (keeps_cursor_after(change)) return;
    // A bonus is often entered while the others bid on their phones.
    const bool is_others_entry = !is_attempting_ && change.is_entry_in_play(game());
    forget_last_attempt(is_others_entry ||
                        (change.step.move == MoveKind::make_call && leaves_cursor_alone(change.step)));
    switch (change.kind) {
        case GameChange::Kind::played:
        case GameChange::Kind::redone:
            if (!leaves_cursor_alone(change.step)) advance_cursor(entry_in(&change.step));
            break;
        case GameChange::Kind::undone: {
            if (change.step.move == MoveKind::make_call && leaves_cursor_alone(change.step)) break;
            advance_cursor(nullptr);
            // If the undo has emptied a seat, that is where the right number should go.
            const Enter* undone = entry_in(&change.step);
            const Hand* hand =
                undone != nullptr && round() != nullptr ? round()->hand_of(undone->who) : nullptr;
            if (hand != nullptr && !(*hand)[undone->phase])
                cursor_ = {undone->who, has_all_bids() ? undone->phase : Phase::bid};
            break;
        }
        case GameChange::Kind::reloaded: advance_cursor(entry_in(saved().log.undoable())); break;
    }
}

void Scorer::advance_cursor(const Enter* last_entry) {
    has_chosen_ = false;
    calls_entered_.clear();
    if (round() == nullptr) return;
    const Phase phase = round()->phase();
    const bool any_order =
        phase == Phase::tricks || rules_in_part(game().rules, round()->place.part).bidding.together;
    const bool continues =
        last_entry != nullptr && last_entry->round == round_number() && last_entry->phase == phase;
    if (any_order && continues) {
        cursor_ = {next_empty(*round(), phase, last_entry->who), phase};
    } else {
        cursor_ = {round()->awaited(phase).value_or(round()->hands.back().who), phase};
    }
}

void Scorer::choose(Participant who, std::optional<Phase> phase) {
    if (round() == nullptr || round()->hand_of(who) == nullptr) return;
    clear();
    if (round()->hand_of(who)->has_no_bid) phase.reset();
    cursor_ = {who, has_all_bids() ? phase.value_or(Phase::tricks) : Phase::bid};
    has_chosen_ = true;
}

void Scorer::ask_bonus(Participant who) {
    const auto number = bonus_round();
    if (!number || game().round(*number).hand_of(who) == nullptr) return;
    clear();
    bonus_asked_in_ = *number;

    bonus_for_ = who;
}

void Scorer::choose_neighbour(int seats_clockwise) {
    if (round() == nullptr) return;
    std::vector<Participant> playing = at_the_table(game());
    std::erase_if(playing, [this](Participant who) { return round()->hand_of(who) == nullptr; });
    const auto place = static_cast<int>(std::ranges::find(playing, cursor_.who) - playing.begin());
    const int neighbour = (place + seats_clockwise + count_of(playing)) % count_of(playing);
    choose(playing.at(static_cast<std::size_t>(neighbour)), cursor_.phase);
}

void Scorer::clear() {
    forget_last_attempt(false);
}

void Scorer::forget_last_attempt(bool keeps_bonus) {
    tens_ = 0;
    if (!keeps_bonus) bonus_for_.reset();
    message_.reset();
    unsaved_.reset();
    refused_bid_.reset();
}

}  // namespace ohhell
