#include "db/formats/recognition/recognition.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "db/formats/layouts/title_date.hpp"
#include "db/formats/recognition/best_proposal.hpp"
#include "db/formats/recognition/legend.hpp"
#include "db/formats/recognition/lone_columns.hpp"
#include "db/formats/recognition/plain_tables.hpp"
#include "db/formats/recognition/player_columns.hpp"
#include "db/formats/recognition/table_starts.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

/// The places at which a second game could begin beside the first.
struct Cuts {
    std::vector<int> places{};
    /// Whether a name or a heading comes again there. Otherwise there is only a gap.
    bool is_marked = false;
};

std::vector<PlaceRange> pieces_of(const Cuts& cuts) {
    std::vector<PlaceRange> pieces(1);
    for (const int place : cuts.places) {
        pieces.back().last = place - 1;
        pieces.push_back({place});
    }
    return pieces;
}

std::ptrdiff_t players_in(PlaceRange piece, const TableLayout& layout) {
    return std::ranges::count_if(layout.spots(Column::player), [piece](Spot name) {
        return name.place >= piece.first && name.place <= piece.last;
    });
}

/// Whether the cuts only set the table's players apart from each other.
bool has_a_player_in_each(const std::vector<PlaceRange>& pieces, const std::optional<Proposal>& whole) {
    return whole && whole->questions.empty() && whole->layout.each != EntryKind::hand &&
           std::ranges::all_of(pieces,
                               [&](PlaceRange piece) { return players_in(piece, whole->layout) == 1; });
}

/// Whether each piece has enough of the table's players for a game.
bool could_each_be_a_game(const std::vector<PlaceRange>& pieces, const TableLayout& whole) {
    return whole.each == EntryKind::hand ||
           std::ranges::all_of(pieces, [&](PlaceRange piece) { return players_in(piece, whole) > 1; });
}

/// Where the first name of a line of headings comes again, up to `most` times.
Cuts cuts_at_names(PlaceRange within, const TableStart& start, std::size_t most) {
    Cuts at_names{.is_marked = true};
    for (const SheetLine* line : start.headings) {
        const std::span<const PlacedCell> cells = line->within(within);
        // Below the names, a word comes again because every player has such a column.
        const auto heads_figures = [](PlacedCell each) { return heading_of_figures(*each.cell).has_value(); };
        if (line != start.headings.back() && std::ranges::count_if(cells, heads_figures) > 1) continue;
        const auto is_name = [](PlacedCell each) { return each.cell->is_word() && !each.cell->heading(); };
        const auto first = std::ranges::find_if(cells, is_name);
        for (auto again = first; again != cells.end() && at_names.places.size() < most; ++again) {
            if (again == first || again->cell->key != first->cell->key ||
                (again - 1)->cell->key == first->cell->key)
                continue;
            // A heading such as "Round" may stand before the name, both times. After a gap, it may be
            // another.
            const PlacedCell before = *(again - 1);
            const bool has_same_heading =
                first != cells.begin() && before.cell->key == (first - 1)->cell->key;
            const bool has_own_heading = before.cell->heading() && before.place == again->place - 1 &&
                                         line->at(before.place - 1).empty();
            at_names.places.push_back(has_same_heading || has_own_heading ? before.place : again->place);
        }
        if (!at_names.places.empty()) break;
    }
    return at_names;
}

Cuts cuts_at_gaps(const SheetGrid& grid, const std::set<int>& filled) {
    Cuts at_gaps;
    for (const int place : filled) {
        int before = place - 1;
        // A hidden column leaves no gap on the page.
        while (grid.hidden_places.contains(before)) --before;
        if (place != *filled.begin() && !filled.contains(before)) at_gaps.places.push_back(place);
    }
    return at_gaps;
}

/// Where the first column that labels the rounds comes again.
Cuts cuts_at_labels(const TableSample& sample, const TableStart& start, const std::set<int>& filled) {
    Cuts at_labels{.is_marked = true};
    std::optional<Column> first_label;
    const Cell* first_heading = &no_cell();
    for (const int place : filled) {
        const Cell& heading = start.headings.empty() ? no_cell() : start.headings.front()->at(place);
        const Contents contents = sample.contents({sample.first_line, place});
        const auto role = contents.empty() ? std::nullopt : shared_role(heading, contents);
        const bool heads_a_label = heading.heading() && (role || !may_be_a_players_column(heading, contents));
        if (!first_label) {
            first_label = role;
            first_heading = &heading;
        } else if ((heading.empty() || heading.key == first_heading->key) &&
                   (role == first_label || heads_a_label)) {
            at_labels.places.push_back(place);
        }
    }
    return at_labels;
}

/// Moves each cut up by a row if that row has only a date, so that the date goes with the table below it.
/// This applies where rounds run across, since a place is then a row.
Cuts with_dates_above(Cuts cuts, const TableSample& sample, const TableStart& start) {
    for (int& place : cuts.places) {
        const auto has_date = [place](const SheetLine* line) {
            return date_among(line->within({place - 1, place - 1})).has_value();
        };
        if (sample.grid.rounds == RoundsRun::across && std::ranges::any_of(start.headings, has_date) &&
            sample.contents({sample.first_line, place - 1}).empty())
            --place;
    }
    return cuts;
}

std::vector<Cuts> cuts_in(const SheetGrid& grid, PlaceRange within, const TableStart& start) {
    const TableSample sample(grid, within, start.figures->index, 1);
    std::set<int> filled;
    for (const Spot spot : sample.filled_spots()) filled.insert(spot.place);
    for (const SheetLine* line : start.headings) {
        for (const PlacedCell& each : line->within(within)) filled.insert(each.place);
    }
    const Cuts at_labels = with_dates_above(cuts_at_labels(sample, start, filled), sample, start);
    const Cuts at_gaps = cuts_at_gaps(grid, filled);
    const Cuts at_names = with_dates_above(cuts_at_names(within, start, filled.size()), sample, start);
    std::vector<Cuts> all;
    for (const Cuts& cuts : {at_labels, at_names, at_gaps}) {
        if (!cuts.places.empty() && std::ranges::count(all, cuts.places, &Cuts::places) == 0)
            all.push_back(cuts);
    }
    return all;
}

/// True if it has too many players, or if its pieces are tables of several `kinds` and its tricks do not add
/// up.
bool cannot_be_one_game(const Proposal& whole, std::size_t kinds) {
    return count_of(whole.layout.spots(Column::player)) > limits::max_players ||
           (kinds > 1 && !whole.judgement.tricks_add_up);
}

/// `apart` is the evidence for the pieces, added up.
bool is_better_in_pieces(const Proposal& whole, const Cuts& cuts, double apart) {
    const TableLayout& layout = whole.layout;
    if (layout.has(Column::cards) && whole.judgement.tricks_add_up) return false;
    const double lead = apart - whole.judgement.evidence;
    // Without tricks to add up, the figures say little about who played whom.
    const bool figures_decide = layout.has_tricks() || layout.lines_per_entry > 1 || layout.has(Column::bid);
    return cuts.is_marked ? !figures_decide || lead > 0 : lead >= clear_lead;
}

/// A piece that is in doubt is no reason to cut up a table whose tricks add up, or whose bids explain its
/// scores.
bool is_sound_piece(const std::optional<Proposal>& piece, const std::optional<Proposal>& whole) {
    const bool whole_is_sure =
        whole && whole->questions.empty() &&
        (whole->judgement.tricks_add_up ||
         (whole->layout.has(Column::bid) && whole->judgement.evidence_for_scores >= clear_lead));
    return piece && (piece->questions.empty() || !whole_is_sure);
}

/// Reads a sheet one way round.
class TableFinder {
public:
    /// It looks for tables in `grid`, and reads them from `whole`, which also has any legend.
    TableFinder(const SheetGrid& grid, const SheetGrid& whole, CellPool& pool, ScoresAre scores)
        : grid_(grid), whole_(whole), pool_(pool), scores_(scores) {}

    /// Reads every table in these places, from this line on.
    void read_all(PlaceRange within, int first_line) {
        // Recognising a table takes far longer than reading it, and no real sheet has this many kinds.
        constexpr std::size_t most_tables = 1'000;
        while (tables.size() <= most_tables) {
            std::optional<Proposal> best;
            std::vector<PlaceRange> beside;
            for (const TableStart& start : starts_from(grid_, within, first_line)) {
                best = best_at(start, within);
                if (within == PlaceRange{}) beside = side_by_side(start, best);
                if (best || !beside.empty()) break;
            }
            for (const PlaceRange places : beside) read_all(places, first_line);
            if (!best || !beside.empty()) return;
            if (tables.size() == most_tables)
                best->questions.emplace_back(
                    sheet_note::PastLimit{sheet_note::PastLimit::Of::tables, most_tables});
            first_line = read(std::move(*best), first_line);
        }
    }

    std::vector<ReadTable> tables;
    double evidence = 0;
    std::vector<std::int64_t> results;

private:
    [[nodiscard]] std::optional<Proposal> best_at(const TableStart& start, PlaceRange within) const {
        std::vector<Proposal> proposals;
        const auto add = [&](const std::vector<Frame>& frames) {
            for (const Frame& frame : frames)
                std::ranges::move(proposals_for(frame, grid_, pool_, scores_), std::back_inserter(proposals));
        };
        add(frames_of_hands(grid_, within,
                            start.headings.empty() ? *start.figures : *start.headings.front()));
        // Below the headings there may be a caption, or a hand that has no figures yet.
        for (std::size_t i = 1; i < start.headings.size() && proposals.empty(); ++i)
            add(frames_of_hands(grid_, within, *start.headings[i]));
        const auto is_headed = [this](const Proposal& each) {
            return is_plainly_of_hands(grid_, each.layout);
        };
        if (std::ranges::any_of(proposals, is_headed)) return best_of(std::move(proposals));
        // What stands above the hands may be only a title.
        if (proposals.empty() && !start.headings.empty() &&
            headings_in(start.headings.front()->within(within)) < 2)
            add(frames_of_hands(grid_, within, *start.figures));
        add(frames_of_rounds(grid_, within, start.headings, start.figures->index));
        if (has_rounds_along_lines(within))
            std::erase_if(proposals, [](const Proposal& each) {
                return !each.layout.has(Column::round) && !each.layout.has(Column::cards);
            });
        return best_of(std::move(proposals));
    }

    /// Whether the sheet says that its rounds run the other way.
    [[nodiscard]] bool has_rounds_along_lines(PlaceRange within) const {
        const std::span<const SheetLine> first_lines =
            std::span(grid_.lines).first(std::min<std::size_t>(grid_.lines.size(), lines_searched));
        return std::ranges::any_of(first_lines, [&](const SheetLine& line) {
            const std::span<const PlacedCell> cells = line.within(within);
            return counts_rounds_along(cells.first(std::min<std::size_t>(cells.size(), lines_searched)));
        });
    }

    /// The places of each game, if several stand side by side. If that is not clear, `whole` gets a question.
    [[nodiscard]] std::vector<PlaceRange> side_by_side(const TableStart& start,
                                                       std::optional<Proposal>& whole) const {
        constexpr std::size_t most_games = 40;
        const int first_line = start.headings.empty() ? start.figures->index : start.headings.back()->index;
        for (const Cuts& cuts : cuts_in(grid_, {}, start)) {
            std::vector<PlaceRange> pieces = pieces_of(cuts);
            if (pieces.size() > most_games || has_a_player_in_each(pieces, whole)) continue;
            double apart = 0;
            std::set<EntryKind> kinds;
            const auto is_a_table = [&](PlaceRange piece) {
                const auto starts = starts_from(grid_, piece, first_line);
                const auto best = starts.empty() ? std::nullopt : best_at(starts.front(), piece);
                if (!is_sound_piece(best, whole)) return false;
                apart += best.value().judgement.evidence;
                kinds.insert(best.value().layout.each);
                return true;
            };
            if (!std::ranges::all_of(pieces, is_a_table)) continue;
            if (!whole || cannot_be_one_game(*whole, kinds.size())) return pieces;
            if (is_better_in_pieces(*whole, cuts, apart)) return pieces;
            if (!cuts.is_marked && !whole->layout.has_tricks() && could_each_be_a_game(pieces, whole->layout))
                whole->questions.emplace_back(sheet_note::TwoReadings{
                    sheet_note::TwoReadings::About::games_side_by_side,
                    address_of({whole->layout.first_line, cuts.places.front()}, grid_.rounds)});
        }
        return {};
    }

    /// Returns the line after the table.
    int read(Proposal proposal, int first_line) {
        evidence += proposal.judgement.evidence;
        results.insert(results.end(), proposal.judgement.results.begin(), proposal.judgement.results.end());
        TableReading reading = read_table(whole_, proposal.layout, pool_, {first_line});
        for (SheetNoteKind& question : proposal.questions) {
            const bool is_about_figures = std::holds_alternative<sheet_note::PointsOrTotals>(question);
            reading.report.problem(
                {is_about_figures ? grid_.line(proposal.layout.first_line).number : 0, std::move(question)});
        }
        if (const auto line = scores_ == ScoresAre::unknown && reading.report.problem_count == 0 &&
                                      !proposal.layout.has_tricks()
                                  ? line_of_odd_game(reading, proposal.layout)
                                  : std::nullopt)
            reading.report.problem(
                {*line, sheet_note::TwoReadings{sheet_note::TwoReadings::About::kind_of_score}});
        const int end = std::max(reading.end, proposal.layout.first_line + 1);
        tables.push_back({.layout = std::move(proposal.layout),
                          .reading = std::move(reading),
                          .is_sure_of_kind_of_score = proposal.is_sure_of_kind_of_score,
                          .tricks_add_up = proposal.judgement.tricks_add_up});
        return end;
    }

    const SheetGrid& grid_;
    const SheetGrid& whole_;
    CellPool& pool_;
    ScoresAre scores_;
};

}  // namespace

std::vector<ReadTable> recognise_tables(const SheetGrid& grid, CellPool& pool, ScoresAre scores,
                                        std::optional<RoundsRun> rounds) {
    const std::optional<SheetGrid> bare = without_legend(grid);
    TableFinder down(bare ? *bare : grid, grid, pool, scores);
    if (rounds != RoundsRun::across) down.read_all({}, 0);
    const bool is_plainly_down = !down.tables.empty() && (runs_plainly_down(grid, down.tables.front()) ||
                                                          has_all_headings_of_hands(grid));
    if (rounds == RoundsRun::down || is_plainly_down || grid.lines.size() > max_sheet_columns)
        return std::move(down.tables);

    const SheetGrid turned = grid.turned();
    const std::optional<SheetGrid> bare_turned = bare ? std::optional(bare->turned()) : std::nullopt;
    TableFinder across(bare_turned ? *bare_turned : turned, turned, pool, scores);
    across.read_all({}, 0);
    if (down.tables.empty() || across.tables.empty())
        return std::move((down.tables.empty() ? across : down).tables);
    const std::vector<std::string> names_down = names_in(grid, down.tables.front().layout);
    const std::vector<std::string> names_across = names_in(turned, across.tables.front().layout);
    if (are_some_of(names_across, names_down)) return std::move(down.tables);
    if (are_some_of(names_down, names_across)) return std::move(across.tables);
    TableFinder& best = across.evidence > down.evidence ? across : down;
    if (std::abs(across.evidence - down.evidence) < clear_lead && across.results != down.results)
        best.tables.front().reading.report.problem(
            {0, sheet_note::TwoReadings{sheet_note::TwoReadings::About::direction}});
    return std::move(best.tables);
}

SheetNote why_no_table(const SheetGrid& grid) {
    const std::vector<Column> needed{Column::round, Column::player, Column::bid, Column::tricks};
    SheetNote nearest{0, sheet_note::MissingColumns{needed}};
    int figures = 0;
    bool has_marks = false;
    std::set<Column> headed;
    for (const SheetLine& line :
         std::span(grid.lines).first(std::min<std::size_t>(grid.lines.size(), lines_searched))) {
        figures += figures_in(line.cells);
        std::vector<Column> missing = needed;
        for (const auto& [cell, place] : line.cells) {
            if (cell->heading()) std::erase(missing, cell->heading()->column);
            has_marks = has_marks || !cell->parts.empty();
            if (cell->heading()) headed.insert(cell->heading()->column);
        }
        if (missing.empty()) return {line.number, sheet_note::NoRows{}};
        const bool has_player = std::ranges::count(missing, Column::player) == 0;
        if (has_player && missing.size() <= 2 && nearest.line == 0)
            nearest = {line.number, sheet_note::MissingColumns{missing}};
    }
    if (nearest.line != 0 || grid.lines.empty()) return nearest;
    const bool has_only_bids = headed.contains(Column::bid) && !headed.contains(Column::tricks) &&
                               std::ranges::none_of(headed, is_score);
    if (has_marks || has_only_bids) return {0, sheet_note::NoPointsOrTricks{}};
    return {0, sheet_note::NoTable{count_of(grid.lines), figures > 0}};
}

}  // namespace ohhell
