#include "db/formats/files/grid.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

namespace ohhell {

void GridRow::put(std::size_t place, std::string text) {
    if (place >= max_sheet_columns) {
        // One past the limit is enough to refuse the sheet.
        if (!text.empty() && further_places.size() <= max_sheet_columns) further_places.push_back(place);
        return;
    }
    if (text.empty()) return;
    const bool is_rightmost = cells.empty() || place > cells.back().place;
    // A worksheet may give its cells in any order.
    const auto at = is_rightmost ? cells.end() : std::ranges::lower_bound(cells, place, {}, &GridCell::place);
    if (at != cells.end() && at->place == place) {
        at->text = std::move(text);
    } else {
        cells.insert(at, {place, std::move(text)});
    }
}

void GridRow::clear() {
    cells.clear();
    width.reset();
    further_places.clear();
}

std::string without_rounding_error(std::string number) {
    constexpr double largest = 1e9;
    constexpr double rounding_error = 1e-9;
    double value = 0;
    const auto [end, error] = std::from_chars(number.data(), number.data() + number.size(), value);
    const bool is_whole = error == std::errc{} && end == number.data() + number.size() &&
                          std::abs(value) < largest && std::abs(value - std::round(value)) < rounding_error;
    return is_whole ? std::to_string(std::llround(value)) : std::move(number);
}

const std::string& GridRow::text_at(std::size_t place) const {
    static const std::string nothing;
    const auto found = std::ranges::lower_bound(cells, place, {}, &GridCell::place);
    return found != cells.end() && found->place == place ? found->text : nothing;
}

}  // namespace ohhell
