#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "app/present/words/message.hpp"
#include "app/session/live_game.hpp"

namespace ohhell {

/// Where the next number goes.
struct Cursor {
    Participant who{};
    Phase phase{};

    bool operator==(const Cursor&) const = default;
};

/// How far the round in play has come.
enum class Stage : std::uint8_t {
    bidding,
    /// The bids are in, and nobody has begun to count the tricks.
    playing,
    counting,
};

/// Whether the calls made with a secret bid are shown, as they are only on the bidder's own phone.
enum class SecretCalls : bool { hidden, shown };

/// One person keeping score at one front end. It turns their keys and clicks into moves of the live game, and
/// holds what is theirs alone: the cursor, a number half typed, and why their last entry did not go in.
class Scorer {
public:
    /// `language` is that of its messages, where it is not the program's.
    explicit Scorer(std::shared_ptr<LiveGame> live, std::string language = {});
    Scorer(const Scorer&) = delete;
    Scorer& operator=(const Scorer&) = delete;

    [[nodiscard]] const std::shared_ptr<LiveGame>& live() const { return live_; }
    [[nodiscard]] const SavedGame& saved() const { return live_->saved(); }
    [[nodiscard]] const Game& game() const { return live_->game(); }
    [[nodiscard]] const Scoreboard& board() const { return live_->board(); }
    [[nodiscard]] PlayerColour colour_of(Participant who) const { return saved().colours.at(index_of(who)); }

    /// The round in play; null once the game is finished.
    [[nodiscard]] const Round* round() const;
    /// The round that has just closed, until the next has a bid.
    [[nodiscard]] std::optional<RoundNumber> round_just_closed() const;
    /// The round that a bonus entered now belongs to. Until the bids are in, that is the round before.
    [[nodiscard]] std::optional<RoundNumber> bonus_round() const;
    // These two are meaningful while a round is in play.
    [[nodiscard]] Stage stage() const;
    [[nodiscard]] Cursor cursor() const { return cursor_; }
    /// Whether the scorer put the cursor where it is.
    [[nodiscard]] bool has_chosen() const { return has_chosen_; }
    /// Whose bonuses are being entered.
    [[nodiscard]] std::optional<Participant> bonus_for() const { return bonus_for_; }
    /// The value of a call as this scorer may see it. Calls made with secret bids show as 0, but for those
    /// that this scorer has just entered.
    [[nodiscard]] int shown_value(const Hand& hand, const CallRule& call, SecretCalls secrets) const;
    /// Where all bid at once, a bid from somebody's phone must not disturb the entry of another player's.
    [[nodiscard]] bool keeps_cursor_after(const GameChange& change) const;
    /// 10 for each + typed towards the next number.
    [[nodiscard]] int tens() const { return tens_; }
    /// Why the last thing tried did not happen.
    [[nodiscard]] const std::optional<Message>& message() const { return message_; }
    [[nodiscard]] bool has_unsaved_entry() const { return unsaved_.has_value(); }
    /// Whether clear() would forget anything.
    [[nodiscard]] bool has_something_to_clear() const { return tens_ > 0 || message_; }

    [[nodiscard]] bool has_all_bids() const {
        return round() != nullptr && round()->phase() == Phase::tricks;
    }
    [[nodiscard]] bool rest_can_have_none() const;
    /// The tricks of the chosen player, if only they are missing and only one number is possible.
    [[nodiscard]] std::optional<int> only_possible_tricks() const;
    /// Whether the last entry has made somebody's bid forbidden.
    [[nodiscard]] bool bid_was_withdrawn() const;
    /// The bids that this player may not make in the round in play, lowest first.
    [[nodiscard]] std::vector<refusal::ForbiddenBid> forbidden_bids(Participant who) const;
    /// The bid that was just refused, or else the only one that the player to bid may not make.
    [[nodiscard]] std::optional<LetBidStand> bid_to_let_stand() const;
    /// The round that this call belongs to if it is made now.
    [[nodiscard]] std::optional<RoundNumber> round_of(const CallRule& call) const;
    /// Whether a foul, or a round that is short of tricks, waits for the table to correct it or let it stand.
    [[nodiscard]] bool can_let_stand() const;
    /// Whether all the tricks are in, and fall short of the hand size by no more than the rules allow.
    [[nodiscard]] bool can_close_short_round() const;

    // If one of these is refused or cannot be saved, message() says why.

    void type_digit(int digit) { enter(tens_ + digit); }
    void add_ten();
    void enter(int number);
    void made_it(Participant who);
    void took_all(Participant who);
    /// Enters the tricks that are missing, if they can only be one thing.
    void finish_count();
    void call_trump(const Trump& trump);
    void let_stand();
    void let_bid_stand();
    /// Moves the call on to its next value that is allowed, and from the last back to 0.
    void make_call(Participant who, const std::string& name, SecretCalls secrets = SecretCalls::hidden);
    /// Sets the bonus, and goes on asking for it.
    void give_part_of_bonus(const GiveBonus& bonus);
    void play(const Move& move);
    /// Takes back what was typed last, which may be a + or an entry that was never saved.
    void undo();
    void redo();
    /// Repeats the entry that could not be saved.
    void try_again();

    /// Moves the cursor. With no `phase`, it goes to the number that the round is asking for.
    void choose(Participant who, std::optional<Phase> phase = {});
    void choose_neighbour(int seats_clockwise);
    /// Does nothing if the player has no hand that could take a bonus.
    void ask_bonus(Participant who);
    /// Shows why something that was typed was not tried at all.
    void explain(Message message) { message_ = std::move(message); }
    /// Forgets a number or a bonus half typed, the message, and an entry that was not saved.
    void clear();

private:
    using Attempt = std::variant<Move, Undo, Redo>;

    [[nodiscard]] RoundNumber round_number() const;
    /// clear(), but whoever's bonus is being entered stays chosen if `keeps_bonus`.
    void forget_last_attempt(bool keeps_bonus);
    void attempt(const Attempt& attempt);
    void send(const Move& move);
    [[nodiscard]] std::string not_saved_text(const Attempt& attempt) const;
    void follow(const GameChange& change);
    void advance_cursor(const Enter* last_entry);

    std::shared_ptr<LiveGame> live_;
    std::string language_;
    Cursor cursor_;
    /// The scorer has moved the cursor, which begins the count of tricks.
    bool has_chosen_ = false;
    std::optional<Participant> bonus_for_;
    /// The round of `bonus_for_`, which stays the same while others enter bids.
    RoundNumber bonus_asked_in_{};
    /// Since the last number went in.
    std::set<std::pair<Participant, std::string>> calls_entered_;
    /// The change that the game is telling of is this scorer's own.
    bool is_attempting_ = false;
    int tens_ = 0;
    std::optional<Message> message_;
    std::optional<Attempt> unsaved_;
    std::optional<LetBidStand> refused_bid_;
    Subscription following_;
};

using ScorerAction = std::function<void(Scorer&)>;
/// How a command or a button has the scorer do something. The front end then shows what came of it.
using Act = std::function<void(const ScorerAction&)>;

}  // namespace ohhell
