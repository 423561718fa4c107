#pragma once

#include <functional>
#include <map>
#include <string>

#include <wx/dataview.h>

#include "app/ui/platform/msw/painter.hpp"

/// wxWidgets' table keeps its scrolling, its keys and what it tells a screen reader. We paint it, since its
/// own painting has fixed margins and the system's colours.
namespace ohhell::ui::platform {

struct TableLook {
    int row_height = 1;
    int padding = 0;
    int heading_height = 0;
    bool shows_selection = true;
    /// Markup, by column.
    std::map<unsigned, std::string> headings;
    std::map<unsigned, int> heading_text_heights;
    /// What a click on a heading does, by column.
    std::map<unsigned, std::function<void()>> heading_actions;
};

void paint_rows(wxDataViewCtrl& table, const TableLook& look, Painter& painter);
void paint_headings(const wxDataViewCtrl& table, const TableLook& look, Painter& painter);

/// Where the row is in the table's main window.
[[nodiscard]] wxRect place_of_row(wxDataViewCtrl& table, const TableLook& look, std::size_t row);
[[nodiscard]] const wxDataViewListModel& rows_of(const wxDataViewCtrl& table);

}  // namespace ohhell::ui::platform
