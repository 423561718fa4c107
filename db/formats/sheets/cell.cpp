#include "db/formats/sheets/cell.hpp"

#include <algorithm>
#include <regex>

#include "db/formats/files/typed_date.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

constexpr const char* all_digits = "0123456789";

/// Removes the apostrophe that guarded_text() puts before a cell.
std::string unguarded(std::string cell) {
    const bool guarded =
        cell.size() > 1 && cell[0] == '\'' && std::string_view("=+-@'").find(cell[1]) != std::string::npos;
    return guarded ? cell.substr(1) : std::move(cell);
}

/// A star beside a figure marks the dealer, a winner or the like. The figure is still the figure.
std::string_view without_star(std::string_view text) {
    if (text.starts_with('*')) return text.substr(1);
    return text.ends_with('*') ? text.substr(0, text.size() - 1) : text;
}

/// Puts a space in place of the first of these marks that the text has. Returns whether it had one.
bool take_mark(std::string& text, std::initializer_list<std::string_view> marks) {
    for (const std::string_view mark : marks) {
        if (const auto at = text.find(mark); at != std::string::npos) {
            text.replace(at, mark.size(), " ");
            return true;
        }
    }
    return false;
}

std::optional<NumberedLabel> label_in(const std::string& text) {
    constexpr std::size_t longest = 40;
    constexpr std::size_t most_digits = 3;
    const std::size_t first = text.find_first_of(all_digits);
    const std::size_t end = text.find_last_of(all_digits) + 1;
    if (text.size() > longest || first == std::string::npos || end - first > most_digits) return std::nullopt;
    const auto number = text::whole_number(text.substr(first, end - first));
    if (!number || (first > 0 && text[first - 1] == '-')) return std::nullopt;

    NumberedLabel label{*number};
    for (const std::string& word : words_in_heading(text)) {
        const auto heading = read_heading(word);
        if (heading && is_per_player(heading->column)) {
            label.heads = heading->column;
        } else if (heading && (heading->column == Column::game || heading->column == Column::cards)) {
            label.counts = heading->column;
        } else if (is_among("g night evening week session", word)) {
            label.counts = Column::game;
        } else if (is_among("card up down", word) ||
                   (first == 0 && text[end] != ' ' && is_among("c d s nt", word))) {
            label.counts = Column::cards;
        } else if (heading ? heading->column != Column::round : !is_among("r h st nd th", word)) {
            return std::nullopt;
        }
    }
    return label;
}

std::optional<std::string> year_in(const std::string& text) {
    static const std::regex with_year(
        R"(\D+ ((?:19|20)\d\d)|((?:19|20)\d\d)(?:/\d\d| \D+)|\D*(?:'|’)(\d\d))");
    constexpr std::size_t longest = 40;
    std::smatch found;
    if (text.size() > longest || !std::regex_match(text, found, with_year)) return std::nullopt;
    if (!found[3].matched) return found.str(1) + found.str(2);
    // The century is chosen as it is for any date.
    const auto new_year = parse_date("1.1." + found.str(3));
    return new_year ? std::optional(new_year->iso().substr(0, 4)) : std::nullopt;
}

/// In "2 -1" and "✗ 2 (1)", the second figure may be the tricks as well as the score. This gives the text
/// that says so.
std::optional<std::string> text_as_pair(const Cell& cell) {
    if (cell.parts.empty() || !cell.parts[1]->empty() || cell.parts[2]->empty()) return std::nullopt;
    if (const auto gap = cell.text.find(" -"); gap != std::string::npos)
        return std::string(cell.text).erase(gap, 1);
    const bool has_a_mark = cell.text.find_first_not_of("0123456789 :=()+-−") != std::string::npos;
    return has_a_mark ? std::optional(cell.parts[0]->text + '/' + cell.parts[2]->text) : std::nullopt;
}

bool reads_as_date(const std::string& text) {
    const auto is_date = [](const std::string& typed) {
        return parse_date(typed, DateOrder::day_first) || parse_date(typed, DateOrder::month_first);
    };
    return text.find_first_of(all_digits) != std::string::npos &&
           (is_date(text) || is_date(text + " 2000") || is_date("1 " + text));
}

}  // namespace

const Cell& Cell::part(std::optional<std::size_t> index) const {
    if (!index) return *this;
    if (parts.empty()) return *index == 0 ? *this : no_cell();
    return *parts.at(*index);
}

bool Cell::is_dash() const {
    return blank && std::ranges::count(dashes, text) > 0;
}

bool Cell::is_decimal() const {
    return std::ranges::count(text, '.') == 1 && words_in_heading(text).empty();
}

bool Cell::is_date_or_year() const {
    return is_date() || year_named() || is_a_year(number.value_or(0));
}

bool Cell::is_month() const {
    constexpr std::size_t longest = 12;
    return is_word() && text.size() <= longest && parse_date("1 " + text + " 2000");
}

bool Cell::is_error() const {
    // Each language has its own words, as in "#REF!" and "#BEZUG!".
    static const std::regex error(R"(#(¡|¿)?[A-Z][^a-z ]{1,14}[!?]|#N/?[ABDV]|Err:5.{0,4})");
    constexpr std::size_t longest = 20;
    return (text.starts_with('#') || text.starts_with("Err:")) && text.size() <= longest &&
           std::regex_match(text, error);
}

bool Cell::is_failed_formula() const {
    return is_error() || raw.starts_with('=');
}

const CellMeaning& Cell::meaning() const {
    if (known_meaning) return *known_meaning;
    CellMeaning& found = known_meaning.emplace();
    if (blank || is_figure()) return found;
    found.label = label_in(text);
    found.is_date = !found.label && reads_as_date(text);
    found.year = year_in(text);
    if (found.is_date && !is_failed_formula()) return found;
    found.is_absence = is_absence_word(text) || text == "✗" || text == "×";
    // "10 points for making your bid" is a caption.
    constexpr std::size_t most_words_after_a_figure = 3;
    const std::size_t first_digit = text.find_first_of(all_digits);
    const bool is_mostly_number =
        (first_digit == 0 && words_in_heading(text).size() <= most_words_after_a_figure) ||
        (first_digit != std::string::npos && words_in_heading(text).empty());
    const bool is_rank_or_label = found.label && !found.label->heads && !words_in_heading(text).empty();
    found.is_spoilt_figure =
        is_failed_formula() ||
        (is_mostly_number && !found.is_date && text.find(':') == std::string::npos && !is_rank_or_label);
    found.is_word = !found.label && !found.is_date && !found.is_spoilt_figure && first_digit != 0;
    found.says_sum = is_sum_word(text);
    found.heading = read_heading(text);
    found.says_aside = !found.heading && is_aside_word(text);
    return found;
}

std::optional<int> Cell::count() const {
    if (is_figure()) return number;
    const std::optional<NumberedLabel>& numbered = label();
    return numbered ? std::optional(numbered->number) : std::nullopt;
}

bool says_points_are_lost(const Cell& heading) {
    const std::vector<std::string> words = words_in_heading(heading.text);
    // "Bonus/penalty" and "Plus/minus" have both kinds, each with its sign.
    const auto says_gain = [](const std::string& word) { return is_among("bonus plus", word); };
    return is_minus_sign(heading.text) ||
           (std::ranges::any_of(words, is_penalty_word) && std::ranges::none_of(words, says_gain));
}

const Cell& no_cell() {
    static const Cell none{.text = {}, .known_meaning = CellMeaning{}};
    return none;
}

const Cell& CellPool::operator()(const std::string& raw, Column column) {
    const bool keeps_lines = column == Column::note || column == Column::rules_toml;
    auto& cells = keeps_lines ? multi_line_cells_ : tidied_cells_;
    if (const auto found = cells.find(raw); found != cells.end()) return found->second;

    static constexpr std::array<std::string_view, 6> blanks{"", "n/a", "N/A", "NA", "null", "NULL"};
    const std::string tidy = text::tidy(raw);
    Cell cell{unguarded(keeps_lines && !tidy.empty() ? raw : tidy)};
    cell.number = text::whole_number(without_star(cell.text));
    cell.key = cell.number ? std::to_string(*cell.number) : text::fold(cell.text);
    cell.blank = std::ranges::count(blanks, tidy) + std::ranges::count(dashes, tidy) > 0;
    if (!cell.number) cell.parts = parts_of(cell.text);
    if (const auto pair = text_as_pair(cell)) cell.pair_reading = &(*this)(*pair);
    auto& [kept_raw, kept] = *cells.emplace(raw, std::move(cell)).first;
    kept.raw = kept_raw;
    return kept;
}

const Cell& CellPool::read_as(const Cell& cell, Column column) {
    if (column == Column::note || column == Column::rules_toml) return (*this)(std::string(cell.raw), column);
    if (column == Column::date && cell.year_named()) return (*this)(cell.year_named().value());
    // A year may have been saved as 2024.0.
    if (column == Column::date && cell.number && cell.text.ends_with(".0")) return (*this)(cell.key);
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): every cell lives in the pool
    if (cell.number || (column != Column::round && column != Column::cards)) return cell;
    const std::optional<NumberedLabel>& label = cell.label();
    return label && label->counts != Column::game ? (*this)(std::to_string(label->number)) : cell;
}

const Cell& CellPool::as_adjustment(const Cell& figure, const Cell& heading) {
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): every cell lives in the pool
    if (figure.number.value_or(0) <= 0) return figure;
    return (*this)((says_points_are_lost(heading) ? "-" : "") + figure.key);
}

std::vector<const Cell*> CellPool::parts_of(std::string text) {
    constexpr std::size_t longest = 24;
    if (text.size() > longest || text.find_first_of(all_digits) == std::string::npos) return {};
    const bool made = take_mark(text, {"✓", "✔", "√", "✅", "☑", "Y", "y", "OK", "Ok", "ok"});
    const bool missed = !made && take_mark(text, {"✗", "✘", "✕", "✖", "☒", "❌", "×", "x", "X", "N", "n"});
    if (const auto arrow = text.find("→"); arrow != std::string::npos)
        text.replace(arrow, std::string_view("→").size(), "/");
    // A time of day has two digits after its colon.
    if (const auto colon = text.find(':');
        colon != std::string::npos &&
        std::min(text.find_first_not_of(all_digits, colon + 1), text.size()) != colon + 3)
        text[colon] = '/';
    // With spaces around its strokes, "1 / 1 / 11" is no date.
    if (const auto last = text.rfind(" / "); last != text.find(" / ")) text[last + 1] = '=';
    if (text.find_first_not_of("0123456789 /|=()+-−") != std::string::npos) return {};

    // "1-2" and "1 - 2" have a dash, but "1 -10" has a minus.
    static const std::regex figures(
        R"( *((?:-|−)?\d{1,3})((?: *[/|]|-| +-(?!\d)) ?((?:-|−)?\d{1,3})?)?(?: *[=( ] *((?:[-+]|−)?\d{1,6})\)?)? *)");
    std::smatch found;
    if (!std::regex_match(text, found, figures)) return {};
    if (!made && !missed && !found[2].matched && !found[4].matched) return {};
    // What stands in brackets after a bid is the tricks or the score, so it takes the second place.
    if (!made && !missed && !found[2].matched && text.find('(') != std::string::npos)
        return {&(*this)(found.str(1)), &(*this)(found.str(4)), &(*this)("")};
    return {&(*this)(found.str(1)), &(*this)(found.str(made && !found[3].matched ? 1 : 3)),
            &(*this)(found.str(4))};
}

}  // namespace ohhell
