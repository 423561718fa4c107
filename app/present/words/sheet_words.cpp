#include "app/present/words/sheet_words.hpp"

#include "app/present/words/game_words.hpp"
#include "app/present/words/layout_words.hpp"
#include "app/present/words/message.hpp"
#include "app/present/words/rules_words.hpp"
#include "app/present/words/tr.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

std::string readable_files_text() {
    return tr("Oh Hell reads score sheets as CSV, xlsx or ods, its own exports, and BG Stats exports.");
}

struct SheetNoteWords : LayoutNoteWords {
    using LayoutNoteWords::operator();

    std::string operator()(const sheet_note::UnknownJson& /*json*/) const {
        return tr("This JSON is neither our own nor an export from BG Stats.") + ' ' + readable_files_text();
    }
    std::string operator()(const sheet_note::UnknownXml& /*xml*/) const {
        return tr("This is XML or a web page, such as another app’s backup.") + ' ' + readable_files_text();
    }
    std::string operator()(const sheet_note::EncodingAssumed& /*encoding*/) const {
        return tr(
            "The text is not UTF-8, so its encoding was assumed to be Windows-1252. If a name looks wrong, "
            "save the file as UTF-8.");
    }
    std::string operator()(const sheet_note::ErrorCell& cell) const {
        return tr("Cell {} has the error {} where a name should be.", cell.address, in_quotes(cell.found));
    }
    std::string operator()(const sheet_note::ScoreDiffers& score) const {
        return joined({tr("{} has {} under “{}”, but the rules give {}.", score.player,
                          in_quotes(score.written), name_of(score.column), score.computed),
                       score.is_kept ? tr("The sheet’s figure stands.") : ""},
                      " ");
    }
    std::string operator()(const sheet_note::SumDiffers& sum) const {
        return joined(
            {tr("{} has a total of {}, but the rounds give {}.", sum.player, sum.written, sum.computed),
             sum.is_kept ? tr("The sheet’s figure stands.") : ""},
            " ");
    }
    std::string operator()(const sheet_note::SumsSkipped& /*sums*/) const {
        return tr("Read as sums, and not as a round.");
    }
    std::string operator()(const sheet_note::RulesMatched& found) const {
        return tr("The points are those of these rules: {}.", tr_preset(found.rules.name));
    }
    std::string operator()(const sheet_note::RulesNotInferred& /*none*/) const {
        return tr("No scoring explains the sheet’s points, so they stand as written.");
    }
    std::string operator()(const sheet_note::OtherGames& other) const {
        constexpr std::size_t most_named = 5;
        std::vector<std::string> names;
        for (const std::string& name : other.names) {
            if (names.size() <= most_named)
                names.push_back(names.size() < most_named ? in_quotes(name) : "…");
        }
        return trn("Skipped: {} play of another game ({}).", "Skipped: {} plays of other games ({}).",
                   other.plays, joined(names, ", "));
    }
    std::string operator()(const sheet_note::GuestsNumbered& /*guests*/) const {
        return tr("Anonymous players are numbered as guests within each play, and are on no leaderboard.");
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
        return tr("The cell for “{}” is empty.", name_of(cell.column));
    }
    std::string operator()(const sheet_note::NotANumber& cell) const {
        return tr("{} under “{}” is not a whole number.", in_quotes(cell.found), name_of(cell.column));
    }
    std::string operator()(const sheet_note::PairAsDate& cell) const {
        return tr(
            "{} is a date, as a spreadsheet makes of 2/1. Format these cells as text, and type it again.",
            in_quotes(cell.found));
    }
    std::string operator()(const sheet_note::BadName& name) const {
        return tr("Under “player”: {}", message_for(name.problem).text());
    }
    std::string operator()(const sheet_note::BadDate& date) const {
        return date_problem_text(date.problem, date.found);
    }
    std::string operator()(const sheet_note::UnknownRules& rules) const {
        return tr("There are no rules called {}.", in_quotes(rules.found));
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
    std::string operator()(const sheet_note::DamagedGame& damage) const {
        return tr("This cannot be read ({}).", printable(tr_reason(damage.reason), 200));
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
            case tables:
                return tr("The sheet has too many differently laid out tables. The limit is {}.", past.limit);
            case points: return tr("A hand’s points are too large. The limit is {}.", past.limit);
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
    std::string operator()(const sheet_note::AnotherGame& /*game*/) const {
        return tr("Round 1 comes again, so another game begins here.");
    }
    std::string operator()(const sheet_note::PointsWithoutPlay& hand) const {
        return tr(
            "The round has points, but the bid or the tricks of {} are missing. Fill them in, or ignore all "
            "tricks to bring in only the totals.",
            hand.player);
    }
    std::string operator()(const sheet_note::DashesAsZero& /*dashes*/) const {
        return tr("In this game, dashes or empty cells stand for 0.");
    }
    std::string operator()(const sheet_note::UnclearDashes& dashes) const {
        return tr(
            "These dashes may stand for 0, or show that {} sat out. Write 0 in their place, or empty the "
            "cells.",
            dashes.player);
    }
    std::string operator()(const sheet_note::BlanksFilled& /*hand*/) const {
        return tr(
            "Some hands have points but an empty cell. An empty bid counts as 0. Empty tricks are worked out "
            "from the other hands.");
    }
    std::string operator()(const sheet_note::PageWithoutHeadings& /*worksheet*/) const {
        return tr(
            "These figures may be more rounds of the game before. Copy the headings above them, or hide the "
            "worksheet.");
    }
    std::string operator()(const sheet_note::GameGoesOn& /*table*/) const {
        return tr("The game from the table before goes on here.");
    }
    std::string operator()(const sheet_note::IdleTotal& /*hand*/) const {
        return tr("Where a running total drops to 0 or less, it is taken as unchanged.");
    }
    std::string operator()(const sheet_note::UnclearExtra& extra) const {
        return tr(
            "The figures headed {}, from {} on, may count on top of the points. Say whether they are a "
            "bonus, a penalty or neither.",
            in_quotes(extra.heading), extra.address);
    }
    std::string operator()(const sheet_note::ExtraInDoubt& extra) const {
        std::vector<std::string> names;
        for (const Column column : extra.columns) names.emplace_back(name_of(column));
        return tr("The points may already include the figures under “{}”.", joined(names, " / "));
    }
    std::string operator()(const sheet_note::ExtraAdded& extra) const {
        return tr("The figures under “{}” are added to the points.", name_of(extra.column));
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
    std::string operator()(const sheet_note::LogSetAside& /*log*/) const {
        return tr("Its rounds have been edited since it was exported. They stand, and its log is left out.");
    }
    std::string operator()(const sheet_note::PlaySkipped& play) const {
        switch (play.why) {
            using enum sheet_note::PlaySkipped::Why;
            case no_scores: return tr("Skipped: a score is missing.");
            case unreadable_score: return tr("Skipped: a score is not a whole number.");
            case score_past_limit:
                return tr("Skipped: a score is too large. The limit is {}.", limits::max_points);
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

/// The flag with which a command can answer the note. The window has a drop-down list for each.
std::string flag_advice(const SheetNote& note) {
    const auto* date = std::get_if<sheet_note::BadDate>(&note.what);
    const auto* borrowed = std::get_if<sheet_note::DateBorrowed>(&note.what);
    if ((date != nullptr && date->problem == DateProblem::ambiguous) ||
        (borrowed != nullptr && !borrowed->date))
        return tr("Or say which comes first, with --dates day-first or --dates month-first.");
    if (note.is_any_of<sheet_note::ExtraInDoubt>())
        return tr("If they do, ignore those figures. Otherwise they are added.");
    if (note.is_any_of<sheet_note::UnknownRules>()) return tr("Name some with --rules.");
    if (note.is_any_of<sheet_note::OtherGames>()) return tr("To take a game, name it with --game-name.");
    if (note.is_any_of<sheet_note::PointsOrTotals>())
        return tr("Say which with --scores points, --scores totals or --scores games.");
    return {};
}

}  // namespace

std::string sheet_note_text(const std::string& file, const SheetNote& note, Advice advice) {
    std::string part;
    if (const auto* worksheet = std::get_if<std::string>(&note.where)) part = in_quotes(*worksheet);
    if (const auto* game = std::get_if<int>(&note.where)) part = tr("game {}", *game);
    std::string line;
    if (note.is_about_a_line())
        line =
            note.line_is_column ? tr("column {}", column_letters(note.line - 1)) : tr("line {}", note.line);
    const std::string place =
        joined({file, part, line, note.round ? tr("round {}", number_of(*note.round)) : ""}, ", ");
    const std::string words = std::visit(SheetNoteWords{}, note.what);
    return joined({place, joined({words, advice == Advice::none ? "" : flag_advice(note)}, " ")}, ": ");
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
