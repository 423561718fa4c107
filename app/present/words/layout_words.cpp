#include "app/present/words/layout_words.hpp"

#include "app/present/words/game_words.hpp"
#include "app/present/words/message.hpp"
#include "app/present/words/tr.hpp"

namespace ohhell {

std::string role_name(Column role) {
    switch (role) {
        case Column::player: return tr("Player");
        case Column::round: return tr("Round");
        case Column::cards: return tr("Cards");
        case Column::bid: return tr("Bid");
        case Column::tricks: return tr("Tricks");
        case Column::points: return tr("Points");
        case Column::total: return tr("Running total");
        case Column::score: return tr("Points or total");
        case Column::bonus: return tr("Bonus");
        case Column::adjustment: return tr("Penalty");
        case Column::date: return tr("Date");
        case Column::game: return tr("Game");
        case Column::dealer: return tr("Dealer");
        case Column::trump: return tr("Trump");
        case Column::note: return tr("Note");
        case Column::rules: return tr("Rules");
        // Only exports have the others, under these headings.
        default: return std::string(name_of(role));
    }
}

std::string layout_problem_text(const std::string& file, const LayoutProblem& problem) {
    std::string what = tr("The layout has no [[table]].");
    switch (problem.kind) {
        using enum LayoutProblem::Kind;
        case not_toml: what = tr("This cannot be read ({}).", printable(problem.about, 200)); break;
        case unknown_key: what = tr("A layout has no key called {}.", in_quotes(problem.about)); break;
        case bad_value:
            what = tr("{} must have a value like this: {}", in_quotes(problem.about), problem.example);
            break;
        case no_table: break;
    }
    return joined({file, problem.line > 0 ? tr("line {}", problem.line) : ""}, ", ") + ": " + what;
}

std::string date_source_text(DateSource source) {
    switch (source) {
        case DateSource::title: return tr("The date is from a title in the sheet.");
        case DateSource::worksheet_name: return tr("The date is from the worksheet’s name.");
        case DateSource::file_name: break;
    }
    return tr("The date is from the file’s name.");
}

std::string LayoutNoteWords::operator()(const sheet_note::MissingColumns& missing) const {
    std::vector<std::string> names;
    names.reserve(missing.columns.size());
    for (const Column column : missing.columns) names.push_back(in_quotes(std::string(name_of(column))));
    return tr("No column is headed {}, and the figures do not show which it is.", any_of(names));
}

std::string LayoutNoteWords::operator()(const sheet_note::NoTable& sheet) const {
    if (!sheet.has_figures) return tr("There are no figures here to make a game of.");
    return trn("There is {} row, but no players’ names with figures that add up to a game.",
               "There are {} rows, but no players’ names with figures that add up to a game.", sheet.rows);
}

std::string LayoutNoteWords::operator()(const sheet_note::NoPointsOrTricks& /*bids*/) const {
    return tr("The sheet has no points or tricks, so its bids cannot be scored.");
}

std::string LayoutNoteWords::operator()(const sheet_note::UnclearLine& /*line*/) const {
    return tr(
        "These figures do not look like a round, and are not the sums or the ranks either. Say which they "
        "are, or ignore them.");
}

std::string LayoutNoteWords::operator()(const sheet_note::UnclearGameBreak& /*line*/) const {
    return tr("Another game may begin here, or the same one may go on. Say which.");
}

std::string LayoutNoteWords::operator()(const sheet_note::UnclearColumn& column) const {
    if (column.heading.empty())
        return tr("The figures from {} on have no name. Give them a role, or ignore them.", column.address);
    return tr("{} in {} may be a player, or may not. Say which.", in_quotes(column.heading), column.address);
}

std::string LayoutNoteWords::operator()(const sheet_note::TwoReadings& readings) const {
    switch (readings.about) {
        using enum sheet_note::TwoReadings::About;
        case direction: return tr("The figures fit whether the rounds run down or across. Say which.");
        case players: return tr("The figures do not show which cells have the players’ names. Say which.");
        case lines_per_round:
            return tr("The figures do not show how many rows or columns make a round. Say how many.");
        case games_side_by_side:
            return tr("There is a gap before {}. This may be one game, or two side by side. Say which.",
                      readings.address);
        case kind_of_score:
            return tr(
                "The scores from here on are of another kind than the other games’. Say what they are, or "
                "ignore them.");
        case figures: break;
    }
    return tr(
        "The figures from {} on fit more than one role, and the totals would differ. Say what they are.",
        readings.address);
}

std::string LayoutNoteWords::operator()(const sheet_note::RolesMissing& missing) const {
    std::vector<std::string> names;
    names.reserve(missing.roles.size());
    for (const Column role : missing.roles) names.push_back(in_quotes(role_name(role)));
    return tr("No cell has the role {}.", any_of(names));
}

std::string LayoutNoteWords::operator()(const sheet_note::UnevenRole& uneven) const {
    return tr("The role {} is given to {} of the first round’s cells, and needs {}.",
              in_quotes(role_name(uneven.role)), uneven.cells, uneven.wanted);
}

std::string LayoutNoteWords::operator()(const sheet_note::OutsideFirstRound& cell) const {
    return tr("{} is not in the layout’s first round. Check “start” and “step”.", cell.address);
}

std::string LayoutNoteWords::operator()(const sheet_note::LayoutDoesNotFit& cell) const {
    return tr("The layout does not fit: it expects the names from {} on, with figures that belong to them.",
              cell.address);
}

std::string LayoutNoteWords::operator()(const sheet_note::LayoutContradicted& layout) const {
    return layout.role == Column::total
               ? tr("The layout takes these figures for running totals, but they do not look like it.")
               : tr("The layout takes these figures for each round’s points, but they do not look like it.");
}

std::string LayoutNoteWords::operator()(const sheet_note::PointsOrTotals& /*doubt*/) const {
    return tr("Nothing shows whether the figures are each round’s points, running totals or whole games.");
}

std::string LayoutNoteWords::operator()(const sheet_note::RowSkipped& /*row*/) const {
    return tr("Skipped: this is not part of a round.");
}

std::string LayoutNoteWords::operator()(const sheet_note::ColumnSkipped& column) const {
    if (column.heading.empty()) return tr("Skipped: the figures from {} on.", column.address);
    return tr("Skipped: the figures headed {}, from {} on.", in_quotes(column.heading), column.address);
}

std::string LayoutNoteWords::operator()(const sheet_note::SideTableSkipped& table) const {
    if (table.address.empty()) return tr("Skipped: it is not part of a game.");
    return tr("Skipped: the table from {} on, which is not part of a game.", table.address);
}

std::string LayoutNoteWords::operator()(const sheet_note::RestSkipped& /*table*/) const {
    return tr("Skipped: another table, which cannot be read as games.");
}

std::string LayoutNoteWords::operator()(const sheet_note::SummarySkipped& /*table*/) const {
    return tr("Skipped: this table repeats or adds up other games in the file.");
}

std::string LayoutNoteWords::operator()(const sheet_note::UnplayedSkipped& /*rounds*/) const {
    return tr("Skipped: from here on, the game’s rounds were not played.");
}

std::string LayoutNoteWords::operator()(const sheet_note::WorksheetSkipped& /*sheet*/) const {
    return tr("Skipped: it has no table of rounds.");
}

std::string LayoutNoteWords::operator()(const sheet_note::HiddenWorksheet& /*sheet*/) const {
    return tr("Skipped: the worksheet is hidden.");
}

std::string LayoutNoteWords::operator()(const sheet_note::HiddenColumns& hidden) const {
    return trn("Skipped: column {1} is hidden.", "Skipped: columns {1} are hidden.", count_of(hidden.letters),
               joined(hidden.letters, ", "));
}

std::string LayoutNoteWords::operator()(const sheet_note::DateBorrowed& borrowed) const {
    if (borrowed.date) return date_source_text(borrowed.source) + " (" + date_text(borrowed.date) + ')';
    return tr(
        "The date {} is not used, since its day and month could be either way round. Write it as "
        "year-month-day.",
        in_quotes(borrowed.found));
}

}  // namespace ohhell
