#pragma once

#include <wx/scrolwin.h>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/draw/canvas.hpp"
#include "app/present/sheet_preview.hpp"
#include "db/formats/spreadsheets/layout_edit.hpp"

namespace ohhell::ui {

/// A worksheet's cells in the colours of their roles. Cells, rows and columns are selected as in a
/// spreadsheet.
class CellGrid : public wxScrolledCanvas {
public:
    explicit CellGrid(wxWindow* parent);

    /// The selection stays, unless this is another worksheet.
    void show(SheetPreview preview, bool is_another_worksheet);

    /// Selects a cell and brings it into view. A row or a column of -1 means the whole column or row.
    void point_at(Spot cell);

    [[nodiscard]] std::optional<CellRange> selection() const;
    /// Where a cell is in the window. Row -1 has the columns' letters, and column -1 the rows' numbers.
    [[nodiscard]] wxRect box_of(Spot cell) const;

private:
    /// Sets the sizes of the columns and rows. If the sheet is too wide, names take two lines.
    void measure();
    /// How many columns the cell's text may take. A title or a name may be written over the empty cells
    /// beside it.
    [[nodiscard]] int columns_for(Spot spot) const;
    [[nodiscard]] std::vector<int> column_widths(int most_lines) const;
    void paint(Canvas& canvas) const;
    void paint_cell(Canvas& canvas, Spot spot) const;
    void paint_game_start(Canvas& canvas, Spot spot) const;
    void paint_headings(Canvas& canvas, CellRange in_view) const;
    /// The row or the column is -1 for a heading.
    [[nodiscard]] Spot cell_at(wxPoint point) const;
    void on_mouse(wxMouseEvent& mouse);
    void on_key(wxKeyEvent& key);
    /// A row or a column of -1 selects the whole column or row.
    void select(Spot from, Spot to);
    void scroll_to(Spot cell);

    SheetPreview preview_;
    /// Where each column begins, and then where the last one ends.
    std::vector<int> column_edges_{0};
    /// The same for the rows.
    std::vector<int> row_edges_{0};
    /// The names that take two lines.
    std::map<Spot, std::vector<std::string>> broken_names_;
    int row_height_;
    int heading_height_;
    int heading_width_;
    /// Where the selection began, and its other corner.
    std::optional<Spot> anchor_;
    Spot cursor_;
};

}  // namespace ohhell::ui
