#include "app/ui/platform/tables.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include <pango/pango.h>
#include <wx/headerctrl.h>
#include <wx/menu.h>

#include "app/ui/platform/msw/fields.hpp"
#include "app/ui/platform/msw/table_painting.hpp"
#include "app/ui/platform/pango/markup.hpp"
#include "app/ui/platform/pango/owned.hpp"

namespace ohhell::ui::platform {
namespace {

TableLook& look_of_table(wxDataViewCtrl& table) {
    return Kept<TableLook>::of(table);
}

/// Windows' own control, within that of wxWidgets. Null for a table with no headings.
wxWindow* heading_bar_of(const wxDataViewCtrl& table) {
    const wxHeaderCtrl* outer = table.GenericGetHeader();
    return outer != nullptr ? outer->GetChildren().front() : nullptr;
}

/// Tells a screen reader what is in a cell. The painting is done by paint_rows().
class SpokenCell : public wxDataViewCustomRenderer {
public:
    explicit SpokenCell(wxAlignment alignment)
        : wxDataViewCustomRenderer(GetDefaultType(), wxDATAVIEW_CELL_INERT, alignment) {}

    bool SetValue(const wxVariant& markup) override {
        markup_ = markup.GetString();
        return true;
    }
    bool GetValue(wxVariant& markup) const override {
        markup = markup_;
        return true;
    }
    [[nodiscard]] wxString GetAccessibleDescription() const override {
        char* words = nullptr;
        pango_parse_markup(markup_.utf8_string().c_str(), -1, 0, nullptr, &words, nullptr, nullptr);
        return wxString::FromUTF8(OwnedString(words).get());
    }
    [[nodiscard]] wxSize GetSize() const override { return {1, 1}; }
    bool Render(wxRect /*cell*/, wxDC* /*target*/, int /*state*/) override { return true; }

private:
    wxString markup_;
};

/// The keyboard cannot reach Windows' headings, so the menu key offers them.
void offer_headings(wxDataViewCtrl& table) {
    const auto& actions = look_of_table(table).heading_actions;
    if (actions.empty()) return;
    wxMenu menu;
    for (const auto& [column, action] : actions)
        menu.Append(wxID_HIGHEST + static_cast<int>(column), table.GetColumn(column)->GetTitle());
    const int chosen = table.GetPopupMenuSelectionFromUser(menu, {0, 0});
    if (chosen != wxID_NONE) actions.at(static_cast<unsigned>(chosen - wxID_HIGHEST))();
}

void style_headings(wxDataViewCtrl& table, wxWindow& bar) {
    const TableLook& look = look_of_table(table);
    paint_instead(bar, [&table, &look](Painter& painter) { paint_headings(table, look, painter); });
    intercept(bar, [&look](const WindowMessage& message) -> std::optional<LRESULT> {
        if (message.id != HDM_LAYOUT) return std::nullopt;
        const LRESULT answer = message.pass_on();
        message.pointee<HDLAYOUT>().pwpos->cy = look.heading_height;
        return answer;
    });
    table.Bind(wxEVT_DATAVIEW_COLUMN_HEADER_CLICK, [&look](wxDataViewEvent& click) {
        const auto action = look.heading_actions.find(static_cast<unsigned>(click.GetColumn()));
        if (action != look.heading_actions.end()) action->second();
    });
    table.GetMainWindow()->Bind(wxEVT_CHAR_HOOK, [&table](wxKeyEvent& key) {
        const bool is_menu_key =
            key.GetKeyCode() == WXK_WINDOWS_MENU || (key.GetKeyCode() == WXK_F10 && key.ShiftDown());
        if (is_menu_key) table.CallAfter([&table] { offer_headings(table); });
        key.Skip(!is_menu_key);
    });
}

}  // namespace

void style_table(wxDataViewCtrl& table) {
    const TableLook& look = look_of_table(table);
    table.SetWindowStyle((table.GetWindowStyle() & ~wxBORDER_MASK) | wxBORDER_SIMPLE);
    table.ShowScrollbars(wxSHOW_SB_NEVER, wxSHOW_SB_DEFAULT);
    draw_line_around(table);
    paint_instead(*table.GetMainWindow(),
                  [&table, &look](Painter& painter) { paint_rows(table, look, painter); });
    if (wxWindow* bar = heading_bar_of(table)) style_headings(table, *bar);
}

void forbid_selection(wxDataViewCtrl& table) {
    look_of_table(table).shows_selection = false;
}

// Even while it is not shown: text that was fitted to the room might make it come and go without end.
int scroll_bar_room() {
    return GetSystemMetrics(SM_CXVSCROLL);
}

wxDataViewRenderer* make_cell_renderer(wxAlignment alignment) {
    return new SpokenCell(alignment);
}

wxVariant cell_value(const Text& text, double pixels) {
    return wxString::FromUTF8(markup_of(text, pixels));
}

// They are whole as soon as they are added.
void finish_columns(wxDataViewCtrl& /*table*/) {}

void set_heading(wxDataViewColumn& column, const Text& title, double pixels) {
    constexpr int margins_and_line = 9;
    TableLook& look = look_of_table(*column.GetOwner());
    look.headings[column.GetModelColumn()] = markup_of(title, pixels);
    column.SetTitle(wxString::FromUTF8(words_of(title)));
    wxWindow* bar = heading_bar_of(*column.GetOwner());
    look.heading_text_heights[column.GetModelColumn()] =
        std::max(measure({bold("A")}, pixels, std::nullopt).y, measure(title, pixels, std::nullopt).y);
    int height = 0;
    for (unsigned i = 0; i < column.GetOwner()->GetColumnCount(); ++i)
        height = std::max(height, look.heading_text_heights[i] + margins_and_line);
    if (bar == nullptr || std::exchange(look.heading_height, height) == height) return;
    bar->InvalidateBestSize();
    column.GetOwner()->Layout();
}

void set_cell_size(wxDataViewColumn& column, int row_height, int padding) {
    wxDataViewCtrl& table = *column.GetOwner();
    look_of_table(table).row_height = std::max(1, row_height);
    look_of_table(table).padding = padding;
    table.SetRowHeight(std::max(1, row_height));
    table.OnColumnChange(column.GetModelColumn());
    table.Refresh();
}

// wxWidgets reports only Enter and a double click.
void on_row_click(wxDataViewCtrl& table, std::function<void(std::size_t)> clicked) {
    const auto row_under = [&table](const wxMouseEvent& mouse) {
        return table.CalcUnscrolledPosition(mouse.GetPosition()).y / look_of_table(table).row_height;
    };
    const auto pressed_on = std::make_shared<std::optional<int>>();
    table.GetMainWindow()->Bind(wxEVT_LEFT_DOWN, [=](wxMouseEvent& mouse) {
        *pressed_on = row_under(mouse);
        mouse.Skip();
    });
    table.GetMainWindow()->Bind(wxEVT_LEFT_DCLICK, [](wxMouseEvent& /*mouse*/) {});
    table.GetMainWindow()->Bind(wxEVT_LEFT_UP, [=, &table](wxMouseEvent& mouse) {
        const int row = row_under(mouse);
        if (std::exchange(*pressed_on, std::nullopt) == row && std::cmp_less(row, rows_of(table).GetCount()))
            clicked(static_cast<std::size_t>(row));
        mouse.Skip();
    });
    table.Bind(wxEVT_DATAVIEW_ITEM_ACTIVATED, [&table, clicked = std::move(clicked)](wxDataViewEvent& event) {
        clicked(rows_of(table).GetRow(event.GetItem()));
    });
}

void on_heading_click(wxDataViewColumn& column, std::function<void()> clicked) {
    look_of_table(*column.GetOwner()).heading_actions[column.GetModelColumn()] = std::move(clicked);
}

void redraw_row(wxDataViewCtrl& table, std::size_t row) {
    table.GetMainWindow()->RefreshRect(place_of_row(table, look_of_table(table), row));
}

void redraw_all_rows(wxDataViewCtrl& table) {
    table.Refresh();
}

void scroll_to_row(wxDataViewCtrl& table, std::size_t row, std::optional<float> place) {
    // This is where wxWidgets brings the scroll bar up to date.
    table.GetMainWindow()->OnInternalIdle();
    const int wanted = static_cast<int>(row);
    const int rows_in_view =
        std::max(1, table.GetMainWindow()->GetClientSize().y / look_of_table(table).row_height);
    const int top = place ? wanted - wxRound(*place * static_cast<float>(rows_in_view - 1))
                          : std::clamp(table.GetViewStart().y, wanted - rows_in_view + 1, wanted);
    table.Scroll(0, std::max(0, top));
}

}  // namespace ohhell::ui::platform
