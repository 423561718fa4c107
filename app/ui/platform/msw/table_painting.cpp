#include "app/ui/platform/msw/table_painting.hpp"

#include <algorithm>

#include "app/ui/platform/scaling.hpp"

namespace ohhell::ui::platform {
namespace {

/// Writes a line of cells or of headings. `markup_in` is asked only for the columns that are being painted.
void write_across(const wxDataViewCtrl& table, const TableLook& look, const wxRect& line,
                  const std::function<std::string(unsigned)>& markup_in, Painter& painter) {
    int wanted = 1;
    for (unsigned i = 0; i < table.GetColumnCount(); ++i) wanted += table.GetColumn(i)->WXGetSpecifiedWidth();
    // Columns of fixed widths give way to the scroll bar.
    const double share = std::min(1.0, 1.0 * table.GetClientSize().x / wanted);
    int left = 0;
    for (unsigned i = 0; i < table.GetColumnCount(); ++i) {
        const wxDataViewColumn& column = *table.GetColumn(i);
        // Not GetWidth(): the last column is stretched whenever there is no scroll bar, and its figures would
        // move.
        const int width = static_cast<int>(share * column.WXGetSpecifiedWidth());
        const int padding = std::max(1, look.padding - (column.WXGetSpecifiedWidth() - width + 1) / 2);
        const wxRect cell(left + padding, line.y, std::max(1, width - 2 * padding), line.height);
        if (cell.Intersects(painter.visible_part()))
            painter.write_markup(markup_in(i), cell, column.GetAlignment(), Overflow::ellipsis);
        left += width;
    }
}

void fill_with_colour_of_row(const wxDataViewCtrl& table, unsigned row, const wxRect& place,
                             Painter& painter) {
    wxDataViewItemAttr asked;
    rows_of(table).GetAttrByRow(row, 0, asked);
    for (const ColourRole role : {ColourRole::stripe, ColourRole::current}) {
        if (asked.GetBackgroundColour() == wx_colour_of(role)) painter.fill(as_area(place), role);
    }
}

}  // namespace

const wxDataViewListModel& rows_of(const wxDataViewCtrl& table) {
    return dynamic_cast<const wxDataViewListModel&>(*table.GetModel());
}

wxRect place_of_row(wxDataViewCtrl& table, const TableLook& look, std::size_t row) {
    const int top = table.CalcScrolledPosition({0, static_cast<int>(row) * look.row_height}).y;
    return {0, top, table.GetMainWindow()->GetClientSize().x, look.row_height};
}

void paint_rows(wxDataViewCtrl& table, const TableLook& look, Painter& painter) {
    const wxRect part = painter.visible_part();
    painter.fill(as_area(part), ColourRole::paper);
    const wxDataViewListModel& rows = rows_of(table);
    const auto row_of = [&](const wxDataViewItem& item) {
        return item.IsOk() ? std::optional(rows.GetRow(item)) : std::nullopt;
    };
    const auto selected = look.shows_selection ? row_of(table.GetSelection()) : std::nullopt;
    const auto with_focus =
        shows_focus(*table.GetMainWindow()) ? row_of(table.GetCurrentItem()) : std::nullopt;

    const int first = std::max(0, table.CalcUnscrolledPosition(part.GetTopLeft()).y / look.row_height);
    for (auto row = static_cast<unsigned>(first); row < rows.GetCount(); ++row) {
        const wxRect place = place_of_row(table, look, row);
        if (place.y > part.GetBottom()) break;
        fill_with_colour_of_row(table, row, place, painter);
        if (row == selected) painter.fill(as_area(place), ColourRole::current);
        if (row == with_focus) painter.outline(as_area(place).inset(1), scaled(3), ColourRole::edge, 1);
        const auto markup_in = [&](unsigned column) {
            wxVariant markup;
            rows.GetValueByRow(markup, row, column);
            return markup.GetString().utf8_string();
        };
        write_across(table, look, place, markup_in, painter);
    }
}

void paint_headings(const wxDataViewCtrl& table, const TableLook& look, Painter& painter) {
    const wxRect line(0, 0, table.GetSize().x, look.heading_height - 1);
    painter.fill(as_area(painter.visible_part()), ColourRole::line);
    painter.fill(as_area(line), ColourRole::paper);
    const auto markup_in = [&](unsigned column) {
        return look.headings.contains(column) ? look.headings.at(column) : "";
    };
    write_across(table, look, line, markup_in, painter);
}

}  // namespace ohhell::ui::platform
