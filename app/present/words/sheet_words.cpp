#include "app/present/words/sheet_words.hpp"

#include "app/present/words/game_words.hpp"
#include "app/present/words/message.hpp"
#include "app/present/words/rules_words.hpp"
#include "app/present/words/tr.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

struct SheetNoteWords {
    std::string operator()(const sheet_note::MissingColumns& missing) const {
        std::vector<std::string> names;
        names.reserve(missing.columns.size());
        for (const Column column : missing.columns) names.push_back(in_quotes(std::string(name_of(column))));
        return tr("No column is headed {}. A sheet needs the columns round, player, bid and tricks.",
                  any_of(names));
    }
    std::string operator()(const sheet_note::RepeatedColumn& twice) const {
        return tr("Two columns are headed “{}”. Rename or remove one.", name_of(twice.column));
    }
    std::string operator()(const sheet_note::UnclosedQuote& /*quote*/) const {
        return tr("A quotation mark is never closed.");
    }
    std::string operator()(const sheet_note::NoRows& /*none*/) const {
        return tr("There are no rows below the heading.");
    }
    std::string operator()(const sheet_note::ExtraCells& /*extra*/) const {
        return tr("The row has more cells than the heading. Put text that holds the separator in quotes.");
    }
    std::string operator()(const sheet_note::EmptyCell& cell) const {
        return tr("The {} is missing.", name_of(cell.column));
    }
    std::string operator()(const sheet_note::NotANumber& cell) const {
        return tr("{} under “{}” is not a whole number.", in_quotes(cell.found), name_of(cell.column));
    }
    std::string operator()(const sheet_note::PairAsDate& cell) const {
        return tr(
            "{} is a date, as a spreadsheet makes of 2/1. Format these cells as text, and type it again.",
            in_quotes(cell.found));
    }
    std::string operator()(const sheet_note::ColumnSkipped& column) const {
        return tr("The column {} has no cells such as 2/1, so it is taken for no player.",
                  in_quotes(column.heading));
    }
    std::string operator()(const sheet_note::BadName& name) const {
        return tr("Under “player”: {}", message_for(name.problem).text());
    }
    std::string operator()(const sheet_note::BadDate& date) const {
        return joined({date_problem_text(date.problem, date.found),
                       date.problem == DateProblem::ambiguous
                           ? tr("Or say which comes first, with --dates day-first or --dates month-first.")
                           : ""},
                      " ");
    }
    std::string operator()(const sheet_note::UnknownRules& rules) const {
        return tr("There are no rules called {}. Name some with --rules.", in_quotes(rules.found));
    }
    std::string operator()(const sheet_note::Disagreement& cells) const {
        return tr("Under “{}” this row has {}, but line {} has {}.", name_of(cells.column),
                  in_quotes(cells.found), cells.earlier_line, in_quotes(cells.earlier));
    }
    std::string operator()(const sheet_note::RoundOutOfRange& round) const {
        return tr("There can be no round {}: rounds run from 1 to {}.", round.found, limits::max_rounds);
    }
    std::string operator()(const sheet_note::MissingRound& gap) const {
        return tr("Round {} has no rows.", number_of(gap.round));
    }
    std::string operator()(const sheet_note::RepeatedHand& hand) const {
        return tr(
            "{} already has a row in this round, on line {}. If these are two games, number them in a “game” "
            "column.",
            hand.player, hand.earlier_line);
    }
    std::string operator()(const sheet_note::UnknownDealer& dealer) const {
        return tr("The dealer, {}, is not one of the players.", in_quotes(dealer.found));
    }
    std::string operator()(const sheet_note::UnknownHandSize& /*size*/) const {
        return tr("The tricks do not tell the hand size. Give it in a “cards” column.");
    }
    std::string operator()(const sheet_note::AloneInGame& game) const {
        return tr("No other row has {} under “game”, and a game takes more than one player.",
                  in_quotes(game.found));
    }
    std::string operator()(const sheet_note::PointsOrTotals& /*doubt*/) const {
        return tr(
            "There are no tricks to tell whether the figures are each round’s points or running totals. Head "
            "them “points” or “total”, or add --scores points or --scores totals.");
    }
    std::string operator()(const sheet_note::DamagedGame& damage) const {
        return tr("This cannot be read ({}).", printable(tr_reason(damage.reason), 200));
    }
    std::string operator()(const sheet_note::UnknownJson& /*json*/) const {
        return tr("This JSON is neither our own nor an export from BG Stats.");
    }
    std::string operator()(const sheet_note::NewerFormat& /*format*/) const {
        return tr("This file is from a newer version. Update the program to read it.");
    }
    std::string operator()(const sheet_note::NoGames& /*none*/) const {
        return tr("It holds no game of Oh Hell or its relatives.");
    }
    std::string operator()(const sheet_note::PastLimit& past) const {
        switch (past.of) {
            using enum sheet_note::PastLimit::Of;
            case columns: return tr("Too many columns hold something. The limit is {}.", past.limit);
            case rows: return tr("Too many rows hold something. The limit is {}.", past.limit);
            case json_values: break;
        }
        return tr("This JSON holds too many values. The limit is {}.", past.limit);
    }
    std::string operator()(const sheet_note::BonusNotCounted& hand) const {
        return tr(
            "{} missed the bid, so the bonus of {} does not count. Points that always count go under "
            "“adjustment”.",
            hand.player, hand.bonus);
    }
    std::string operator()(const sheet_note::WorksheetSkipped& /*sheet*/) const {
        return tr("Skipped: it has no table of rounds.");
    }
    std::string operator()(const sheet_note::AnotherGame& /*game*/) const {
        return tr("Round 1 comes again, so another game begins here.");
    }
    std::string operator()(const sheet_note::Unfinished& /*round*/) const {
        return tr("Not every bid and trick is filled in, so the game is not finished.");
    }
    std::string operator()(const sheet_note::TotalsOnly& only) const {
        std::string how;
        switch (only.from) {
            using enum sheet_note::TotalsOnly::From;
            case totals: break;
            case points_added_up: how = tr("Each round’s points are added up."); break;
            case last_running_total: how = tr("The figures are taken as running totals."); break;
        }
        return joined({tr("There are points but no tricks, so games come in as totals only."), how}, " ");
    }
    std::string operator()(const sheet_note::RulesInferred& found) const {
        return tr("The points show these rules, taken to have no hook: {}",
                  scoring_text(found.rules.scoring));
    }
    std::string operator()(const sheet_note::RulesNotInferred& /*none*/) const {
        return tr(
            "The points fit no common scoring, so the traditional rules are used. Name others with --rules.");
    }
    std::string operator()(const sheet_note::LogSetAside& /*log*/) const {
        return tr("Its rounds have been edited since it was exported. They stand, and its log is left out.");
    }
    std::string operator()(const sheet_note::OtherGames& other) const {
        return trn("Skipped: {} play of {}, which is another game.",
                   "Skipped: {} plays of {}, which is another game.", other.plays, in_quotes(other.name));
    }
    std::string operator()(const sheet_note::PlaySkipped& play) const {
        switch (play.why) {
            using enum sheet_note::PlaySkipped::Why;
            case no_scores: return tr("Skipped: a score is missing.");
            case ignored: return tr("Skipped: it is marked to be ignored.");
            case bad_table: break;
        }
        return tr("Skipped: it needs 2 to 12 players, each with a name of their own.");
    }
    std::string operator()(const sheet_note::OtherWinner& /*winner*/) const {
        return tr("It marks another winner than its scores give. The scores stand.");
    }
    std::string operator()(const sheet_note::Refused& refused) const {
        if (std::holds_alternative<refusal::ForbiddenBid>(refused.refusal))
            return foul_text(refused.refusal, refused.players) + '.';
        return message_for(refused.refusal, refused.players).text();
    }
    std::string operator()(const sheet_note::RowSkipped& /*row*/) const {
        return tr("Skipped: this row is no player’s hand.");
    }
    std::string operator()(const sheet_note::RestSkipped& /*rest*/) const {
        return tr("Skipped from here on: another table begins.");
    }
    std::string operator()(const sheet_note::SatOut& player) const {
        std::vector<int> rounds;
        rounds.reserve(player.rounds.size());
        for (const RoundNumber round : player.rounds) rounds.push_back(number_of(round));
        return trn("{1} has no row in round {2}, and so sat out. Is a name misspelt?",
                   "{1} has no row in rounds {2}, and so sat out. Is a name misspelt?", count_of(rounds),
                   player.player, number_list(rounds));
    }
    std::string operator()(const sheet_note::HandSizesInferred& sizes) const {
        return tr("Hand sizes inferred, as no “cards” are given: {}.", number_list(sizes.cards));
    }
    std::string operator()(const sheet_note::ScoreDiffers& score) const {
        return tr("{} has {} under “{}”, but the rules give {}.", score.player, in_quotes(score.written),
                  name_of(score.column), score.computed);
    }
    std::string operator()(const sheet_note::FoulStands& foul) const {
        return tr("Foul let stand ({}).", foul_text(foul.foul, foul.players));
    }
    std::string operator()(const sheet_note::BadHouseCell& cell) const {
        switch (cell.wanted) {
            using enum sheet_note::BadHouseCell::Wanted;
            case call_value:
                return tr("{} under “{}” is not a value of that call.", in_quotes(cell.found), cell.heading);
            case one_player:
                return tr("{} under “{}” does not tell which one player bid first.", in_quotes(cell.found),
                          cell.heading);
            case part: break;
        }
        return tr("{} under “{}” is not the number of a part.", in_quotes(cell.found), cell.heading);
    }
    std::string operator()(const sheet_note::CallOrColumn& clash) const {
        return tr(
            "The column “{0}” could be the call of that name, or could mean “{1}”. If it is the call, add a "
            "column headed “{1}”. If not, give it that heading.",
            clash.call, name_of(clash.column));
    }
    std::string operator()(const sheet_note::BidNotCounted& hand) const {
        return tr("The rules do not ask {} to bid, so the bid of {} does not count.", hand.player, hand.bid);
    }
    std::string operator()(const sheet_note::RoundUnlikePlan& round) const {
        if (!round.planned)
            return tr("The rules do not have this many rounds, so it is scored as an ordinary one.");
        return tr("The rules have {} in this round, not {}. It is scored as that round all the same.",
                  cards_text(*round.planned), round.cards);
    }
};

}  // namespace

std::string sheet_note_text(const std::string& file, const SheetNote& note) {
    std::string part;
    if (const auto* worksheet = std::get_if<std::string>(&note.where)) part = in_quotes(*worksheet);
    if (const auto* game = std::get_if<int>(&note.where)) part = tr("game {}", *game);
    const std::string place = joined({file, part, note.line > 0 ? tr("line {}", note.line) : "",
                                      note.round ? tr("round {}", number_of(*note.round)) : ""},
                                     ", ");
    return joined({place, std::visit(SheetNoteWords{}, note.what)}, ": ");
}

std::string date_problem_text(DateProblem problem, const std::string& found) {
    if (problem == DateProblem::ambiguous) {
        return tr(
            "The date {} is ambiguous: its numbers can be read in more than one order. Write it as "
            "year-month-day, "
            "such as 2026-03-01.",
            in_quotes(found));
    }
    return tr("{} is not a date. Write it as year-month-day, such as 2026-03-01.", in_quotes(found));
}

}  // namespace ohhell
