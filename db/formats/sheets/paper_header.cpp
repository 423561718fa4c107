#include "db/formats/sheets/paper_header.hpp"

#include <algorithm>
#include <regex>

#include "db/formats/files/typed_date.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

using Seat = PaperHeader::Seat;

/// Each cell is examined many times, so only its start is used. No heading or figure is this long.
constexpr std::size_t most_cell_bytes_examined = 240;

std::string tidy_start_of(std::string_view cell) {
    return text::tidy(cell.substr(0, most_cell_bytes_examined));
}

bool is_figure(const std::string& cell) {
    if (cell.size() > most_cell_bytes_examined || cell.find_first_of("0123456789") == std::string::npos)
        return false;
    const std::string seen = tidy_start_of(cell);
    return text::whole_number(seen) || split_pair(seen);
}

std::string cell_at(const GridRow& row, std::size_t place) {
    const std::string& cell = row.text_at(place);
    return cell.empty() ? cell : tidy_start_of(cell);
}

bool has_figure(const GridRow& row) {
    return std::ranges::any_of(row.cells, is_figure, &GridCell::text);
}

std::optional<Column> hand_column(std::string_view heading) {
    const auto known = read_heading(heading);
    return known && is_per_player(known->column) ? std::optional(known->column) : std::nullopt;
}

/// Returns whether the column is one that the players share.
bool add_if_shared(PaperHeader& header, const GridRow& row, std::size_t place) {
    const auto heading = read_heading(cell_at(row, place));
    return heading && !is_per_player(heading->column) &&
           header.shared.try_emplace(heading->column, place).second;
}

/// Whether there are at least two players, and either all have a bid and tricks or all have only points.
bool is_usable(const PaperHeader& header) {
    const auto all = [&](bool (*holds)(const Seat&)) { return std::ranges::all_of(header.seats, holds); };
    return header.seats.size() > 1 &&
           (all([](const Seat& seat) {
                return seat.places.contains(Column::bid) && seat.places.contains(Column::tricks);
            }) ||
            all([](const Seat& seat) {
                return !seat.places.contains(Column::tricks) &&
                       (seat.places.contains(Column::points) || seat.places.contains(Column::total) ||
                        seat.places.contains(Column::score));
            }));
}

std::string bare_name(std::string name) {
    constexpr std::string_view marks = " _-:.,/()[]";
    name.erase(0, name.find_first_not_of(marks));
    name.erase(name.find_last_not_of(marks) + 1);
    for (const std::string_view genitive : {"'s", "’s"}) {
        if (name.ends_with(genitive)) name.erase(name.size() - genitive.size());
    }
    return name;
}

/// "Ann bid", "bid_Ann" or "Ann’s tricks taken". The longest heading counts.
std::optional<std::pair<std::string, Column>> name_and_column(const std::string& heading) {
    constexpr std::string_view between = " _-:.(/";
    if (read_heading(heading)) return std::nullopt;
    for (auto at = heading.find_first_of(between); at != std::string::npos;
         at = heading.find_first_of(between, at + 1)) {
        if (const auto column = hand_column(heading.substr(at)))
            return std::pair(bare_name(heading.substr(0, at)), *column);
    }
    for (auto at = heading.find_last_of(between); at != std::string::npos && at > 0;
         at = heading.find_last_of(between, at - 1)) {
        if (const auto column = hand_column(heading.substr(0, at)))
            return std::pair(bare_name(heading.substr(at)), *column);
    }
    return std::nullopt;
}

PaperHeader with_names_in_headings(const GridRow& row) {
    PaperHeader header;
    for (std::size_t place = 0; place < row.width; ++place) {
        add_if_shared(header, row, place);
        const auto named = name_and_column(cell_at(row, place));
        if (!named || named->first.empty() || is_non_player_heading(named->first)) continue;
        auto seat = std::ranges::find(header.seats, text::fold(named->first),
                                      [](const Seat& each) { return text::fold(each.name); });
        // A second bid column for one name means two games side by side. Seating the name twice gets the
        // sheet refused, which is better than dropping a game.
        if (seat != header.seats.end() && named->second == Column::bid && seat->places.contains(Column::bid))
            header.seats.push_back({named->first, seat->places});
        seat = std::ranges::find(header.seats, text::fold(named->first),
                                 [](const Seat& each) { return text::fold(each.name); });
        if (seat == header.seats.end()) seat = header.seats.insert(seat, {named->first});
        seat->places.try_emplace(named->second, place);
    }

    return header;
}

PaperHeader with_names_above(const GridRow& names, const GridRow& headings) {
    PaperHeader header{.shared = {}, .seats = {}, .rows = 2};
    for (std::size_t place = 0; place < std::max(names.width, headings.width); ++place) {
        const auto column = hand_column(cell_at(headings, place));
        if (!column) {
            add_if_shared(header, cell_at(headings, place).empty() ? names : headings, place);
            continue;
        }
        // A name may stand over the first of its columns, the middle one or each.
        const std::string name = cell_at(names, place);
        const bool same_player =
            !header.seats.empty() && !header.seats.back().places.contains(*column) &&
            (name.empty() || header.seats.back().name.empty() || header.seats.back().name == name);
        if (!same_player) header.seats.emplace_back();
        if (!name.empty()) header.seats.back().name = name;
        header.seats.back().places.emplace(*column, place);
    }
    // Drop any columns of sums at the right. They have no name above them, or a word such as "Total".
    while (!header.seats.empty() &&
           (is_non_player_heading(header.seats.back().name) ||
            (header.seats.back().name.empty() &&
             header.seats.back().places.size() < header.seats.front().places.size())))
        header.seats.pop_back();
    if (std::ranges::all_of(header.seats, &std::string::empty, &Seat::name)) header.seats.clear();
    return header;
}

/// What the first cells under a heading hold.
struct Contents {
    int numbers = 0;
    int pairs = 0;
    /// Counts only dates that differ from the cell above. In a real date column, most do not.
    int dates = 0;
    int words = 0;
    bool counts_up = true;
    bool repeats = false;
    /// Hand sizes may go down by one, but round numbers never do.
    bool steps_down = false;

    /// Dates count as pairs, because a spreadsheet turns 2/1 into a date.
    [[nodiscard]] bool holds_pairs() const { return pairs > 0 ? pairs + dates >= words : dates > 1; }
};

using Body = std::vector<const GridRow*>;

/// The rows with figures below the first row, until another heading begins.
Body body_of(std::span<const GridRow> rows) {
    Body body;
    bool after_gap = false;
    for (const GridRow& row : rows.subspan(1)) {
        const bool is_gap = std::ranges::all_of(
            row.cells, [](const GridCell& each) { return tidy_start_of(each.text).empty(); });
        const bool was_after_gap = after_gap;
        after_gap = is_gap;
        if (has_figure(row)) {
            body.push_back(&row);
        } else if (!is_gap && (was_after_gap || row.cells == rows.front().cells) && &row != &rows[1]) {
            break;
        }
    }
    return body;
}

Contents contents_of(const Body& body, std::size_t place) {
    Contents contents;
    std::optional<int> last;
    std::string above;
    for (const GridRow* row : body) {
        const std::string cell = cell_at(*row, place);
        if (const auto number = text::whole_number(cell)) {
            contents.counts_up =
                contents.counts_up && (number == last.value_or(0) + 1L || (number == 1 && last > 1));
            contents.steps_down = contents.steps_down || (*number > 1 && last == *number + 1L);
            contents.repeats = contents.repeats || last == number;
            last = number;
            ++contents.numbers;
        } else if (cell.starts_with('=')) {
            ++contents.numbers;  // A formula with no result. It is reported when its cell is read.
        } else if (split_pair(cell)) {
            ++contents.pairs;
        } else if (is_pair_turned_date(cell)) {
            if (cell != above) ++contents.dates;
            above = cell;
        } else if (!text::skeleton(cell).empty() && text::fold(cell) != "x") {
            ++contents.words;
        }
    }
    return contents;
}

std::optional<PaperHeader> with_names_alone(std::span<const GridRow> rows) {
    PaperHeader header;
    if (rows.front().cells.size() < 2 || has_figure(rows.front())) return std::nullopt;
    const Body body = body_of(rows);
    int unexplained = 0;
    for (std::size_t place = 0; place < rows.front().width; ++place) {
        const std::string name = cell_at(rows.front(), place);
        const Contents contents = contents_of(body, place);
        if (name.empty() && header.seats.empty() && contents.numbers > 0) {
            header.shared.try_emplace(contents.counts_up ? Column::round : Column::cards, place);
        } else if (name.empty() || add_if_shared(header, rows.front(), place) ||
                   is_non_player_heading(name)) {
            continue;
        } else if (contents.holds_pairs()) {
            header.seats.push_back({name, {}, place});
        } else if (hand_column(name)) {
            ++unexplained;
        } else if (contents.numbers >= std::max(1, contents.words + contents.dates)) {
            header.seats.push_back({name, {{Column::score, place}}});
        } else if (contents.words + contents.dates > 0) {
            ++unexplained;
            header.skipped.push_back(name);
        }
    }
    const auto has_pairs = [](const Seat& seat) { return seat.pairs.has_value(); };
    if (std::ranges::count_if(header.seats, has_pairs) > 1) {
        for (const Seat& seat : header.seats) {
            if (!has_pairs(seat)) header.skipped.push_back(seat.name);
        }
        std::erase_if(header.seats, std::not_fn(has_pairs));
        return header;
    }
    // Plain numbers could mean anything, so everything else must fit. Otherwise a table of hands with unknown
    // headings, such as "hope" and "luck", would be read as a game between players with those names.
    const auto& shared = header.shared;
    const bool has_rows = shared.contains(Column::round) || shared.contains(Column::cards) ||
                          shared.contains(Column::date) || shared.contains(Column::game);
    const bool rounds_repeat =
        shared.contains(Column::round) && contents_of(body, shared.at(Column::round)).repeats;
    if (unexplained > 0 || !has_rows || rounds_repeat || shared.contains(Column::player) ||
        !is_usable(header))
        return std::nullopt;
    return header;
}

}  // namespace

std::optional<PaperHeader> paper_header(std::span<const GridRow> rows) {
    constexpr std::size_t most_columns = 200;
    if (rows.size() < 2 || rows[0].width > most_columns || rows[1].width > most_columns) return std::nullopt;
    std::optional header = with_names_in_headings(rows[0]);
    if (!is_usable(*header)) header = with_names_above(rows[0], rows[1]);
    if (!is_usable(*header)) header = with_names_alone(rows);
    if (header) header->first_heading = text::fold(cell_at(rows[0], 0));
    if (!header || !header->shared.contains(Column::round) || header->shared.contains(Column::cards))
        return header;
    // "Hand 5, 4, 3…" names each round by its size.
    if (contents_of(body_of(rows), header->shared.at(Column::round)).steps_down) {
        header->shared[Column::cards] = header->shared.at(Column::round);
        header->shared.erase(Column::round);
    }
    return header;
}

bool is_pair_turned_date(const std::string& cell) {
    const auto is_date = [](const std::string& text) {
        return parse_date(text, DateOrder::day_first) || parse_date(text, DateOrder::month_first);
    };
    constexpr std::size_t longest = 19;
    return cell.size() <= longest && cell.find_first_of("0123456789") != std::string::npos &&
           cell.find_first_not_of("0123456789.,") != std::string::npos && !is_figure(cell) &&
           (is_date(cell) || is_date(cell + " 2000") || is_date("1 " + cell));
}

std::optional<std::array<std::string, 3>> split_pair(const std::string& cell) {
    static const std::regex pair(R"((\d{1,3}) ?[/|-] ?(\d{1,3})?(?: ?[=( ] ?((?:[-+]|−)?\d{1,6})\)?)?)");
    constexpr std::size_t longest = 24;
    std::smatch parts;
    if (cell.size() > longest || !std::regex_match(cell, parts, pair)) return std::nullopt;
    return std::array{parts.str(1), parts.str(2), parts.str(3)};
}

}  // namespace ohhell
