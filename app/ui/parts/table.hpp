#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <wx/dataview.h>

#include "app/ui/parts/styled_text.hpp"

namespace ohhell::ui {

struct TableColumn {
    Text title;
    int width = 0;
    wxAlignment alignment = wxALIGN_LEFT;

    bool operator==(const TableColumn&) const = default;
};

struct TableShape {
    std::vector<TableColumn> columns;
    /// The size of the text.
    double pixels = 0;
    int row_height = 0;
    /// At each side of a cell.
    int padding = 0;

    bool operator==(const TableShape&) const = default;
};

/// Striped rows of styled text, which a screen reader can read. It asks only for the cells in view.
class Table : public wxDataViewCtrl {
public:
    enum class Kind : std::uint8_t {
        /// A list in which one row can be selected.
        choice,
        /// Nothing can be selected.
        sheet,
        /// A sheet with no headings.
        headless,
    };
    using Cells = std::function<Text(std::size_t row, std::size_t column)>;

    Table(wxWindow* parent, const std::string& name, Kind kind, Cells cells);

    void set_shape(const TableShape& shape);
    /// Sets the number of rows, and draws them all again.
    void set_rows(std::size_t count, std::optional<std::size_t> highlighted = {});

    void highlight(std::optional<std::size_t> row);
    /// Draws one row again, after its cells have changed.
    void redraw_row(std::size_t row);
    /// `place` is where the row is to be: 0 is the top of the view and 1 is the bottom. With none, the table
    /// scrolls as little as it can.
    void scroll_to_row(std::size_t row, std::optional<float> place = {});

    /// Calls `clicked` with the row, on a single click or Enter. It must not throw.
    void on_row_click(std::function<void(std::size_t)> clicked);
    /// Call after set_shape() has made the column. `clicked` must not throw.
    void on_heading_click(unsigned column, std::function<void()> clicked);

    void select(std::size_t row);
    [[nodiscard]] std::optional<std::size_t> selected() const;
    [[nodiscard]] std::size_t rows() const;
    [[nodiscard]] std::string words_at(std::size_t row, std::size_t column) const {
        return words_of(cells_(row, column));
    }

    /// The width that a cell of this column has for its text.
    [[nodiscard]] int room_in(std::size_t column) const {
        return shape_.columns.at(column).width - 2 * shape_.padding - 2;
    }
    /// The width for the columns to share.
    [[nodiscard]] int inner_width() const;
    [[nodiscard]] std::optional<std::size_t> column_under_pointer() const;
    [[nodiscard]] static int header_height(const TableShape& shape);

private:
    class Model;

    void style_columns();

    Cells cells_;
    Model* model_;
    TableShape shape_;
    std::optional<std::size_t> highlighted_;
};

}  // namespace ohhell::ui
