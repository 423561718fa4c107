#include "db/formats/files/grid.hpp"

#include <algorithm>
#include <utility>

namespace ohhell {

void GridRow::put(std::size_t place, std::string text) {
    if (place >= max_sheet_columns) {
        // One past the limit is enough to refuse the sheet.
        if (!text.empty() && further_places.size() <= max_sheet_columns) further_places.push_back(place);
        return;
    }
    const bool is_rightmost = place >= width;
    width = std::max(width, place + 1);
    if (text.empty()) return;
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
    width = 0;
    further_places.clear();
}

const std::string& GridRow::text_at(std::size_t place) const {
    static const std::string nothing;
    const auto found = std::ranges::lower_bound(cells, place, {}, &GridCell::place);
    return found != cells.end() && found->place == place ? found->text : nothing;
}

}  // namespace ohhell
