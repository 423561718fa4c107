#include "app/present/sheet_preview.hpp"

#include <algorithm>

#include "app/present/words/layout_words.hpp"
#include "app/present/words/message.hpp"
#include "app/present/words/tr.hpp"

namespace ohhell {
namespace {

void mark_game_starts(SheetPreview& preview, const TableLayout& layout, const TableMap& map) {
    for (auto& [spot, cell] : preview.cells) {
        const Spot own = spot.turned(layout.rounds);
        if (map.game_starts.contains(own.line) && own.place >= layout.within.first &&
            own.place <= layout.within.last)
            cell.begins_game = layout.rounds;
    }
}

/// Whether the place has figures of the player whose name stands at `name_place`.
bool is_place_of_player(const TableLayout& layout, int name_place, int place) {
    const std::vector<Spot>& names = layout.spots(Column::player);
    const auto seat =
        static_cast<std::size_t>(std::ranges::find(names, name_place, &Spot::place) - names.begin());
    return std::ranges::any_of(layout.cells, [&](const auto& each) {
        return is_per_player(each.first) && seat < each.second.size() && each.second[seat].place == place;
    });
}

void widen_names(SheetPreview& preview, const TableLayout& layout, const TableMap& map) {
    if (layout.rounds == RoundsRun::across) return;
    for (auto& [spot, cell] : preview.cells) {
        if (cell.fill != ColourRole::cell_player || !map.uses.contains(spot)) continue;
        for (int next = spot.place + 1; next < preview.columns && !preview.cells.contains({spot.line, next});
             ++next) {
            if (is_place_of_player(layout, spot.place, next)) cell.columns = next - spot.place + 1;
        }
    }
}

}  // namespace

const PreviewCell& SheetPreview::at(Spot spot) const {
    static const PreviewCell empty;
    const auto found = cells.find(spot);
    return found == cells.end() ? empty : found->second;
}

bool SheetPreview::shows_where_games_begin() const {
    return std::ranges::any_of(cells, [](const auto& each) { return each.second.begins_game.has_value(); });
}

std::string SheetPreview::words_for(Spot spot) const {
    const PreviewCell& cell = at(spot);
    return address_of(spot, RoundsRun::down) + ": " +
           joined({cell.text, cell.role.empty() ? tr("Ignored") : cell.role,
                   cell.begins_game ? tr("The start of another game") : ""},
                  ", ");
}

SheetPreview sheet_preview(const WorksheetView& view) {
    SheetPreview preview;
    for (const auto& [spot, cell] : view.cells) {
        std::string text = cell.text;
        std::ranges::replace(text, '\n', ' ');
        preview.cells[spot].text = printable(text, text.size());
        preview.rows = std::max(preview.rows, spot.line + 1);
        preview.columns = std::max(preview.columns, spot.place + 1);
    }
    for (const auto& [layout, map] : view.tables) {
        for (const auto& [own_spot, use] : map.uses) {
            const Spot spot = own_spot.turned(layout.rounds);
            if (spot.line >= preview.rows || spot.place >= preview.columns) continue;
            std::vector<Column> roles = use.roles;
            std::ranges::stable_sort(roles, {},
                                     [&table = layout](Column role) { return table.part_of(role); });
            std::vector<std::string> names;
            for (const Column role : roles)
                names.push_back(role == Column::total ? tr("Total") : role_name(role));
            PreviewCell& cell = preview.cells[spot];
            cell.role = roles.empty() ? tr("Sum") : joined(names, "/");
            cell.fill = roles.empty() ? ColourRole::cell_other : fill_for(roles.front());
        }
        mark_game_starts(preview, layout, map);
        widen_names(preview, layout, map);
    }
    return preview;
}

std::optional<Spot> cells_of(const SheetNote& problem) {
    const auto address = [](const auto& what) {
        if constexpr (requires { what.address; }) return what.address;
        return std::string();
    };
    if (const std::string cell = std::visit(address, problem.what); !cell.empty())
        return row_and_column(cell);
    if (!problem.is_about_a_line()) return std::nullopt;
    return problem.line_is_column ? Spot{-1, problem.line - 1} : Spot{problem.line - 1, -1};
}

ColourRole fill_for(Column role) {
    switch (role) {
        case Column::player: return ColourRole::cell_player;
        case Column::round:
        case Column::cards: return ColourRole::cell_round;
        case Column::bid: return ColourRole::cell_bid;
        case Column::tricks: return ColourRole::cell_tricks;
        case Column::points: return ColourRole::cell_points;
        case Column::total: return ColourRole::cell_total;
        default: return ColourRole::cell_other;
    }
}

}  // namespace ohhell
