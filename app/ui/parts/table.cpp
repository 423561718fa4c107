#include "app/ui/parts/table.hpp"

#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/platform.hpp"

namespace ohhell::ui {

class Table::Model : public wxDataViewVirtualListModel {
public:
    explicit Model(const Table& table) : table_(table) {}

    void GetValueByRow(wxVariant& value, unsigned row, unsigned column) const override {
        const bool exists = row < GetCount() && column < table_.shape_.columns.size();
        value = to_wx(exists ? markup_of(table_.cells_(row, column), table_.shape_.pixels) : "");
    }

    bool GetAttrByRow(unsigned row, unsigned /*column*/, wxDataViewItemAttr& look) const override {
        look.SetBackgroundColour(colour_of(row == table_.highlighted_ ? ColourRole::current
                                           : row % 2 == 1             ? ColourRole::stripe
                                                                      : ColourRole::paper));
        return true;
    }

    bool SetValueByRow(const wxVariant& /*value*/, unsigned /*row*/, unsigned /*column*/) override {
        return false;
    }

private:
    const Table& table_;
};

Table::Table(wxWindow* parent, const std::string& name, Kind kind, Cells cells)
    : wxDataViewCtrl(parent, wxID_ANY, {}, {1, 1},
                     // Only a list to choose from can be long enough to need rows of one fixed height.
                     (kind == Kind::choice ? 0 : wxDV_VARIABLE_LINE_HEIGHT) |
                         (kind == Kind::headless ? wxDV_NO_HEADER : 0)),
      cells_(std::move(cells)),
      model_(new Model(*this)) {
    wxDataViewCtrl::AssociateModel(model_);
    model_->DecRef();
    platform::set_style_class(*this, "oh-table");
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
            auto* cell = new wxDataViewTextRenderer(to_wx("string"), wxDATAVIEW_CELL_INERT,
                                                    shape.columns[i].alignment | wxALIGN_CENTRE_VERTICAL);
            cell->EnableMarkup();
            cell->EnableEllipsize(wxELLIPSIZE_END);
            AppendColumn(new wxDataViewColumn(to_wx(" "), cell, i, 1, shape.columns[i].alignment, 0));
        }
        // wxWidgets would finish the headings after the first paint, and cause another.
        OnInternalIdle();
    }
    style_columns();
}

void Table::style_columns() {
    for (unsigned i = 0; i < shape_.columns.size(); ++i) {
        GetColumn(i)->SetWidth(std::max(1, shape_.columns[i].width));
        platform::style_column(*GetColumn(i), markup_of(shape_.columns[i].title, shape_.pixels),
                               shape_.row_height, shape_.padding);
    }
}

void Table::set_rows(std::size_t count, std::optional<std::size_t> highlighted) {
    highlighted_ = highlighted;
    if (count != rows()) model_->Reset(static_cast<unsigned>(count));
    platform::redraw_rows(*this);
}

void Table::highlight(std::optional<std::size_t> row) {
    if (row == highlighted_) return;
    for (const auto changed : {std::exchange(highlighted_, row), row}) {
        if (changed) platform::redraw_row(*this, *changed);
    }
}

void Table::select(std::size_t row) {
    const wxDataViewItem item = model_->GetItem(static_cast<unsigned>(row));
    Select(item);
    SetCurrentItem(item);
    // Not EnsureVisible, which tries again later, when the row may be gone.
    platform::scroll_to_row(*this, row);
}

std::optional<std::size_t> Table::selected() const {
    const wxDataViewItem item = GetSelection();
    if (!item.IsOk()) return std::nullopt;
    return model_->GetRow(item);
}

std::size_t Table::rows() const {
    return model_->GetCount();
}

int Table::header_height(double pixels) {
    constexpr int margins_and_borders = 11;
    return rough_size_of({bold("A")}, pixels).y + margins_and_borders;
}

}  // namespace ohhell::ui
