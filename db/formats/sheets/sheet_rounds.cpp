#include "db/formats/sheets/sheet_rounds.hpp"

#include <algorithm>
#include <cstdint>

#include "db/formats/sheets/house_columns.hpp"
#include "db/formats/sheets/open_round_size.hpp"
#include "model/game/dealing.hpp"

namespace ohhell {
namespace {

bool is_one_of(const Cell& cell, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, cell.key) != words.end();
}

/// Whether the row gives a player's starting score or says that they left. It belongs to no round.
bool is_about_player(const SheetRow& row) {
    return row[Column::round].blank && !row.has_play() &&
           is_one_of(row[Column::status], {"start", "left", "left-ranked"});
}

}  // namespace

/// Reads the rounds under one set of rules.
class SheetRounds::Reader {
public:
    Reader(const SheetRounds& sheet, SheetCells& cells, const Rules& rules)
        : sheet_(sheet), cells_(cells), rules_(rules) {}

    Moves read() && {
        const HouseColumns house(cells_, rules_, planned_table(),
                                 [this](const Cell& cell) { return sheet_.participant_named(cell); });
        for (std::size_t i = 0; i < sheet_.rounds.size(); ++i)
            moves_.rounds.push_back(read_round(round_at(i), house));
        return std::move(moves_);
    }

private:
    /// The size of the table whose plan fits the sheet best. Somebody may have sat out the first round, or
    /// joined later.
    [[nodiscard]] int planned_table() const {
        const int at_first = sheet_.rounds.empty() ? 0 : count_of(sheet_.rounds.front());
        int best = at_first;
        for (int players = at_first + 1; players <= count_of(sheet_.names); ++players) {
            if (rounds_as_planned(players) > rounds_as_planned(best)) best = players;
        }
        return best;
    }

    [[nodiscard]] int rounds_as_planned(int players) const {
        const HandPlan plan = plan_hands(rules_, players).value_or(HandPlan{});
        int fitting = 0;
        for (std::size_t i = 0; i < std::min(plan.size(), sheet_.rounds.size()); ++i) {
            std::int64_t tricks = 0;
            for (const SheetRow* row : sheet_.rounds[i]) tricks += (*row)[Column::tricks].number.value_or(0);
            const std::optional<int> cards = (*sheet_.rounds[i].front())[Column::cards].number;
            fitting += (cards ? *cards : tricks) == plan[i].cards ? 1 : 0;
        }
        return fitting;
    }

    WriteRound read_round(RoundNumber number, const HouseColumns& house) {
        const RowsOfRound& rows = sheet_.by_player[index_of(number)];
        std::vector<Participant> playing;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            if (rows[i] != nullptr) playing.push_back(participant_at(i));
        }
        WriteRound move{number, {.hands = hands_in_turn(rules_, playing)}, cells_.options.keep_fouls};
        Round& round = move.contents;
        for (Hand& hand : round.hands) {
            const SheetRow& row = *rows[index_of(hand.who)];
            hand.bid = cells_.number(row, Column::bid, number);
            hand.tricks = cells_.number(row, Column::tricks, number);
            hand.bonus = cells_.number(row, Column::bonus, number).value_or(0);
            hand.adjustment = cells_.number(row, Column::adjustment, number).value_or(0);
            hand.has_no_bid = !hand.bid && (row[Column::status].key == no_bid_status ||
                                            row.under(asked_heading).key == "no");
            hand.calls = house.calls(row, number);
            move.let_fouls_stand = move.let_fouls_stand || !says_no(row[Column::foul]);
        }
        if (!sheet_.is_export()) fill_blanks(round, number);
        const SheetRow& first = *sheet_.rounds[index_of(number)].front();
        const bool says_who_bids =
            is_one_of(first[Column::status], {"played", no_bid_status}) || !first.under(asked_heading).blank;
        move.asks_bidders = !sheet_.is_export() || cells_.options.rules || !says_who_bids;
        round.cards = read_cards(number, round);
        house.read_place(sheet_.rounds[index_of(number)], number, round);
        if (const SheetRow* row = cells_.shared(sheet_.rounds[index_of(number)], Column::trump, number)) {
            // If the rules have no such suit, the referee refuses it later.
            const std::string& typed = (*row)[Column::trump].text;
            round.trump = find_trump(rules_.table.suits, typed);
            if (!round.trump)
                round.trump = find_trump(rules_.table.suits, suit_in_english(typed)).value_or(Trump{typed});
        } else if (!sheet_.is_export()) {
            round.trump = ruled_trump(rules_, number,
                                      {std::clamp(round.cards, 1, limits::max_cards), false, round.place},
                                      count_of(round.hands));
        }
        round.dealer = read_dealer(number);
        if (sheet_.is_export()) HouseColumns::read_turns(rows, round);
        house.read_first_bidder(sheet_.rounds[index_of(number)], number, round);
        return move;
    }

    /// Many write a dash for 0, or nothing at all. The points show that the round was played.
    void fill_blanks(Round& round, RoundNumber number) {
        const RowsOfRound& rows = sheet_.by_player[index_of(number)];
        const bool has_points = std::ranges::any_of(sheet_.rounds[index_of(number)], &SheetRow::has_points);
        const bool has_a_bid =
            std::ranges::any_of(round.hands, [](const Hand& hand) { return hand.bid.has_value(); });
        for (Hand& hand : round.hands) {
            const SheetRow& row = *rows[index_of(hand.who)];
            if ((hand.bid && hand.tricks) || hand.has_no_bid ||
                !(row.has_points_or_dash() || (row.has_play() && has_points)))
                continue;
            if (!row.has_play() && !ever_plays(hand.who)) continue;
            const auto tricks = hand.tricks ? hand.tricks : tricks_left_for(row, round);
            if (!tricks || (!hand.bid && !has_a_bid && row[Column::bid].empty())) continue;
            // A made bid would have points. With none, the tricks have not been counted yet.
            if (hand.bid.value_or(0) == tricks && shows_no_points(row, number, hand.who)) continue;
            hand.bid = hand.bid.value_or(0);
            hand.tricks = tricks;
            moves_.with_blanks.push_back(&row);
        }
    }

    /// A form's formulas may give points to a seat that nobody took.
    [[nodiscard]] bool ever_plays(Participant who) const {
        return std::ranges::any_of(sheet_.by_player, [who](const RowsOfRound& rows) {
            return rows[index_of(who)] != nullptr && rows[index_of(who)]->has_play();
        });
    }

    [[nodiscard]] bool shows_no_points(const SheetRow& row, RoundNumber number, Participant who) const {
        if (const auto points = row[Column::points].number) return points == 0;
        const SheetRow* before =
            index_of(number) > 0 ? sheet_.by_player[index_of(number) - 1][index_of(who)] : nullptr;
        const int total = row[Column::total].number.value_or(row[Column::score].number.value_or(0));
        return total == 0 || (before != nullptr && (*before)[Column::total].number == total);
    }

    /// For a hand that has no count of tricks. Nothing if the others' do not show it.
    static std::optional<int> tricks_left_for(const SheetRow& row, const Round& round) {
        int taken = 0;
        int unknown = 0;
        for (const Hand& hand : round.hands) {
            taken += std::clamp(hand.tricks.value_or(0), 0, limits::max_cards);
            unknown += hand.tricks ? 0 : 1;
        }
        const auto cards = row[Column::cards].number;
        const bool has_dash = !row[Column::tricks].empty();
        if (taken > 0 && (cards ? cards == taken : has_dash && row[Column::bid].number <= taken)) return 0;
        return unknown == 1 && !has_dash && cards > taken ? std::optional(*cards - taken) : std::nullopt;
    }

    std::optional<Participant> read_dealer(RoundNumber number) {
        const SheetRows& rows = sheet_.rounds[index_of(number)];
        const auto named = [this](const SheetRow* row) {
            return sheet_.participant_named((*row)[Column::dealer]);
        };
        // The column may hold a mark on the dealer's own row.
        const auto is_ticked = [](const SheetRow* row) { return says_yes((*row)[Column::dealer]); };
        const auto is_mark = [&](const SheetRow* row) {
            return !named(row) && (is_ticked(row) || says_no((*row)[Column::dealer]));
        };
        if (std::ranges::all_of(rows, is_mark) && std::ranges::count_if(rows, is_ticked) <= 1) {
            const auto dealer = std::ranges::find_if(rows, is_ticked);
            return dealer == rows.end() ? std::nullopt : sheet_.participant_named((**dealer)[Column::player]);
        }
        if (const SheetRow* row = cells_.shared(rows, Column::dealer, number)) {
            if (!named(row))
                cells_.problem(*row, sheet_note::UnknownDealer{(*row)[Column::dealer].text}, number);
            return named(row);
        }
        // "NA" says that the cell is empty, unless it is somebody's initials.
        return named(
            *std::ranges::find_if(rows, [&](const SheetRow* row) { return named(row).has_value(); }));
    }

    /// An unknown hand size is taken as the largest, so that the round's other problems are still found.
    int read_cards(RoundNumber number, const Round& round) {
        const SheetRows& rows = sheet_.rounds[index_of(number)];
        std::optional<int> cards;
        if (const SheetRow* row = cells_.shared(rows, Column::cards, number)) {
            cards = cells_.number(*row, Column::cards, number);
        } else if (const auto inferred = inferred_cards(number, round)) {
            cards = moves_.inferred_cards.emplace_back(*inferred);
        } else {
            cells_.problem(*rows.front(), sheet_note::UnknownHandSize{}, number);
        }
        if (!cards) moves_.of_unknown_size.push_back(number);
        return cards.value_or(limits::max_cards);
    }

    [[nodiscard]] std::optional<int> inferred_cards(RoundNumber number, const Round& round) const {
        const auto possible = [](const Hand& hand) {
            return hand.tricks >= 0 && hand.tricks <= limits::max_cards;
        };
        if (std::ranges::all_of(round.hands, possible)) return round.total(Phase::tricks);
        if (round.all_in(Phase::tricks)) return std::nullopt;
        return size_of_open_round(rules_, round, index_of(number), moves_.inferred_cards);
    }

    const SheetRounds& sheet_;
    SheetCells& cells_;
    const Rules& rules_;
    Moves moves_;
};

SheetRounds::SheetRounds(SheetCells& cells, std::vector<Name> players)
    : names(std::move(players)), totals(names.size()), is_export_(cells.rows.front()->is_exported) {
    const int problems_before = cells.problems();
    for (const SheetRow* row : cells.rows) {
        if (row->is_sum()) {
            if (const auto who = participant_named((*row)[Column::player])) totals[index_of(*who)] = row;
        } else if (!is_about_player(*row)) {
            add_to_its_round(cells, *row);
        }
    }
    const auto gap = std::ranges::find_if(rounds, &SheetRows::empty);
    if (cells.problems() == problems_before && gap != rounds.end()) {
        cells.problem(*std::find_if_not(gap, rounds.end(), std::mem_fn(&SheetRows::empty))->front(),
                      sheet_note::MissingRound{round_at(static_cast<std::size_t>(gap - rounds.begin()))});
    }
    is_sound = cells.problems() == problems_before;
}

SheetRounds::Moves SheetRounds::moves(SheetCells& cells, const Rules& rules) const {
    return Reader(*this, cells, rules).read();
}

tl::expected<Step, Refusal> SheetRounds::seating(SheetCells& cells, const Rules& rules) const {
    auto seating = seat_players(names, rules.end.start);
    if (!seating) return seating;
    auto& seated = std::get<Seated>(seating->facts.back());
    for (const SheetRow* row : cells.rows) {
        const auto who = is_about_player(*row) ? participant_named((*row)[Column::player]) : std::nullopt;
        if (!who) continue;
        Player& player = std::get<Joined>(seating->facts[index_of(*who)]).player;
        const Points start = cells.number(*row, Column::total).value_or(row->any_score().value_or(0));
        if (limits::within_limit(start)) {
            player.starting_score = start;
        } else {
            cells.problem(*row, sheet_note::Refused{refusal::PointsOutOfRange{{}, start}, {player}});
        }
        const std::string& status = (*row)[Column::status].key;
        if (status == "start" || count_of(seated.clockwise) <= limits::min_players) continue;
        if (std::erase(seated.clockwise, *who) > 0 && status == "left-ranked")
            seated.still_ranked.push_back(*who);
    }
    return seating;
}

std::optional<Participant> SheetRounds::participant_named(const Cell& cell) const {
    const auto [known, is_new] = participants_.try_emplace(&cell);
    if (!is_new) return known->second;
    const auto name = Name::parse(cell.text);
    if (const auto found = name ? std::ranges::find(names, *name) : names.end(); found != names.end())
        known->second = participant_at(static_cast<std::size_t>(found - names.begin()));
    return known->second;
}

void SheetRounds::add_to_its_round(SheetCells& cells, const SheetRow& row) {
    if (row[Column::round].blank) cells.problem(row, sheet_note::EmptyCell{Column::round});
    const auto number = cells.number(row, Column::round);
    if (!number) return;
    if (*number < 1 || *number > limits::max_rounds)
        return cells.problem(row, sheet_note::RoundOutOfRange{*number});
    const auto index = static_cast<std::size_t>(*number - 1);
    if (index >= rounds.size()) {
        rounds.resize(index + 1);
        by_player.resize(index + 1, RowsOfRound(names.size()));
    }
    rounds[index].push_back(&row);
    const auto who = participant_named(row[Column::player]);
    if (!who) return;
    const SheetRow*& earlier = by_player[index][index_of(*who)];
    if (earlier != nullptr)
        return cells.problem(row, sheet_note::RepeatedHand{row[Column::player].text, earlier->line},
                             round_at(index));
    earlier = &row;
}

}  // namespace ohhell
