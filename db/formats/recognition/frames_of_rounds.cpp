#include <algorithm>
#include <ranges>
#include <set>

#include "db/formats/layouts/joined_headings.hpp"
#include "db/formats/layouts/table_reading.hpp"
#include "db/formats/recognition/evidence.hpp"
#include "db/formats/recognition/lines_per_round.hpp"
#include "db/formats/recognition/lone_columns.hpp"
#include "db/formats/recognition/players_left_out.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

/// "Date" says more than "Season" does, and any heading of ours says more than none.
bool is_better_heading(Heading heading, const Cell& other) {
    return !other.heading() ||
           (heading.column == Column::date && heading.rank < other.heading().value().rank);
}

class RoundFrame {
public:
    RoundFrame(const HeadingLines& headings, const TableSample& sample, const Owners& owners)
        : headings_(headings), sample_(sample), owners_(owners) {}

    std::optional<Frame> make() && {
        TableLayout& layout = frame_.layout;
        layout = {.rounds = sample_.grid.rounds,
                  .lines_per_entry = sample_.lines,
                  .first_line = sample_.first_line,
                  .names_in_headings = owners_.names_in_headings,
                  .within = sample_.within};
        frame_.doubts = owners_.doubts;
        std::vector<const Cell*> names;
        for (const PlayerColumns& player : owners_.players) {
            names.push_back(&headings_.names->at(player.name_place));
            layout.cells[Column::player].push_back({headings_.names->index, player.name_place});
            for (const auto& [key, place] : player.places) own_places_.insert(place);
        }
        for (int below = 0; below < sample_.lines; ++below) {
            for (const auto& [key, place] : owners_.players.front().places)
                add_own(sample_.first_line + below, key);
        }
        if (!two_have_cells() || !could_be_names(names)) return std::nullopt;
        std::vector<Spot> filled = sample_.filled_spots();
        for (const Spot spot : filled) {
            if (!own_places_.contains(spot.place)) add_shared(spot);
        }
        if (splits_rounds() || reaches_into_next_table() || !add_other_headings()) return std::nullopt;
        std::erase_if(filled, [this](Spot spot) { return is_read(spot); });
        std::ranges::move(players_left_out(filled, owners_, headings_, sample_),
                          std::back_inserter(frame_.doubts));
        const bool has_rounds = layout.has(Column::round) || layout.has(Column::cards);
        if (!has_rounds && (layout.has(Column::date) || layout.has(Column::game)) &&
            !games_take_several_lines() && !has_bids_of_one_day())
            layout.each = EntryKind::game;
        return std::move(frame_);
    }

private:
    /// Whether each game number stands on several lines in a row, which are then its rounds.
    [[nodiscard]] bool games_take_several_lines() const {
        if (!frame_.layout.has(Column::game)) return false;
        const Contents games = sample_.contents(frame_.layout.spots(Column::game).front());
        std::vector<const Cell*> runs;
        std::ranges::unique_copy(games.cells, std::back_inserter(runs));
        return !frame_.layout.has(Column::date) && games.are_figures() &&
               (3 * runs.size() <= games.cells.size() || (runs.size() == 1 && games.cells.size() > 1));
    }

    /// Lines that have low bids and the same date are rounds, and no list of games.
    [[nodiscard]] bool has_bids_of_one_day() const {
        const auto has_bids_of_a_round = [](const Slot& slot) {
            return slot.is_headed_bid() && slot.contents.mean() < largest_usual_count / 2.0;
        };
        if (frame_.layout.has(Column::game)) return false;
        const std::vector<const Cell*> dates =
            sample_.contents(frame_.layout.spots(Column::date).front()).cells;
        return dates.size() > 1 && dates[0] == dates[1] &&
               std::ranges::any_of(frame_.slots, has_bids_of_a_round);
    }

    /// One player is no game.
    [[nodiscard]] bool two_have_cells() const {
        return std::ranges::any_of(frame_.slots, [this](const Slot& slot) {
            return std::ranges::count_if(slot.spots,
                                         [this](Spot spot) { return !sample_.contents(spot).empty(); }) > 1;
        });
    }

    /// Takes note of the words beside the names. Returns false if one shows that this is no table of scores
    /// under names.
    bool add_other_headings() {
        for (const auto& [cell, place] : headings_.names->within(sample_.within)) {
            const bool says_player = cell->heading() && cell->heading()->column == Column::player;
            if (says_player && heads_column_of_names(place)) return false;
            if (own_places_.contains(place) || !cell->is_word()) continue;
            if (says_player) frame_.evidence += evidence_of_a_heading;
            if (says_figures_are_counts(*cell, place)) return false;
            if (place > *own_places_.begin() && (!cell->heading() || heads_unread_words(*cell, place)))
                frame_.layout.not_players.push_back(cell->text);
        }
        return true;
    }

    /// Notes may be empty here, and filled in where the headings come again.
    [[nodiscard]] bool heads_unread_words(const Cell& heading, int place) const {
        const Column role = heading.heading().value().column;
        return !frame_.layout.reads({sample_.first_line, place}) &&
               (role == Column::note || sample_.contents({sample_.first_line, place}).are_words());
    }

    /// "Wins" over the years says what the small figures beside them are.
    [[nodiscard]] bool says_figures_are_counts(const Cell& heading, int place) const {
        const std::vector<Spot>& dates = frame_.layout.spots(Column::date);
        return heading.says_aside() && !dates.empty() && dates.front().place == place &&
               frame_.slots.size() == 1 &&
               frame_.slots.front().contents.are_all_within(0, limits::max_players) &&
               !frame_.layout.has(Column::round) && !frame_.layout.has(Column::cards);
    }

    /// In the corner, "Player" heads the names beside it. Over a column of names, it heads those.
    [[nodiscard]] bool heads_column_of_names(int place) const {
        const Contents below = sample_.contents({sample_.first_line, place});
        const auto is_name = [](const Cell* each) {
            return each->is_word() && !each->heading() && !each->says_aside();
        };
        // Further on, "Who" may head the dealer or the host, unless "Bid" or "Score" shows what the lines
        // are.
        const auto heads_figures = [](PlacedCell each) { return heading_of_figures(*each.cell).has_value(); };
        const bool has_lines_of_hands =
            below.cells.size() == sample_.entry_lines.size() &&
            std::ranges::count_if(headings_.names->within(sample_.within), heads_figures) > 1 &&
            frame_.slots.size() == 1;
        return (place <= *own_places_.begin() || has_lines_of_hands) &&
               2 * std::ranges::count_if(below.cells, is_name) > count_of(below.cells) &&
               sample_.grid.rounds == RoundsRun::down;
    }

    /// The label that a line of the first entry has for the figures to its right.
    [[nodiscard]] const Cell& label_on(int line) const {
        const Cell* label = &no_cell();
        for (const auto& [cell, place] :
             sample_.grid.line(line).within({sample_.within.first, *own_places_.begin() - 1})) {
            if (cell->is_word() || cell->label()) label = cell;
        }
        return *label;
    }

    /// A heading above the names may span several of them, as "Bids" and "Tricks" do.
    [[nodiscard]] const Cell& heading_over(int place) const {
        const Cell& own = headings_.over(place);
        if (&own != &headings_.names->at(place) || owners_.players.front().places.size() == 1) return own;
        for (const SheetLine* line : headings_.others) {
            const std::span<const PlacedCell> before = line->within({*own_places_.begin(), place});
            if (!before.empty() && line->index < headings_.names->index && before.back().cell->heading())
                return *before.back().cell;
        }
        return own;
    }

    void add_own(int line, int key) {
        std::vector<Spot> spots;
        for (const PlayerColumns& player : owners_.players) {
            const auto place = player.places.find(key);
            if (place == player.places.end()) return;
            spots.push_back({line, place->second});
        }
        const int place = spots.front().place;
        const Cell* heading = &heading_over(place);
        std::optional<Heading> meaning = heading_of_figures(*heading);
        if (owners_.names_in_headings) {
            const auto named = name_and_column(headings_.names->at(place).text);
            // Of two headings for one role, the owners have chosen one.
            meaning = named && key == key_of_role(named->second) ? std::optional(Heading{named->second})
                                                                 : std::nullopt;
        } else if (place == owners_.players.front().name_place && heading == &headings_.names->at(place)) {
            heading = &no_cell();
            meaning.reset();
        }
        // Where each player has several places, a line's label is for the one under their name.
        const PlayerColumns& first = owners_.players.front();
        const bool is_headed_above = heading != &no_cell() && !heading->empty();
        if (sample_.lines > 1 &&
            (first.places.size() == 1 || line != sample_.first_line || !is_headed_above)) {
            heading = place == first.name_place ? &label_on(line) : &no_cell();
            meaning = heading_of_figures(*heading);
        }
        const auto is_filled = [this](Spot spot) { return !sample_.contents(spot).empty(); };
        if (std::ranges::any_of(spots, is_filled) || (meaning && sample_.lines == 1))
            add_slots(frame_, sample_, spots, *heading, meaning);
    }

    [[nodiscard]] bool is_a_players_name(const Cell& word) const {
        return std::ranges::any_of(frame_.layout.spots(Column::player),
                                   [&](Spot name) { return sample_.grid.at(name).key == word.key; });
    }

    [[nodiscard]] const Cell& heading_for(Spot spot) const {
        const Cell& beside = sample_.grid.at({spot.line, spot.place - 1});
        // The dealer may be called Dag.
        const bool is_label = beside.heading() && !is_a_players_name(beside);
        return sample_.lines > 1 && is_label ? beside : headings_.over(spot.place);
    }

    [[nodiscard]] bool has_heading_for(Column role) const {
        return std::ranges::any_of(sample_.filled_spots(), [&](Spot spot) {
            return heading_for(spot).heading() && heading_for(spot).heading()->column == role;
        });
    }

    /// Whether every entry has a day or a game's number, and the second has another than the first. "Rounds"
    /// then says how long each game was.
    [[nodiscard]] bool each_entry_names_a_game() const {
        const auto without_time = [](const Cell* label) {
            return label->text.substr(0, label->text.find_last_of(" T", label->text.find(':')));
        };
        return std::ranges::any_of(sample_.filled_spots(), [&](Spot spot) {
            const Contents contents = sample_.contents(spot);
            const std::optional<Column> role = shared_role(heading_for(spot), contents);
            const std::vector<const Cell*>& labels = contents.cells;
            if ((role != Column::date && role != Column::game) || labels.size() < 2 ||
                labels.size() != sample_.entry_lines.size())
                return false;
            return labels[0]->text.find(':') == std::string::npos
                       ? labels[0] != labels[1]
                       : without_time(labels[0]) != without_time(labels[1]);
        });
    }

    /// Whether the column gives no round numbers, in spite of its heading. It may have only words such as
    /// "IV", or say how many rounds each game in a list had.
    [[nodiscard]] bool counts_no_rounds(const Cell& heading, const Contents& contents) const {
        const auto has_count = [](const Cell* cell) { return cell->count().has_value(); };
        return (contents.words > 1 && std::ranges::none_of(contents.cells, has_count)) ||
               (heading.says_aside() && each_entry_names_a_game());
    }

    /// Beside "Bid count", "3 of 5" is no date.
    [[nodiscard]] bool is_beside_another_label(Spot spot) const {
        return sample_.lines > 1 && sample_.grid.at({spot.line, spot.place - 1}).says_aside();
    }

    /// A player's bids or tricks may happen to count up. But with no name above, "Tricks" may head the hand
    /// sizes.
    [[nodiscard]] bool is_headed_as_a_players(Spot spot, const Cell& heading) const {
        const Cell& name = headings_.names->at(spot.place);
        const std::optional<Heading> meaning = heading_of_figures(heading);
        if (!meaning || &heading == &name || sample_.lines > 1) return false;
        return meaning->column == Column::bid ||
               (name.is_word() && !name.heading() && !is_plain_heading(name));
    }

    [[nodiscard]] std::optional<Column> role_of_shared(Spot spot, const Contents& contents) const {
        const TableLayout& layout = frame_.layout;
        const Cell& heading = heading_for(spot);
        if (is_headed_as_a_players(spot, heading)) return std::nullopt;
        std::optional<Column> role = shared_role(heading, contents);
        const bool is_before_players = spot.place < *own_places_.begin();
        const auto& headed = heading.heading();
        if (role == Column::date && !headed && is_beside_another_label(spot)) role.reset();
        if (!role && is_before_players && contents.are_months() &&
            !is_a_players_name(*contents.cells.front()))
            role = Column::game;
        // A slip in a column that is plainly headed is reported where it is.
        if (!role && headed && headed->rank == 0 && !is_per_player(headed->column) &&
            headed->column != Column::player && headed->column != Column::seat &&
            (spot == sample_.filled_spots().front() || !contents.are_figures() ||
             (contents.are_small() && headed->column != Column::game)))
            role = headed->column;
        if ((role == Column::round || role == Column::cards) && counts_no_rounds(heading, contents))
            return std::nullopt;
        // After the players, small figures under some other word may count up by chance.
        if (role == Column::round && !headed && !is_before_players && heading.is_word() &&
            !contents.labels_count())
            return std::nullopt;
        if (!role && heading.empty() && is_before_players && contents.are_all_within(1, limits::max_cards))
            role = Column::cards;
        if (role == Column::round && layout.has(Column::round) && !headed && is_before_players &&
            layout.spots(Column::round).front().place != spot.place)
            role = Column::cards;
        if (headed && headed->column == Column::round && contents.count_down() &&
            has_heading_for(Column::cards))
            role = Column::round;
        return role;
    }

    void add_shared(Spot spot) {
        TableLayout& layout = frame_.layout;
        const Cell& heading = heading_for(spot);
        const auto& headed = heading.heading();
        const Contents contents = sample_.contents(spot);
        const std::optional<Column> role = role_of_shared(spot, contents);
        if (role && layout.has(*role) && headed && headed->column == *role &&
            is_better_heading(*headed, heading_for(layout.spots(*role).front())))
            layout.cells.erase(*role);

        if (role && !layout.has(*role)) {
            layout.cells[*role] = {spot};
            if (headed) frame_.evidence += evidence_of_a_heading;
            frame_.evidence += evidence_of_labels(*role, contents);
            // Games may have any numbers for labels, and so may a player who is called Game.
            if (role != Column::game || shared_role(heading, contents) == role)
                std::erase_if(frame_.doubts,
                              [&](const auto& doubt) { return doubt.heading == heading.text; });
            if ((role == Column::round || role == Column::cards) &&
                may_be_a_players_column(heading, contents))
                frame_.doubts.push_back({heading.text, address_of(spot, layout.rounds)});
        }
    }

    /// A round's number or hand size may be written on every line of its entry.
    [[nodiscard]] bool is_read(Spot spot) const {
        const auto is_shared_here = [&](const auto& each) {
            const auto& [role, spots] = each;
            return role != Column::player && spots.front().place == spot.place &&
                   (spots.front() == spot || sample_.contents(spot).are_small());
        };
        const auto has_spot = [&](const Slot& slot) { return std::ranges::count(slot.spots, spot) > 0; };
        return std::ranges::any_of(frame_.slots, has_spot) ||
               std::ranges::any_of(frame_.layout.cells, is_shared_here);
    }

    /// Where each round has a small table, the second one's names could pass for a line of the first
    /// entry, or its caption for the last.
    [[nodiscard]] bool reaches_into_next_table() const {
        const auto has_names = [&](int line) {
            const int place = owners_.players.front().name_place;
            const std::string& word = sample_.grid.at({line, place}).key;
            // A line may say "MAX" for everybody, while the first player is called Max.
            return word == headings_.names->at(place).key &&
                   word != sample_.grid.at({line, owners_.players.back().name_place}).key;
        };
        if (std::ranges::any_of(std::views::iota(sample_.first_line, sample_.first_line + sample_.lines),
                                has_names))
            return true;
        const auto is_bare_first_line = [this](const Slot& slot) {
            return slot.spots.front().line == sample_.first_line && !slot.heading;
        };
        constexpr int most_lines_between = 3;
        const int end = sample_.first_line + sample_.lines;
        if (sample_.lines > 1 && std::ranges::all_of(frame_.slots, is_bare_first_line) &&
            std::ranges::any_of(std::views::iota(end, end + most_lines_between), has_names))
            return true;
        const auto is_above_names = [&](Spot label) {
            return label.line > sample_.first_line && has_names(label.line + 1);
        };
        return std::ranges::any_of(std::array{Column::round, Column::game, Column::cards}, [&](Column role) {
            return std::ranges::any_of(frame_.layout.spots(role), is_above_names);
        });
    }

    /// Whether a round's number or hand size changes within what is taken for one round.
    [[nodiscard]] bool splits_rounds() const {
        for (const Column role : {Column::round, Column::cards}) {
            if (!frame_.layout.has(role)) continue;
            const Spot label = frame_.layout.spots(role).front();
            const auto count_at = [&](int line) { return sample_.grid.at({line, label.place}).count(); };
            for (int line = sample_.first_line; line < sample_.first_line + sample_.lines; ++line) {
                const bool is_labelled_otherwise = sample_.grid.at({line, label.place - 1}).is_word();
                if (count_at(line) && count_at(line) != count_at(label.line) && !is_labelled_otherwise)
                    return true;
            }
        }
        return false;
    }

    const HeadingLines& headings_;
    const TableSample& sample_;
    const Owners& owners_;
    Frame frame_;
    std::set<int> own_places_;
};

/// Hand sizes that come down to 1 may be round numbers, with the newest round on top.
std::optional<Frame> with_newest_first(Frame frame, const HeadingLines& headings, const TableSample& sample) {
    TableLayout& layout = frame.layout;
    if (layout.has(Column::round) || !layout.has(Column::cards) ||
        !sample.contents(layout.spots(Column::cards).front()).count_down())
        return std::nullopt;
    const std::optional<Heading>& heading =
        headings.over(layout.spots(Column::cards).front().place).heading();
    if ((heading && heading->column == Column::cards) ||
        sample.contents(layout.spots(Column::cards).front()).labels_count() == Column::cards)
        return std::nullopt;
    layout.change_role(Column::cards, Column::round);
    // It is the rarer way, so it must do better.
    frame.evidence -= evidence_of_a_heading;
    return frame;
}

void add_frames(std::vector<Frame>& frames, const std::vector<const SheetLine*>& headings,
                const TableSample& sample) {
    for (const SheetLine* names : headings) {
        HeadingLines lines{names, headings};
        std::erase(lines.others, names);
        for (const Owners& owners :
             sample.entry_lines.empty() ? std::vector<Owners>() : owners_under(lines, sample)) {
            auto frame = RoundFrame(lines, sample, owners).make();
            if (!frame) continue;
            if (auto newest_first = with_newest_first(*frame, lines, sample))
                frames.push_back(std::move(*newest_first));
            frames.push_back(std::move(*frame));
        }
    }
}

}  // namespace

std::vector<Frame> frames_of_rounds(const SheetGrid& grid, PlaceRange within,
                                    const std::vector<const SheetLine*>& headings, int first_figures) {
    std::vector<Frame> frames;
    const TableSample single_lines(grid, within, first_figures, 1);
    add_frames(frames, headings, single_lines);
    const bool lines_are_labelled = std::ranges::any_of(frames, [&](const Frame& frame) {
        return frame.layout.has(Column::round) || frame.layout.has(Column::cards) ||
               frame.layout.each == EntryKind::game;
    });
    for (const auto [first_line, lines] :
         rounds_of_several_lines(grid, within, first_figures, lines_are_labelled))
        add_frames(frames, headings, TableSample(grid, within, first_line, lines));
    return frames;
}

}  // namespace ohhell
