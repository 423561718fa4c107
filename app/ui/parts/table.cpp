#include "app/ui/parts/table.hpp"

#include <wx/utils.h>

#include <algorithm>
#include <utility>

#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/application.hpp"
#include "app/ui/platform/tables.hpp"

namespace ohhell::ui {

class Table::Model : public wxDataViewVirtualListModel {
public:
    explicit Model(const Table& table) : table_(table) {}

    void GetValueByRow(wxVariant& value, unsigned row, unsigned column) const override {
        const bool exists = row < GetCount() && column < table_.shape_.columns.size();
        Text text;
        if (exists) platform::reporting_errors([&] { text = table_.cells_(row, column); });
        value = platform::cell_value(text, table_.shape_.pixels);
    }

    bool GetAttrByRow(unsigned row, unsigned /*column*/, wxDataViewItemAttr& look) const override {
        look.SetBackgroundColour(colour_of(background_of(row)));
        return true;
    }

    bool SetValueByRow(const wxVariant& /*value*/, unsigned /*row*/, unsigned /*column*/) override {
        return false;
    }

private:
    [[nodiscard]] ColourRole background_of(unsigned row) const {
        if (row == table_.highlighted_) return ColourRole::current;
        return row % 2 == 1 ? ColourRole::stripe : ColourRole::paper;
    }

    const Table& table_;
};

Table::Table(wxWindow* parent, const std::string& name, Kind kind, Cells cells)
    : wxDataViewCtrl(parent, wxID_ANY, {}, {1, 1}, kind == Kind::headless ? wxDV_NO_HEADER : 0),
      cells_(std::move(cells)),
      model_(new Model(*this)) {
    wxDataViewCtrl::AssociateModel(model_);
    model_->DecRef();
    platform::style_table(*this);
    name_control(*this, name);
    if (kind != Kind::choice) platform::forbid_selection(*this);
    on_theme_change(*this, [this] { style_columns(); });
}

void Table::set_shape(const TableShape& shape) {
    if (shape == shape_) return;
    const bool same_columns = std::ranges::equal(shape.columns, shape_.columns, {}, &TableColumn::alignment,
                                                 &TableColumn::alignment);
    shape_ = shape;
    if (!same_columns) {
        ClearColumns();
        for (unsigned i = 0; i < shape.columns.size(); ++i) {
            const wxAlignment alignment = shape.columns[i].alignment;
            AppendColumn(new wxDataViewColumn(to_wx(" "), platform::make_cell_renderer(alignment), i, 1,
                                              alignment, 0));
        }
        platform::finish_columns(*this);
    }
    style_columns();
}

void Table::style_columns() {
    for (unsigned i = 0; i < shape_.columns.size(); ++i) {
        wxDataViewColumn& column = *GetColumn(i);
        column.SetWidth(std::max(1, shape_.columns[i].width));
        platform::set_heading(column, shape_.columns[i].title, shape_.pixels);
        platform::set_cell_size(column, shape_.row_height, shape_.padding);
    }
}

void Table::set_rows(std::size_t count, std::optional<std::size_t> highlighted) {
    highlighted_ = highlighted;
    // Unlike a reset, this keeps the table scrolled to where it is.
    if (count + 1 == rows()) model_->RowDeleted(static_cast<unsigned>(count));
    if (count != rows()) model_->Reset(static_cast<unsigned>(count));
    platform::redraw_all_rows(*this);
}

void Table::highlight(std::optional<std::size_t> row) {
    if (row == highlighted_) return;
    if (highlighted_) redraw_row(*highlighted_);
    highlighted_ = row;
    if (highlighted_) redraw_row(*highlighted_);
}

void Table::select(std::size_t row) {
    const wxDataViewItem item = model_->GetItem(static_cast<unsigned>(row));
    Select(item);
    SetCurrentItem(item);
    scroll_to_row(row);
}

void Table::redraw_row(std::size_t row) {
    platform::redraw_row(*this, row);
}

void Table::scroll_to_row(std::size_t row, std::optional<float> place) {
    // Even a scroll that moves nothing has the whole table painted again.
    const bool all_in_view =
        header_height(shape_) + static_cast<int>(rows()) * shape_.row_height <= GetSize().y;
    if (!all_in_view) platform::scroll_to_row(*this, row, place);
}

void Table::on_row_click(std::function<void(std::size_t)> clicked) {
    platform::on_row_click(*this, std::move(clicked));
}

void Table::on_heading_click(unsigned column, std::function<void()> clicked) {
    platform::on_heading_click(*GetColumn(column), std::move(clicked));
}

std::optional<std::size_t> Table::selected() const {
    const wxDataViewItem item = GetSelection();
    if (!item.IsOk()) return std::nullopt;
    return model_->GetRow(item);
}

std::size_t Table::rows() const {
    return model_->GetCount();
}

int Table::inner_width() const {
    constexpr int borders = 2;
    return GetSize().x - borders - platform::scroll_bar_room();
}

std::optional<std::size_t> Table::column_under_pointer() const {
    wxPoint place = ScreenToClient(wxGetMousePosition());
    if (!wxRect(GetSize()).Contains(place)) return std::nullopt;
    for (std::size_t column = 0; column < shape_.columns.size(); ++column) {
        place.x -= shape_.columns[column].width;
        if (place.x < 0) return column;
    }
    return std::nullopt;
}

int Table::header_height(const TableShape& shape) {
    constexpr int margins_and_borders = 11;
    int text = rough_size_of({bold("A")}, shape.pixels).y;
    for (const TableColumn& column : shape.columns)
        text = std::max(text, rough_size_of(column.title, shape.pixels).y);
    return text + margins_and_borders;
}

}  // namespace ohhell::ui
