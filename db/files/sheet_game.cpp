#include "db/files/sheet_game.hpp"

#include <algorithm>
#include <climits>
#include <map>

#include "model/game/dealing.hpp"
#include "model/game/scoreboard.hpp"
#include "model/game/transcript.hpp"
#include "model/limits.hpp"
#include "model/rules/hand_plan.hpp"
#include "model/rules/presets.hpp"
#include "model/rules/rules_toml.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

struct RoundRows {
    SheetRows in_order;
    std::map<Participant, const SheetRow*> by_player;
};

bool is_marked(const std::string& cell) {
    const std::string word = text::fold(cell);
    return !is_blank(cell) && word != "0" && word != "no" && word != "false";
}

/// The player whose row a refusal is about, if it is about one.
std::optional<Participant> culprit(const Refusal& refusal) {
    return std::visit(
        [](const auto& kind) -> std::optional<Participant> {
            if constexpr (requires { kind.who; }) return kind.who;
            return std::nullopt;
        },
        refusal);
}

class GameReader {
public:
    GameReader(const SheetRows& rows, const SheetOptions& options, SheetRemarks& remarks)
        : rows_(rows), options_(options), cells_(remarks) {}

    std::optional<SheetGame> read() {
        const auto started = read_date();
        const bool rules_known = read_rules();
        read_names();
        const auto seating = seat_players(names_);
        if (!seating) {
            if (cells_.problems() == 0)
                cells_.problem(rows_.front()->line, remark::Refused{seating.error(), {}});
            return std::nullopt;
        }
        if (!sort_into_rounds() || !rules_known) return std::nullopt;

        std::vector<WriteRound> rounds;
        rounds.reserve(rounds_.size());
        for (std::size_t i = 0; i < rounds_.size(); ++i) rounds.push_back(read_round(round_at(i)));
        const auto opening = transcribe(rules_, *seating, rounds);
        if (!opening) report(opening.error());
        note_sit_outs();
        if (!inferred_.empty()) cells_.note(rows_.front()->line, remark::HandSizesInferred{inferred_});
        if (!opening || cells_.problems() > 0) return std::nullopt;

        SheetGame game{started, GameLog(rules_, {*opening})};
        note_results(game.log.game());
        return game;
    }

private:
    std::optional<When> read_date() {
        // Only the first: a sheet may give each round its own time.
        const auto row = std::ranges::find_if(
            rows_, [](const SheetRow* each) { return !is_blank((*each)[Column::date]); });
        if (row == rows_.end()) return std::nullopt;
        const auto when = parse_date((**row)[Column::date]);
        if (when) return *when;
        cells_.problem((*row)->line, remark::BadDate{when.error(), (**row)[Column::date]});
        return std::nullopt;
    }

    bool read_rules() {
        if (options_.rules) {
            rules_ = *options_.rules;
        } else if (const SheetRow* own = cells_.shared(rows_, Column::rules_toml)) {
            const auto written = ohhell::read_rules((*own)[Column::rules_toml], (*own)[Column::rules]);
            if (!written) {
                for (const auto& problem : written.error())
                    cells_.problem(own->line, remark::Refused{problem, {}});
                return false;
            }
            rules_ = written->rules;
        } else if (const SheetRow* named = cells_.shared(rows_, Column::rules)) {
            const std::string& name = (*named)[Column::rules];
            std::optional<Rules> found;
            if (const Preset* preset = find_preset(name)) found = preset->rules;
            if (!found && options_.find_saved_rules) found = options_.find_saved_rules(name);
            if (!found) {
                cells_.problem(named->line, remark::UnknownRules{name});
                return false;
            }
            rules_ = *found;
        }
        return true;
    }

    void read_names() {
        std::vector<std::pair<int, Name>> seats;
        for (const SheetRow* row : rows_) {
            const auto name = Name::parse((*row)[Column::player]);
            if (!name) {
                cells_.problem(row->line, remark::BadName{name.error()});
                continue;
            }
            const int seat = cells_.number(*row, Column::seat).value_or(INT_MAX);
            const auto known = std::ranges::find(seats, *name, [](const auto& each) { return each.second; });
            if (known == seats.end()) {
                // One past the limit is enough to refuse the table.
                if (count_of(seats) <= limits::max_players) seats.emplace_back(seat, *name);
            } else if (known->first == INT_MAX) {
                known->first = seat;
            }
        }
        std::ranges::stable_sort(seats, {}, [](const auto& each) { return each.first; });
        for (const auto& seat : seats) names_.push_back(seat.second);
    }

    [[nodiscard]] std::optional<Participant> participant_named(const std::string& cell) const {
        const auto found = std::ranges::find(names_, text::fold(cell), &Name::key);
        if (found == names_.end()) return std::nullopt;
        return participant_at(static_cast<std::size_t>(found - names_.begin()));
    }

    /// Returns whether every row found its round, and every round has rows.
    bool sort_into_rounds() {
        const std::size_t problems_before = cells_.problems();
        for (const SheetRow* row : rows_) {
            if (is_blank((*row)[Column::round])) cells_.problem(row->line, remark::EmptyCell{Column::round});
            const auto number = cells_.number(*row, Column::round);
            if (!number) continue;
            if (*number < 1 || *number > limits::max_rounds) {
                cells_.problem(row->line, remark::RoundOutOfRange{*number});
                continue;
            }
            const auto index = static_cast<std::size_t>(*number - 1);
            rounds_.resize(std::max(rounds_.size(), index + 1));
            rounds_[index].in_order.push_back(row);
            const auto who = participant_named((*row)[Column::player]);
            if (!who) continue;
            if (const auto [earlier, is_new] = rounds_[index].by_player.emplace(*who, row); !is_new) {
                cells_.problem(row->line, remark::RepeatedHand{(*row)[Column::player], earlier->second->line},
                               round_at(index));
            }
        }
        if (cells_.problems() > problems_before) return false;

        const auto has_rows = [](const RoundRows& round) { return !round.in_order.empty(); };
        const auto gap = std::ranges::find_if_not(rounds_, has_rows);
        if (gap == rounds_.end()) return true;
        cells_.problem(std::find_if(gap, rounds_.end(), has_rows)->in_order.front()->line,
                       remark::MissingRound{round_at(static_cast<std::size_t>(gap - rounds_.begin()))});
        return false;
    }

    WriteRound read_round(RoundNumber number) {
        const RoundRows& rows = rounds_[index_of(number)];
        std::vector<Participant> playing;
        for (const auto& [who, row] : rows.by_player) playing.push_back(who);

        WriteRound move{number, {.hands = hands_in_turn(rules_, playing)}, options_.keep_fouls};
        Round& round = move.contents;
        for (Hand& hand : round.hands) {
            const SheetRow& row = *rows.by_player.at(hand.who);
            hand.bid = cells_.number(row, Column::bid, number);
            hand.tricks = cells_.number(row, Column::tricks, number);
            hand.bonus = cells_.number(row, Column::bonus, number).value_or(0);
            hand.adjustment = cells_.number(row, Column::adjustment, number).value_or(0);
            move.let_fouls_stand = move.let_fouls_stand || is_marked(row[Column::foul]);
        }
        round.cards = read_cards(number, round);
        round.trump =
            ruled_trump(rules_, number, std::clamp(round.cards, 1, limits::max_cards), count_of(round.hands));
        if (const SheetRow* row = cells_.shared(rows.in_order, Column::trump, number)) {
            // A suit that the rules lack is the referee's to refuse.
            round.trump =
                find_trump(rules_.table.suits, (*row)[Column::trump]).value_or(Trump{(*row)[Column::trump]});
        }
        round.dealer = read_dealer(number);
        return move;
    }

    std::optional<Participant> read_dealer(RoundNumber number) {
        const SheetRows& rows = rounds_[index_of(number)].in_order;
        if (const SheetRow* row = cells_.shared(rows, Column::dealer, number)) {
            const auto dealer = participant_named((*row)[Column::dealer]);
            if (!dealer) cells_.problem(row->line, remark::UnknownDealer{(*row)[Column::dealer]}, number);
            return dealer;
        }
        // "NA" says that the cell is empty, unless it is somebody's initials.
        for (const SheetRow* row : rows) {
            if (const auto dealer = participant_named((*row)[Column::dealer])) return dealer;
        }
        return std::nullopt;
    }

    /// The largest hand stands in for one that is unknown, so that the round's other faults still show.
    int read_cards(RoundNumber number, const Round& round) {
        const SheetRows& rows = rounds_[index_of(number)].in_order;
        std::optional<int> cards;
        if (const SheetRow* row = cells_.shared(rows, Column::cards, number)) {
            cards = cells_.number(*row, Column::cards, number);
        } else if (const auto inferred = inferred_cards(number, round)) {
            cards = inferred_.emplace_back(*inferred);
        } else {
            cells_.problem(rows.front()->line, remark::UnknownHandSize{}, number);
        }
        if (!cards) sums_in_doubt_.push_back(number);
        return cards.value_or(limits::max_cards);
    }

    [[nodiscard]] std::optional<int> inferred_cards(RoundNumber number, const Round& round) const {
        const auto possible = [](const Hand& hand) {
            return hand.tricks >= 0 && hand.tricks <= limits::max_cards;
        };
        if (std::ranges::all_of(round.hands, possible)) return round.total(Call::tricks);
        const auto plan = plan_hands(rules_, count_of(round.hands));
        if (round.all_in(Call::tricks) || !plan || index_of(number) >= plan->size()) return std::nullopt;
        return (*plan)[index_of(number)].cards;
    }

    void report(const std::vector<RoundFault>& faults) {
        std::vector<Player> players;
        for (const Name& name : names_) players.push_back({name});
        for (const auto& [number, refusal] : faults) {
            if (is_foul(refusal) && std::ranges::find(sums_in_doubt_, number) != sums_in_doubt_.end())
                continue;
            const RoundRows& rows = rounds_[index_of(number)];
            const auto who = culprit(refusal);
            const SheetRow* row =
                who && rows.by_player.contains(*who) ? rows.by_player.at(*who) : rows.in_order.front();
            cells_.problem(row->line, remark::Refused{refusal, players}, number);
        }
    }

    void note_sit_outs() {
        for (std::size_t who = 0; who < names_.size(); ++who) {
            remark::SatOut sat_out{names_[who].text(), {}};
            for (std::size_t i = 0; i < rounds_.size(); ++i) {
                if (!rounds_[i].by_player.contains(participant_at(who)))
                    sat_out.rounds.push_back(round_at(i));
            }
            if (sat_out.rounds.empty()) continue;
            cells_.note(rounds_[index_of(sat_out.rounds.front())].in_order.front()->line, sat_out);
        }
    }

    void note_results(const Game& game) {
        const Scoreboard board(game);
        for (std::size_t i = 0; i < rounds_.size(); ++i) {
            const Round& round = game.rounds[i];
            const int line = rounds_[i].in_order.front()->line;
            if (breaks_hook(rules_, round))
                cells_.note(line, remark::FoulStands{refusal::HookBroken{round.cards}}, round_at(i));
            if (is_miscounted(rules_, round)) {
                cells_.note(line,
                            remark::FoulStands{refusal::Miscount{round.total(Call::tricks), round.cards}},
                            round_at(i));
            }
            for (const auto& [who, row] : rounds_[i].by_player) {
                const auto& score = board.score(round_at(i), who);
                if (!score) continue;
                compare(*row, Column::points, score->points, round_at(i));
                compare(*row, Column::total, score->total, round_at(i));
            }
        }
    }

    void compare(const SheetRow& row, Column column, Points computed, RoundNumber number) {
        if (is_blank(row[column]) || text::whole_number(row[column]) == computed) return;
        cells_.note(row.line, remark::ScoreDiffers{column, row[Column::player], row[column], computed},
                    number);
    }

    const SheetRows& rows_;
    const SheetOptions& options_;
    SheetCells cells_;
    Rules rules_ = default_preset().rules;
    std::vector<Name> names_;
    std::vector<RoundRows> rounds_;
    std::vector<int> inferred_;
    std::vector<RoundNumber> sums_in_doubt_;
};

}  // namespace

std::optional<SheetGame> read_sheet_game(const SheetRows& rows, const SheetOptions& options,
                                         SheetRemarks& remarks) {
    return GameReader(rows, options, remarks).read();
}

}  // namespace ohhell
