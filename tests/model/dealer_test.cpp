#include <algorithm>
#include <optional>
#include <set>
#include <vector>

#include "tests/support/checks.hpp"
#include "tests/support/property.hpp"
#include "tests/support/random_play.hpp"

namespace ohhell::test {
namespace {

using People = std::vector<Participant>;

/// Whose deal it is, worked out from docs/playing.md without looking at the game. It covers changes made
/// between hands, once a hand has been played.
struct DealerByTheManual {
    /// In the direction of play.
    People seats;
    bool clockwise = true;
    /// The players of the last hand, from the one after its dealer round to the dealer.
    People last_hand{};
    std::set<Participant> sitting_out{};

    [[nodiscard]] bool is_seated(Participant who) const { return std::ranges::count(seats, who) > 0; }

    [[nodiscard]] Participant after(Participant who) const {
        const auto next = std::ranges::find(seats, who) + 1;
        return next == seats.end() ? seats.front() : *next;
    }

    /// The deal moves on from the last dealer's present seat. If they have left, it goes to the first who sat
    /// after them and is still here. Whoever sits out does not deal.
    [[nodiscard]] std::optional<Participant> dealer() const {
        const auto stayed =
            std::ranges::find_if(last_hand, [this](Participant who) { return is_seated(who); });
        if (stayed == last_hand.end()) return std::nullopt;
        Participant due = is_seated(last_hand.back()) ? after(last_hand.back()) : *stayed;
        while (sitting_out.contains(due)) due = after(due);
        return due;
    }

    void seat(Participant who, Participant clockwise_after) {
        seats.insert(std::ranges::find(seats, clockwise_after) + (clockwise ? 1 : 0), who);
    }

    void hand_was_dealt_by(Participant who) {
        last_hand.clear();
        for (Participant next = after(who); next != who; next = after(next)) {
            if (!sitting_out.contains(next)) last_hand.push_back(next);
        }
        last_hand.push_back(who);
        sitting_out.clear();
    }
};

/// Makes one random change at both tables, unless it would leave too few players.
void change_both(Table& table, DealerByTheManual& manual) {
    const People everybody = table.game().participants();
    const Participant who = pick_from(everybody);
    const Participant other = pick_from(manual.seats);
    const bool can_spare_one = count_of(manual.seats) - count_of(manual.sitting_out) > 2;
    if (!manual.is_seated(who)) {
        table.play(ComeBack{who, other});
        manual.seat(who, other);
    } else if (manual.sitting_out.contains(who)) {
        table.play(ComeBack{who, other});
        manual.sitting_out.erase(who);
    } else if (can_spare_one && one_in(3)) {
        table.play(SitOut{who});
        manual.sitting_out.insert(who);
    } else if (can_spare_one && one_in(3)) {
        table.play(Leave{who});
        std::erase(manual.seats, who);
    } else if (count_of(everybody) < 8 && one_in(3)) {
        table.play(Join{names(count_of(everybody) + 1).back(), other});
        manual.seat(participant_at(everybody.size()), other);
    } else {
        table.play(SwapSeats{who, other});
        std::iter_swap(std::ranges::find(manual.seats, who), std::ranges::find(manual.seats, other));
    }
}

void play_hand(Table& table) {
    const int played = table.game().rounds_played();
    while (table.game().rounds_played() == played) table.play(next_entry(table.game()));
}

}  // namespace

TEST_CASE("after any changes to the table, the dealer is the one that the manual names") {
    check_property(200, [] {
        Rules rules = house_rules("hands.list = [1, 1, 1, 1, 1, 1]");
        const bool clockwise = one_in(2);
        rules.table.direction = clockwise ? Direction::clockwise : Direction::anticlockwise;
        const int players = pick(2, 6);
        const Participant first = participant_at(static_cast<std::size_t>(pick(0, players - 1)));
        Table table(rules, players, first);
        DealerByTheManual manual{table.game().participants(), clockwise};
        if (!clockwise) std::ranges::reverse(manual.seats);
        play_hand(table);
        manual.hand_was_dealt_by(first);

        while (!table.game().finished()) {
            for (int changes = pick(0, 4); changes > 0; --changes) change_both(table, manual);
            // The manual does not say who deals if nobody from the last hand is left.
            Participant dealer = manual.dealer().value_or(must(table.current().dealer));
            require(table.current().dealer == dealer, "the deal has moved on as the manual says");

            if (const Participant instead = pick_from(manual.seats);
                one_in(4) && !manual.sitting_out.contains(instead)) {
                table.play(ChangeDealer{instead});
                dealer = instead;
            }
            if (one_in(4)) {
                table.play(next_entry(table.game()));
                table.play(Redeal{});
            }
            require(table.current().dealer == dealer, "a named dealer deals, and deals again");
            play_hand(table);
            manual.hand_was_dealt_by(dealer);
        }
    });
}

TEST_CASE("a named dealer keeps the deal when seats change, and after sitting out and coming back") {
    Table table(house_rules("hands.list = [1, 1, 1]"), 4);
    table.round("0/0 0/1 0/0 0/0");
    table.play(ChangeDealer{cy});
    table.play(SwapSeats{ann, ben});
    CHECK(table.current().dealer == cy);
    table.play(SitOut{cy});
    CHECK(table.current().dealer == dee);
    table.play(ComeBack{cy, ann});
    CHECK(table.current().dealer == cy);
}

TEST_CASE("no ruling depends on the notes in the margin") {
    check_property(50, [] {
        Table table = random_table();
        while (!table.game().finished()) {
            Game without_notes = table.game();
            without_notes.events.clear();
            const Move move = random_move(table.game());
            require(must(referee(without_notes, move)) == must(referee(table.game(), move)),
                    "the step is the same");
            table.play(move);
        }
    });
}

}  // namespace ohhell::test
