#pragma once

#include <optional>

#include "app/present/words/message.hpp"
#include "db/store/games.hpp"
#include "model/game/move.hpp"
#include "model/game/scoreboard.hpp"

namespace ohhell::ui {

/// Where the next number goes.
struct Cursor {
    Participant who{};
    Phase phase{};

    bool operator==(const Cursor&) const = default;
};

/// Turns what the person keeping score does into moves, and saves each before it can be shown. It knows
/// no widgets.
class Scorer {
public:
    Scorer(Database& history, SavedGame saved);

    [[nodiscard]] const SavedGame& saved() const { return saved_; }
    [[nodiscard]] const Game& game() const { return saved_.game(); }
    [[nodiscard]] const Scoreboard& board() const { return board_; }
    [[nodiscard]] PlayerColour colour_of(Participant who) const { return saved_.colours.at(index_of(who)); }
    /// The round in play; null once the game is finished.
    [[nodiscard]] const Round* round() const;
    /// The round that has just closed, until the next has a bid.
    [[nodiscard]] std::optional<RoundNumber> round_to_read_out() const;
    /// The round to which a bonus entered now belongs: until the bids are in, the one before.
    [[nodiscard]] std::optional<RoundNumber> bonus_round() const;
    /// Meaningful while a round is in play.
    [[nodiscard]] Cursor cursor() const { return cursor_; }
    /// 10 for each + typed towards the next number.
    [[nodiscard]] int tens() const { return tens_; }
    /// Why the last thing tried did not happen.
    [[nodiscard]] const std::optional<Message>& error() const { return error_; }
    [[nodiscard]] bool has_unsaved_entry() const { return unsaved_.has_value(); }
    [[nodiscard]] bool rest_can_have_none() const;
    /// Whether the last entry has made the dealer's bid forbidden.
    [[nodiscard]] bool bid_was_withdrawn() const;
    /// Whether a foul is waiting for the table to put it right or let it stand.
    [[nodiscard]] bool can_let_stand() const;

    void type_digit(int digit) { enter(tens_ + digit); }
    void add_ten();
    void enter(int number);
    void made_it(Participant who);
    void took_all(Participant who);
    void rest_took_none();
    void call_trump(const Trump& trump);
    void let_stand();
    void let_bid_stand() { play(LetBidStand{round_number()}); }
    void play(const Move& move);
    void undo();
    void redo();
    void try_again();
    /// Saves a step that a form has had refereed, on the game as it was at `seen`. Throws StoreError, for
    /// the form to show.
    void save(const Step& step, Revision seen);

    /// With no `call`, the one that the round is asking for.
    void choose(Participant who, std::optional<Phase> phase = {});
    void choose_neighbour(int seats_clockwise);
    /// Forgets a number begun, and the last trouble.
    void settle();
    /// Catches up with the history. Throws StoreError.
    void reload();

private:
    [[nodiscard]] RoundNumber round_number() const;
    void commit(const Entry& entry);
    void append(const Entry& entry);
    void move_on(const Step* step);

    Database& history_;
    SavedGame saved_;
    Scoreboard board_;
    Cursor cursor_;
    int tens_ = 0;
    std::optional<Message> error_;
    std::optional<Entry> unsaved_;
    bool bid_was_refused_ = false;
};

}  // namespace ohhell::ui
