#include "db/formats/sheets/sheet_game.hpp"

#include <algorithm>

#include "db/formats/sheets/open_rounds.hpp"
#include "db/formats/sheets/sheet_rounds.hpp"
#include "db/formats/sheets/sheet_rules.hpp"
#include "db/formats/sheets/slips.hpp"
#include "model/game/bonus.hpp"
#include "model/game/dealing.hpp"
#include "model/game/scoreboard.hpp"
#include "model/rules/presets.hpp"

namespace ohhell {
namespace {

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
    GameReader(SheetCells& cells, const SheetRounds& sheet)
        : cells_(cells),
          sheet_(sheet),
          written_(cells, sheet.by_player, sheet.totals),
          first_row_(*cells.rows.front()) {}

    std::optional<IncomingGame> read(const std::optional<Rules>& named, const std::optional<When>& started) {
        rules_ = named.value_or(default_preset().rules);
        if (!named && !written_.empty()) choose_rules();
        Step seating = sheet_.seating(cells_, rules_).value();
        SheetRounds::Moves moves = sheet_.moves(cells_, rules_);
        if (points_stand_) close_rounds_without_bids(moves.rounds);

        auto opening = transcribe(rules_, std::move(seating), moves.rounds);
        if (!opening) report(opening.error(), moves.of_unknown_size);
        if (!sheet_.is_export() && !rules_.end.out) note_sit_outs();
        if (!moves.inferred_cards.empty())
            cells_.note(first_row_, sheet_note::HandSizesInferred{moves.inferred_cards});
        if (!opening || cells_.problems() > 0) return std::nullopt;
        read_status(*opening);
        IncomingGame incoming = cells_.game_of(rules_, std::move(*opening), started);

        const Scoreboard board(incoming.game);
        note_results(incoming.game, board);
        const bool has_points_of_hands =
            !written_.empty() && !written_.has_only_totals() && !sheet_.is_export();
        if (has_points_of_hands) check_empty_cells(incoming.game, board, moves.with_blanks);
        if (!has_points_of_hands && !sheet_.is_export())
            report_several_open_rounds(cells_, incoming.game, sheet_.by_player);
        if (!written_.empty()) compare_with_sheet(incoming, board);
        if (has_points_of_hands) compare_with_sums(incoming);
        return incoming;
    }

private:
    void choose_rules() {
        // What cannot be read is reported once, when the rules are settled.
        SheetReport unheard;
        SheetMemory forgotten{.headings = cells_.memory.headings};
        SheetCells trial(cells_.rows, cells_.options, forgotten, unheard);
        const auto play = [&](const Rules& rules) -> std::optional<Game> {
            const int problems_before = trial.problems();
            std::vector<WriteRound> moves = sheet_.moves(trial, rules).rounds;
            for (WriteRound& move : moves) move.let_fouls_stand = true;
            auto opening = transcribe(rules, sheet_.seating(trial, rules).value(), moves);
            if (!opening || trial.problems() > problems_before) return std::nullopt;
            return incoming_game(rules, std::move(*opening), std::nullopt).game;
        };
        std::vector<Round> rounds;
        std::vector<int> sizes;
        for (WriteRound& move : sheet_.moves(trial, rules_).rounds)
            sizes.push_back(rounds.emplace_back(std::move(move.contents)).cards);

        const std::optional<Rules> found = rules_from_points(cells_, written_, rounds, play);
        points_stand_ = !found;
        rules_ = found ? *found : rules_for_written_points(sizes, count_of(sheet_.names));
    }

    /// With the sheet's own points, a round in which nobody bid can be scored like any other.
    static void close_rounds_without_bids(std::vector<WriteRound>& moves) {
        for (WriteRound& move : moves) {
            std::vector<Hand>& hands = move.contents.hands;
            if (!move.contents.all_in(Phase::tricks) ||
                std::ranges::any_of(hands, [](const Hand& hand) { return hand.bid.has_value(); }))
                continue;
            for (Hand& hand : hands) hand.has_no_bid = true;
        }
    }

    /// An empty bid or count of tricks must not cost a hand its points.
    void check_empty_cells(const Game& game, const Scoreboard& board, const SheetRows& with_blanks) {
        if (with_blanks.empty() && std::ranges::all_of(game.rounds, &Round::closed)) return;
        const ScoreComparison comparison = written_.closest(game, board);
        report_open_rounds_with_points(cells_, game, sheet_.by_player, comparison.reading);
        if (!with_blanks.empty()) cells_.note(*with_blanks.front(), sheet_note::BlanksFilled{});
        for (const ScoreSlip& slip : comparison.slips) {
            if (!points_stand_ && std::ranges::count(with_blanks, slip.row) > 0)
                cells_.problem(*slip.row, sheet_note::PointsWithoutPlay{game.name_of(slip.who)}, slip.round);
        }
    }

    /// Notes where the sheet's figures differ from the game's, and keeps them if they are to stand.
    void compare_with_sheet(IncomingGame& incoming, const Scoreboard& board) {
        const ScoreComparison comparison = written_.closest(incoming.game, board);
        const ScoreComparison to_keep = written_.closest_to_keep(incoming.game, board);
        const auto follows_a_rule = [&](const ScoreSlip& slip) {
            return may_follow_a_rule_for_totals(slip, incoming.game, board, to_keep.reading);
        };
        const bool only_totals_differ = comparison.slips.empty() && !to_keep.slips.empty();
        const bool keeps = points_stand_ || cells_.options.keep_points ||
                           (only_totals_differ && std::ranges::all_of(to_keep.slips, follows_a_rule)) ||
                           follow_from_unread_figures(comparison.slips, cells_.rows);
        incoming.check = {comparison.hands[0] + comparison.hands[1], count_of(comparison.slips),
                          keeps || comparison.slips.empty()};
        if (comparison.reading.is_second_choice) cells_.memory.has_overruled_layout = true;
        if (points_stand_) return keep_points_as_written(incoming, board);
        written_.note_slips(cells_, incoming.game, board, keeps);
        note_extras_added(comparison.reading);
        if (!keeps || to_keep.slips.empty()) return;
        const auto reading = written_.reading_to_keep(incoming.game, true);
        if (!reading) return cells_.problem(first_row_, sheet_note::PointsOrTotals{});
        keep(written_, *reading, incoming);
    }

    /// With no scoring to go by, the sheet or the user must say what its figures are.
    void keep_points_as_written(IncomingGame& incoming, const Scoreboard& board) {
        cells_.note(first_row_, sheet_note::RulesNotInferred{});
        if (written_.closest_to_keep(incoming.game, board).slips.empty()) return;
        auto reading = written_.reading_to_keep(incoming.game, false);
        if (!reading) return cells_.problem(first_row_, sheet_note::PointsOrTotals{});
        if (std::vector<Column> extras = written_.extras_in_doubt(*reading); !extras.empty()) {
            if (!cells_.options.layout)
                return cells_.problem(first_row_, sheet_note::ExtraInDoubt{std::move(extras)});
            reading = written_.with_extras_on_top(*reading);
        }
        note_extras_added(*reading);
        written_.check_numbers(cells_, reading->column);
        written_.check_last_totals(cells_, incoming.game, *reading);
        keep(written_, *reading, incoming);
    }

    void note_extras_added(ScoreReading reading) {
        has_added_extras_ = reading.left_out != LeftOut{};
        if (reading.left_out.bonuses) cells_.note(first_row_, sheet_note::ExtraAdded{Column::bonus});
        if (reading.left_out.adjustments) cells_.note(first_row_, sheet_note::ExtraAdded{Column::adjustment});
    }

    /// A form's formulas give points for rounds that nobody played, and its sums add those up too.
    [[nodiscard]] bool counts_unplayed_rounds(const ScoreSlip& sum, const Game& game) const {
        const auto written = (*sum.row)[Column::total].number;
        std::int64_t with_unplayed = sum.computed;
        std::optional<int> last_unplayed;
        for (std::size_t i = 0; i < game.rounds.size(); ++i) {
            const SheetRow* row = sheet_.by_player[i][index_of(sum.who)];
            if (game.rounds[i].closed || row == nullptr) continue;
            with_unplayed += (*row)[Column::points].number.value_or((*row)[Column::score].number.value_or(0));
            last_unplayed = row->any_score();
        }
        return written == with_unplayed || (last_unplayed && written == last_unplayed);
    }

    /// A formula may have been dragged across every column. It then adds up points that leave out the bonuses
    /// or the adjustments, or even the running totals.
    [[nodiscard]] bool only_adds_up_its_column(const ScoreSlip& sum) const {
        std::int64_t column = 0;
        bool has_running_totals = false;
        for (const RowsOfRound& round : sheet_.by_player) {
            const SheetRow* row = round[index_of(sum.who)];
            if (row == nullptr) continue;
            column += row->any_score().value_or(0);
            has_running_totals = has_running_totals || (*row)[Column::total].number;
        }
        const bool sums_extras_apart =
            (*sum.row)[Column::bonus].number || (*sum.row)[Column::adjustment].number;
        return (*sum.row)[Column::total].number == column &&
               ((has_added_extras_ && sums_extras_apart) || (has_running_totals && !points_stand_));
    }

    /// The line of sums may count something that no round has, or be added up wrongly.
    void compare_with_sums(IncomingGame& incoming) {
        const WrittenScores sums = written_.totals_alone();
        ScoreComparison comparison = sums.closest(incoming.game, Scoreboard(incoming.game));
        std::erase_if(comparison.slips, [&](const ScoreSlip& slip) {
            return counts_unplayed_rounds(slip, incoming.game) || only_adds_up_its_column(slip);
        });
        if (comparison.slips.empty()) return;
        const bool keeps = points_stand_ || cells_.options.keep_points;
        for (const auto& [row, round, who, computed, excess] : comparison.slips)
            cells_.note(*row,
                        sheet_note::SumDiffers{incoming.game.name_of(who),
                                               (*row)[Column::total].number.value_or(0), computed, keeps});
        incoming.check.totals_agree = keeps;
        if (keeps) return keep(sums, comparison.reading, incoming);
        const bool are_most_wrong =
            comparison.slips.size() > 1 && 2 * comparison.slips.size() > sheet_.names.size();
        if (are_most_wrong && !cells_.options.layout && !cells_.options.rules)
            cells_.problem(*comparison.slips.front().row, sheet_note::UnclearLine{});
    }

    void keep(const WrittenScores& scores, ScoreReading reading, IncomingGame& incoming) {
        if (!scores.keep(rules_, std::get<Step>(incoming.record.log.front().entry), reading))
            return cells_.problem(
                first_row_, sheet_note::PastLimit{sheet_note::PastLimit::Of::points, limits::max_points});
        incoming.game = incoming.record.replayed().game();
    }

    void report(const std::vector<RoundRefusal>& refusals, const std::vector<RoundNumber>& of_unknown_size) {
        std::vector<Player> players;
        for (const Name& name : sheet_.names) players.push_back({name});
        for (const auto& [number, refusal] : refusals) {
            if (is_foul(refusal) && std::ranges::count(of_unknown_size, number) > 0) continue;
            const auto who = player_concerned(refusal);
            const SheetRow* own = who ? sheet_.by_player[index_of(number)].at(index_of(*who)) : nullptr;
            cells_.problem(*(own != nullptr ? own : sheet_.rounds[index_of(number)].front()),
                           sheet_note::Refused{refusal, players}, number);
        }
    }

    void note_sit_outs() {
        for (std::size_t who = 0; who < sheet_.names.size(); ++who) {
            sheet_note::SatOut sat_out{sheet_.names[who].text(), {}};
            for (std::size_t i = 0; i < sheet_.rounds.size(); ++i) {
                if (sheet_.by_player[i][who] == nullptr) sat_out.rounds.push_back(round_at(i));
            }
            if (!sat_out.rounds.empty())
                cells_.note(*sheet_.rounds[index_of(sat_out.rounds.front())].front(), sat_out);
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
            rounds[i].closed =
                rounds[i].closed && !says(sheet_.rounds[i], "open") && !says(sheet_.rounds[i], "unplayed");
        if (std::ranges::all_of(rounds, &Round::closed) || says(cells_.rows, "unplayed"))
            opening.facts.emplace_back(EndGame{});
    }

    void note_figures_not_counted(RoundNumber number, const Round& round) {
        for (const Hand& hand : round.hands) {
            const SheetRow& row = *sheet_.by_player[index_of(number)][index_of(hand.who)];
            const std::string& name = sheet_.names[index_of(hand.who)].text();
            if (bonus_is_forfeit(rules_, round, hand))
                cells_.note(row, sheet_note::BonusNotCounted{name, whole_bonus(rules_, hand)}, number);
            if (const int bid = row[Column::bid].number.value_or(0); hand.has_no_bid && bid != 0)
                cells_.note(row, sheet_note::BidNotCounted{name, bid}, number);
        }
    }

    void note_results(const Game& game, const Scoreboard& board) {
        for (std::size_t i = 0; i < sheet_.rounds.size(); ++i) {
            const Round& round = game.rounds[i];
            const SheetRow& row = *sheet_.rounds[i].front();
            if (breaks_hook(rules_, round))
                cells_.note(row, sheet_note::FoulStands{refusal::HookBroken{round.cards}}, round_at(i));
            if (round.closed && is_miscounted(rules_, round))
                cells_.note(
                    row, sheet_note::FoulStands{refusal::Miscount{round.total(Phase::tricks), round.cards}},
                    round_at(i));
            for (const Refusal& foul : board.fouls(round_at(i)))
                cells_.note(row, sheet_note::FoulStands{foul, game.players}, round_at(i));
            if (round_at(i) == game.current_round() && !sheet_.is_export())
                cells_.note(row, sheet_note::Unfinished{}, round_at(i));
            if (round.closed && !sheet_.is_export()) note_figures_not_counted(round_at(i), round);
        }
    }

    SheetCells& cells_;
    const SheetRounds& sheet_;
    WrittenScores written_;
    const SheetRow& first_row_;
    Rules rules_;
    /// No scoring explains the sheet's points.
    bool points_stand_ = false;
    bool has_added_extras_ = false;
};

}  // namespace

std::optional<IncomingGame> read_sheet_game(SheetCells& cells) {
    const auto started = cells.date();
    const int problems_before_rules = cells.problems();
    const std::optional<Rules> named = cells.named_rules();
    const bool rules_refused = cells.problems() > problems_before_rules;
    const std::vector<Name> names = cells.names();
    if (const auto seating = seat_players(names); !seating) {
        if (cells.problems() == 0)
            cells.problem(*cells.rows.front(), sheet_note::Refused{seating.error(), {}});
        return std::nullopt;
    }
    const SheetRounds sheet(cells, names);
    if (!sheet.is_sound || rules_refused) return std::nullopt;
    return GameReader(cells, sheet).read(named, started);
}

}  // namespace ohhell
