#include "db/formats/sheets/sheet_game.hpp"

#include <algorithm>
#include <cstdint>

#include "db/formats/sheets/house_columns.hpp"
#include "db/formats/sheets/sheet_points.hpp"
#include "model/game/bonus.hpp"
#include "model/game/dealing.hpp"
#include "model/game/scoreboard.hpp"
#include "model/game/transcript.hpp"
#include "model/rules/presets.hpp"

namespace ohhell {
namespace {

bool is_one_of(const Cell& cell, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, cell.key) != words.end();
}

/// The player whose row a refusal is about, if it is about one.
std::optional<Participant> player_concerned(const Refusal& refusal) {
    return std::visit(
        [](const auto& kind) -> std::optional<Participant> {
            if constexpr (requires { kind.who; }) return kind.who;
            return std::nullopt;
        },
        refusal);
}

class GameReader {
public:
    explicit GameReader(SheetCells& cells) : cells_(cells) {}

    std::optional<IncomingGame> read() {
        const int line = cells_.rows.front()->line;
        const auto started = cells_.date();
        const int problems_before_rules = cells_.problems();
        const std::optional<Rules> named = cells_.named_rules();
        const bool rules_refused = cells_.problems() > problems_before_rules;
        rules_ = named.value_or(default_preset().rules);
        names_ = cells_.names();
        auto seating = seat_players(names_, rules_.end.start);
        if (!seating) {
            if (cells_.problems() == 0) cells_.problem(line, sheet_note::Refused{seating.error(), {}});
            return std::nullopt;
        }
        if (!sort_into_rounds() || rules_refused) return std::nullopt;
        read_starts(*seating);

        std::vector<WriteRound> moves;
        std::vector<Round> rounds;
        const HouseColumns house(cells_, rules_, planned_table(),
                                 [this](const Cell& cell) { return participant_named(cell); });
        for (std::size_t i = 0; i < rounds_.size(); ++i) moves.push_back(read_round(round_at(i), house));
        for (std::size_t i = 0; i < moves.size() && !named; ++i) rounds.push_back(moves[i].contents);
        if (!rounds.empty()) rules_ = rules_from_points(cells_, rounds, by_player_).value_or(rules_);

        auto opening = transcribe(rules_, std::move(*seating), moves);
        if (!opening) report(opening.error());
        if (!is_export() && !rules_.end.out) note_sit_outs();
        if (!inferred_.empty()) cells_.note(line, sheet_note::HandSizesInferred{inferred_});
        if (!opening || cells_.problems() > 0) return std::nullopt;
        read_status(*opening);
        IncomingGame incoming = cells_.game_of(rules_, std::move(*opening), started);

        note_results(incoming.game);
        return incoming;
    }

private:
    /// Our own exports say everything, so nothing in them is guessed or pointed out.
    [[nodiscard]] bool is_export() const { return !(*cells_.rows.front())[Column::uuid].blank; }

    [[nodiscard]] std::optional<Participant> participant_named(const Cell& cell) {
        const auto [known, is_new] = participants_.try_emplace(&cell);
        if (!is_new) return known->second;
        const auto name = Name::parse(cell.text);
        if (const auto found = name ? std::ranges::find(names_, *name) : names_.end(); found != names_.end())
            known->second = participant_at(static_cast<std::size_t>(found - names_.begin()));
        return known->second;
    }

    /// The size of the table whose plan fits the sheet best. Somebody may have sat out the first round, or
    /// joined later.
    [[nodiscard]] int planned_table() const {
        const int at_first = rounds_.empty() ? 0 : count_of(rounds_.front());
        int best = at_first;
        for (int players = at_first + 1; players <= count_of(names_); ++players) {
            if (rounds_as_planned(players) > rounds_as_planned(best)) best = players;
        }
        return best;
    }

    [[nodiscard]] int rounds_as_planned(int players) const {
        const HandPlan plan = plan_hands(rules_, players).value_or(HandPlan{});
        int fitting = 0;
        for (std::size_t i = 0; i < std::min(plan.size(), rounds_.size()); ++i) {
            std::int64_t tricks = 0;
            for (const SheetRow* row : rounds_[i]) tricks += (*row)[Column::tricks].number.value_or(0);
            const std::optional<int> cards = (*rounds_[i].front())[Column::cards].number;
            fitting += (cards ? *cards : tricks) == plan[i].cards ? 1 : 0;
        }
        return fitting;
    }

    /// Whether the row gives a player's starting score or says that they left. It belongs to no round.
    static bool is_about_player(const SheetRow& row) {
        return row[Column::round].blank && !row.has_play() &&
               is_one_of(row[Column::status], {"start", "left", "left-ranked"});
    }

    void read_starts(Step& seating) {
        auto& seated = std::get<Seated>(seating.facts.back());
        for (const SheetRow* row : cells_.rows) {
            const auto who = is_about_player(*row) ? participant_named((*row)[Column::player]) : std::nullopt;
            if (!who) continue;
            Player& player = std::get<Joined>(seating.facts[index_of(*who)]).player;
            const Points start = cells_.number(*row, Column::total).value_or(0);
            if (limits::within_limit(start)) {
                player.starting_score = start;
            } else {
                cells_.problem(row->line,
                               sheet_note::Refused{refusal::PointsOutOfRange{{}, start}, {player}});
            }
            const std::string& status = (*row)[Column::status].key;
            if (status == "start" || count_of(seated.clockwise) <= limits::min_players) continue;
            if (std::erase(seated.clockwise, *who) > 0 && status == "left-ranked")
                seated.still_ranked.push_back(*who);
        }
    }

    /// Returns whether every row found its round, and every round has rows.
    bool sort_into_rounds() {
        const int problems_before = cells_.problems();
        for (const SheetRow* row : cells_.rows) {
            if (!is_about_player(*row)) add_to_its_round(*row);
        }
        if (cells_.problems() > problems_before) return false;
        const auto gap = std::ranges::find_if(rounds_, &SheetRows::empty);
        if (gap == rounds_.end()) return true;
        cells_.problem(std::find_if_not(gap, rounds_.end(), std::mem_fn(&SheetRows::empty))->front()->line,
                       sheet_note::MissingRound{round_at(static_cast<std::size_t>(gap - rounds_.begin()))});
        return false;
    }

    void add_to_its_round(const SheetRow& row) {
        if (row[Column::round].blank) cells_.problem(row.line, sheet_note::EmptyCell{Column::round});
        const auto number = cells_.number(row, Column::round);
        if (!number) return;
        if (*number < 1 || *number > limits::max_rounds)
            return cells_.problem(row.line, sheet_note::RoundOutOfRange{*number});
        const auto index = static_cast<std::size_t>(*number - 1);
        if (index >= rounds_.size()) {
            rounds_.resize(index + 1);
            by_player_.resize(index + 1, RowsOfRound(names_.size()));
        }
        rounds_[index].push_back(&row);
        const auto who = participant_named(row[Column::player]);
        if (!who) return;
        const SheetRow*& earlier = by_player_[index][index_of(*who)];
        if (earlier != nullptr)
            return cells_.problem(row.line, sheet_note::RepeatedHand{row[Column::player].text, earlier->line},
                                  round_at(index));
        earlier = &row;
    }

    WriteRound read_round(RoundNumber number, const HouseColumns& house) {
        const RowsOfRound& rows = by_player_[index_of(number)];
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
        const SheetRow& first = *rounds_[index_of(number)].front();
        const bool says_who_bids =
            is_one_of(first[Column::status], {"played", no_bid_status}) || !first.under(asked_heading).blank;
        move.asks_bidders = !is_export() || cells_.options.rules || !says_who_bids;
        round.cards = read_cards(number, round);
        house.read_place(rounds_[index_of(number)], number, round);
        if (const SheetRow* row = cells_.shared(rounds_[index_of(number)], Column::trump, number)) {
            // If the rules have no such suit, the referee refuses it later.
            const std::string& typed = (*row)[Column::trump].text;
            round.trump = find_trump(rules_.table.suits, typed);
            if (!round.trump)
                round.trump = find_trump(rules_.table.suits, suit_in_english(typed)).value_or(Trump{typed});
        } else if (!is_export()) {
            round.trump = ruled_trump(rules_, number,
                                      {std::clamp(round.cards, 1, limits::max_cards), false, round.place},
                                      count_of(round.hands));
        }
        round.dealer = read_dealer(number);
        if (is_export()) HouseColumns::read_turns(rows, round);
        house.read_first_bidder(rounds_[index_of(number)], number, round);
        return move;
    }

    std::optional<Participant> read_dealer(RoundNumber number) {
        const SheetRows& rows = rounds_[index_of(number)];
        const auto named = [this](const SheetRow* row) { return participant_named((*row)[Column::dealer]); };
        // The column may hold a mark on the dealer's own row.
        const auto is_ticked = [](const SheetRow* row) { return says_yes((*row)[Column::dealer]); };
        const auto is_mark = [&](const SheetRow* row) {
            return !named(row) && (is_ticked(row) || says_no((*row)[Column::dealer]));
        };
        if (std::ranges::all_of(rows, is_mark) && std::ranges::count_if(rows, is_ticked) <= 1) {
            const auto dealer = std::ranges::find_if(rows, is_ticked);
            return dealer == rows.end() ? std::nullopt : participant_named((**dealer)[Column::player]);
        }
        if (const SheetRow* row = cells_.shared(rows, Column::dealer, number)) {
            if (!named(row))
                cells_.problem(row->line, sheet_note::UnknownDealer{(*row)[Column::dealer].text}, number);
            return named(row);
        }
        // "NA" says that the cell is empty, unless it is somebody's initials.
        return named(
            *std::ranges::find_if(rows, [&](const SheetRow* row) { return named(row).has_value(); }));
    }

    /// An unknown hand size is taken as the largest, so that the round's other problems are still found.
    int read_cards(RoundNumber number, const Round& round) {
        const SheetRows& rows = rounds_[index_of(number)];
        std::optional<int> cards;
        if (const SheetRow* row = cells_.shared(rows, Column::cards, number)) {
            cards = cells_.number(*row, Column::cards, number);
        } else if (const auto inferred = inferred_cards(number, round)) {
            cards = inferred_.emplace_back(*inferred);
        } else {
            cells_.problem(rows.front()->line, sheet_note::UnknownHandSize{}, number);
        }
        if (!cards) rounds_of_unknown_size_.push_back(number);
        return cards.value_or(limits::max_cards);
    }

    [[nodiscard]] std::optional<int> inferred_cards(RoundNumber number, const Round& round) const {
        const auto possible = [](const Hand& hand) {
            return hand.tricks >= 0 && hand.tricks <= limits::max_cards;
        };
        if (std::ranges::all_of(round.hands, possible)) return round.total(Phase::tricks);
        const auto plan = plan_hands(rules_, count_of(round.hands));
        if (round.all_in(Phase::tricks) || !plan || index_of(number) >= plan->size()) return std::nullopt;
        return (*plan)[index_of(number)].cards;
    }

    void report(const std::vector<RoundRefusal>& refusals) {
        std::vector<Player> players;
        for (const Name& name : names_) players.push_back({name});
        for (const auto& [number, refusal] : refusals) {
            if (is_foul(refusal) && std::ranges::count(rounds_of_unknown_size_, number) > 0) continue;
            const auto who = player_concerned(refusal);
            const SheetRow* own = who ? by_player_[index_of(number)].at(index_of(*who)) : nullptr;
            cells_.problem((own != nullptr ? own : rounds_[index_of(number)].front())->line,
                           sheet_note::Refused{refusal, players}, number);
        }
    }

    void note_sit_outs() {
        for (std::size_t who = 0; who < names_.size(); ++who) {
            sheet_note::SatOut sat_out{names_[who].text(), {}};
            for (std::size_t i = 0; i < rounds_.size(); ++i) {
                if (by_player_[i][who] == nullptr) sat_out.rounds.push_back(round_at(i));
            }
            if (!sat_out.rounds.empty())
                cells_.note(rounds_[index_of(sat_out.rounds.front())].front()->line, sat_out);
        }
    }

    /// Applies the status column. A complete round may still be open, waiting for a recount, and a game may
    /// have been ended early.
    void read_status(Step& opening) const {
        const auto says = [](const SheetRows& rows, std::string_view status) {
            return std::ranges::any_of(
                rows, [&](const SheetRow* row) { return (*row)[Column::status].key == status; });
        };
        if (std::holds_alternative<EndGame>(opening.facts.back())) opening.facts.pop_back();
        std::vector<Round>& rounds = std::get<Planned>(opening.facts.back()).rounds;
        for (std::size_t i = 0; i < rounds.size(); ++i)
            rounds[i].closed = rounds[i].closed && !says(rounds_[i], "open") && !says(rounds_[i], "unplayed");
        if (std::ranges::all_of(rounds, &Round::closed) || says(cells_.rows, "unplayed"))
            opening.facts.emplace_back(EndGame{});
    }

    void note_figures_not_counted(RoundNumber number, const Round& round) {
        for (const Hand& hand : round.hands) {
            const SheetRow& row = *by_player_[index_of(number)][index_of(hand.who)];
            const std::string& name = names_[index_of(hand.who)].text();
            if (bonus_is_forfeit(rules_, round, hand))
                cells_.note(row.line, sheet_note::BonusNotCounted{name, whole_bonus(rules_, hand)}, number);
            if (const int bid = row[Column::bid].number.value_or(0); hand.has_no_bid && bid != 0)
                cells_.note(row.line, sheet_note::BidNotCounted{name, bid}, number);
        }
    }

    void note_results(const Game& game) {
        const Scoreboard board(game);
        for (std::size_t i = 0; i < rounds_.size(); ++i) {
            const Round& round = game.rounds[i];
            const int line = rounds_[i].front()->line;
            if (breaks_hook(rules_, round))
                cells_.note(line, sheet_note::FoulStands{refusal::HookBroken{round.cards}}, round_at(i));
            if (round.closed && is_miscounted(rules_, round))
                cells_.note(
                    line, sheet_note::FoulStands{refusal::Miscount{round.total(Phase::tricks), round.cards}},
                    round_at(i));
            for (const Refusal& foul : board.fouls(round_at(i)))
                cells_.note(line, sheet_note::FoulStands{foul, game.players}, round_at(i));
            if (round_at(i) == game.current_round() && !is_export())
                cells_.note(line, sheet_note::Unfinished{}, round_at(i));
            if (round.closed && !is_export()) note_figures_not_counted(round_at(i), round);
        }
        note_wrong_scores(cells_, game, board, by_player_);
    }

    SheetCells& cells_;
    Rules rules_;
    std::vector<Name> names_;
    std::map<const Cell*, std::optional<Participant>> participants_;
    /// In the order written.
    std::vector<SheetRows> rounds_;
    std::vector<RowsOfRound> by_player_;
    std::vector<int> inferred_;
    std::vector<RoundNumber> rounds_of_unknown_size_;
};

}  // namespace

std::optional<IncomingGame> read_sheet_game(SheetCells& cells) {
    return GameReader(cells).read();
}

}  // namespace ohhell
