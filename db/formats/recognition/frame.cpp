#include "db/formats/recognition/frame.hpp"

#include <algorithm>

#include "db/formats/files/typed_date.hpp"
#include "db/formats/recognition/lone_columns.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

/// As '18 and '19 are.
bool are_short_years(const Contents& contents) {
    return contents.are_dates() && contents.cells.front()->year_named() &&
           words_in_heading(contents.cells.front()->text).empty();
}

/// Whether the cells could be what their heading says. If not, the heading may be a name, such as Dag or
/// Ronda.
bool fits(Column role, const Contents& contents) {
    if (contents.empty()) return true;
    if (contents.are_pairs()) return false;
    constexpr int first_day_number = 10'000;
    switch (role) {
        case Column::round: return contents.count_up() || contents.count_on();
        case Column::cards:
            return contents.labels_count() || contents.make_a_staircase() ||
                   contents.are_all_within(1, limits::max_cards);
        case Column::date:
            if (contents.labels_count()) return are_short_years(contents);
            return !contents.are_figures() || contents.are_dates() ||
                   std::ranges::all_of(contents.numbers, is_a_year) || contents.mean() > first_day_number;
        case Column::game:
            return !contents.are_figures() || contents.count_up() || contents.are_plainly_game_numbers() ||
                   (contents.numbers.size() > 1 &&
                    (contents.stay_or_rise_by_one() || contents.are_shuffled_numbers()));
        default:
            return !contents.are_figures() && role != Column::player && role != Column::seat &&
                   !is_per_player(role);
    }
}

/// For a shared column whose heading and labels do not say what it is.
std::optional<Column> role_by_figures(const Cell& heading, const Contents& contents) {
    if (contents.are_pairs() || heading.says_sum() || heads_standings(heading.text)) return std::nullopt;
    // The gap between the bids and the hand size can go 1, 2, 1, 2, and look like round numbers or sizes.
    if (is_among("overunder overbid underbid diff difference forbidden", heading.text)) return std::nullopt;
    constexpr std::size_t enough_to_tell = 3;
    const bool may_be_a_name = heading.is_word() && !is_plain_heading(heading) &&
                               (!heading.heading() || is_per_player(heading.heading()->column));
    // An average of 29.8 is not the 29th of August.
    if (contents.are_dates() &&
        !(heading.says_aside() && std::ranges::any_of(contents.cells, &Cell::is_decimal)))
        return Column::date;
    const bool repeats_a_figure = std::ranges::adjacent_find(contents.cells) != contents.cells.end();
    if (may_be_a_name && (!contents.are_all_within(1, limits::max_cards) ||
                          (repeats_a_figure && !contents.make_a_staircase()) || contents.has_jumps()))
        return std::nullopt;
    if (contents.count_up() &&
        (contents.are_all_within(1, 1) ? contents.cells.size() == 1 && !heading.is_word()
                                       : !may_be_a_name || contents.cells.size() >= enough_to_tell))
        return Column::round;
    // The number of players and the sum of the bids may rise and fall too.
    const bool counts_other_things =
        std::ranges::any_of(words_in_heading(heading.text),
                            [](const std::string& word) { return is_among("players bid bids", word); });
    return contents.make_a_staircase() && !counts_other_things ? std::optional(Column::cards) : std::nullopt;
}

/// Adds a slot for each figure of cells such as "2/1=12".
void add_slots_of_parts(Frame& frame, const Slot& whole) {
    std::vector<const Cell*> cells = whole.contents.cells;
    // A line of totals with no label may be among them.
    std::erase_if(cells, [](const Cell* cell) {
        return cell->parts.empty() && cell->number && !Range{0, limits::max_cards}.holds(*cell->number);
    });
    const auto surely_has_score = [](const Cell* cell) { return !cell->as_pair().part(2).empty(); };
    if (std::ranges::none_of(cells, surely_has_score)) {
        for (const Cell*& cell : cells) cell = &cell->as_pair();
    }
    // A cross with no number of tricks says only that the bid was missed. In "2/" and "2-", they are yet to
    // come.
    const bool lacks_tricks = std::ranges::any_of(cells, [](const Cell* cell) {
        return !cell->parts.empty() && cell->parts[1]->empty() &&
               cell->text.find_first_of("/|") == std::string::npos && !cell->text.ends_with('-');
    });
    constexpr std::array usual_roles{Column::bid, Column::tricks, Column::score};
    bool begins_with_bid = true;
    for (std::size_t part = 0; part < Cell::most_parts; ++part) {
        Slot slot{whole.spots, part, std::nullopt, whole.title};
        for (const Cell* cell : cells) slot.contents.add(cell->part(part));
        const bool could_be_counts = slot.contents.are_small() || !slot.contents.has_figures();
        if (part == 0) begins_with_bid = could_be_counts;
        if (begins_with_bid && (part != 1 || could_be_counts)) slot.heading = Heading{usual_roles.at(part)};
        if ((part != 1 || !lacks_tricks) && (part != 2 || !slot.contents.empty()))
            frame.slots.push_back(std::move(slot));
    }
}

}  // namespace

void add_slots(Frame& frame, const TableSample& sample, const std::vector<Spot>& spots, const Cell& heading,
               std::optional<Heading> meaning) {
    Slot whole{spots, std::nullopt, meaning, heading.text};
    constexpr std::size_t fewest_rounds = 4;
    whole.stands_still = spots.size() > 1;
    for (const Spot spot : spots) {
        const std::vector<const Cell*> own = sample.contents(spot).cells;
        for (const Cell* cell : own) whole.contents.add(*cell);
        whole.stands_still = whole.stands_still && own.size() >= fewest_rounds &&
                             std::ranges::count(own, own.front()) == std::ssize(own);
    }
    // A spreadsheet turns 2/1 into a date. But 5.3 under a heading of its own is an average.
    const bool are_averages =
        heading.is_word() && !meaning && std::ranges::any_of(whole.contents.cells, &Cell::is_decimal);
    const bool are_dates =
        !whole.contents.has_figures() && whole.contents.dates > whole.contents.words && spots.size() > 1;
    const bool are_pairs = whole.contents.are_pairs() || (are_dates && !are_averages);
    // Beside a column of bids, "1-" under "Points" is a number that cannot be read, and not another bid.
    if (!are_pairs ||
        (meaning && is_score(meaning->column) && std::ranges::any_of(frame.slots, &Slot::is_headed_bid)) ||
        std::ranges::any_of(frame.slots, [](const Slot& slot) { return slot.part.has_value(); })) {
        frame.slots.push_back(std::move(whole));
        return;
    }
    add_slots_of_parts(frame, whole);
}

double evidence_of_labels(Column role, const Contents& contents) {
    constexpr double for_each_label = 2;
    if (role != Column::round && role != Column::cards && role != Column::date && role != Column::game)
        return 0;
    // A number that is only repeated says that the entry goes on.
    int count = 0;
    const Cell* before = nullptr;
    for (const Cell* cell : contents.cells) {
        count += before == nullptr || cell->count() != before->count() || (cell->is_date() && cell != before)
                     ? 1
                     : 0;
        before = cell;
    }
    return for_each_label * count;
}

bool names_seasons_without_years(const Cell& heading, const Contents& contents) {
    return is_among("season saison temporada seizoen", heading.text) && !contents.are_dates();
}

std::optional<Column> shared_role(const Cell& heading, const Contents& contents) {
    if (names_seasons_without_years(heading, contents) && contents.are_words()) return std::nullopt;
    if (const auto& known = heading.heading()) {
        if (fits(known->column, contents)) return known->column;
        // "Hand 5, 4, 3" names each round by its size.
        if (known->column == Column::round && contents.make_a_staircase())
            return std::ranges::is_sorted(contents.cells, {}, &Cell::count) ? Column::round : Column::cards;
    }
    // '01 and '02 are more likely numbers that a spreadsheet was told to keep as text.
    if (are_short_years(contents) && contents.cells.front()->count() > 1) {
        const bool heads_rounds = heading.heading() && heading.heading()->column == Column::round;
        return heads_rounds ? Column::cards : Column::date;
    }
    if (const auto counted = contents.labels_count())
        return *counted == Column::round && !contents.count_up() && contents.make_a_staircase()
                   ? Column::cards
                   : *counted;
    return role_by_figures(heading, contents);
}

}  // namespace ohhell
