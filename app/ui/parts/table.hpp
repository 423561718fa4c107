#pragma once

#include <functional>
#include <optional>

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
    double pixels = 0;
    int row_height = 0;
    int padding = 0;

    bool operator==(const TableShape&) const = default;
};

/// Striped rows of styled text, which a screen reader can read. It asks only for the cells in view.
class Table : public wxDataViewCtrl {
public:
    enum class Kind : std::uint8_t { choice, sheet, headless };
    using Cells = std::function<Text(std::size_t row, std::size_t column)>;

    Table(wxWindow* parent, const std::string& name, Kind kind, Cells cells);

    void set_shape(const TableShape& shape);
    /// Also when only the cells have changed.
    void set_rows(std::size_t count, std::optional<std::size_t> highlighted = {});

    void highlight(std::optional<std::size_t> row);
    void select(std::size_t row);
    [[nodiscard]] std::optional<std::size_t> selected() const;
    [[nodiscard]] std::size_t rows() const;
    [[nodiscard]] std::string words_at(std::size_t row, std::size_t column) const {
        return words_of(cells_(row, column));
    }

    /// The width for the columns to share.
    [[nodiscard]] int inner_width() const { return GetSize().x - 2; }
    [[nodiscard]] static int header_height(double pixels);

private:
    class Model;

    void style_columns();

    Cells cells_;
    Model* model_;
    TableShape shape_;
    std::optional<std::size_t> highlighted_;
};

}  // namespace ohhell::ui
