// The list of names below a field. Windows' own, which wxTextCtrl::AutoComplete() uses, fills in the rest of
// a name as it is typed, so that Ann becomes Anne.

#include <algorithm>
#include <cstddef>
#include <optional>

#include <wx/popupwin.h>
#include <wx/textctrl.h>

#include "app/ui/platform/accessibility.hpp"
#include "app/ui/platform/keyboard.hpp"
#include "app/ui/platform/msw/painter.hpp"
#include "app/ui/platform/pango/markup.hpp"
#include "app/ui/platform/scaling.hpp"
#include "model/text.hpp"

namespace ohhell::ui::platform {
namespace {

class NameList : public wxPopupWindow {
public:
    explicit NameList(wxTextCtrl& field) : wxPopupWindow(&field), field_(field) {
        paint_instead(*this, [this](Painter& painter) { paint(painter); });
        // The focus stays in the field.
        intercept(*this, [](const WindowMessage& message) {
            return message.id == WM_MOUSEACTIVATE ? std::optional<LRESULT>(MA_NOACTIVATE) : std::nullopt;
        });
        Bind(wxEVT_MOTION, [this](wxMouseEvent& mouse) { choose(mouse.GetY() / row_height()); });
        Bind(wxEVT_LEFT_UP, [this](wxMouseEvent& mouse) {
            choose(mouse.GetY() / row_height());
            fill_in_chosen();
            wxCommandEvent enter(wxEVT_TEXT_ENTER, field_.GetId());
            enter.SetEventObject(&field_);
            field_.ProcessWindowEvent(enter);
        });
        field.Bind(wxEVT_TEXT, &NameList::on_typing, this);
        field.Bind(wxEVT_CHAR_HOOK, &NameList::on_key, this);
        field.Bind(wxEVT_KILL_FOCUS, &NameList::on_leaving, this);
    }

    void set_names(std::vector<std::string> names) { names_ = std::move(names); }

private:
    static int row_height() { return wxRound(2 * text_pixels()); }
    [[nodiscard]] int rows() const { return static_cast<int>(offered_.size()); }

    void on_typing(wxCommandEvent& event) {
        constexpr std::size_t most_offered = 8;
        event.Skip();
        const std::string typed = text::fold(field_.GetValue().utf8_string());
        offered_.clear();
        chosen_.reset();
        for (const std::string& name : names_) {
            if (text::fold(name).starts_with(typed) && offered_.size() < most_offered)
                offered_.push_back(name);
        }
        const bool is_whole =
            std::ranges::any_of(names_, [&](const std::string& name) { return text::fold(name) == typed; });
        const bool wanted = field_.HasFocus() && !typed.empty() && !is_whole && !offered_.empty();
        if (wanted) {
            const wxRect field = field_.GetScreenRect();
            SetSize(field.x, field.GetBottom() + 1, field.width, rows() * row_height());
            Refresh();
        }
        Show(wanted);
    }

    void on_key(wxKeyEvent& key) {
        const int code = IsShown() ? key.GetKeyCode() : int{WXK_NONE};
        if (code == WXK_DOWN) return choose(chosen_ ? *chosen_ + 1 : 0);
        if (code == WXK_UP) return choose(chosen_.value_or(rows()) - 1);
        if (code == WXK_ESCAPE) return static_cast<void>(Hide());
        if (code == WXK_RETURN || code == WXK_NUMPAD_ENTER) fill_in_chosen();
        key.Skip();
    }

    void on_leaving(wxFocusEvent& event) {
        Hide();
        event.Skip();
    }

    /// Past either end, none is chosen.
    void choose(int row) {
        chosen_ = row >= 0 && row < rows() ? std::optional(row) : std::nullopt;
        if (chosen_) set_accessible_name(*this, name_in(row));
        Refresh();
    }

    void fill_in_chosen() {
        Hide();
        if (!chosen_) return;
        field_.SetValue(wxString::FromUTF8(name_in(*chosen_)));
        field_.SetInsertionPointEnd();
    }

    [[nodiscard]] const std::string& name_in(int row) const {
        return offered_.at(static_cast<std::size_t>(row));
    }

    void paint(Painter& painter) const {
        painter.fill(as_area(GetClientRect()), ColourRole::edge);
        painter.fill(as_area(GetClientRect()).inset(1), ColourRole::paper);
        for (int row = 0; row < rows(); ++row) {
            wxRect place(0, row * row_height(), GetClientSize().x, row_height());
            if (row == chosen_) painter.fill(as_area(place).inset(1), ColourRole::current);
            painter.write_markup(markup_of({plain(name_in(row))}, text_pixels()), place.Deflate(scaled(8), 0),
                                 wxALIGN_LEFT, Overflow::ellipsis);
        }
    }

    wxTextCtrl& field_;
    std::vector<std::string> names_;
    std::vector<std::string> offered_;
    std::optional<int> chosen_;
};

}  // namespace

void complete_from(wxTextCtrl& field, const std::vector<std::string>& names) {
    NameList*& list = Kept<NameList*>::of(field);
    if (list == nullptr) list = new NameList(field);
    list->set_names(names);
}

}  // namespace ohhell::ui::platform
