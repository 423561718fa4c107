#include "app/ui/parts/fields.hpp"

#include <algorithm>
#include <utility>

#include "app/present/reading_order.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/label.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/accessibility.hpp"
#include "app/ui/platform/keyboard.hpp"
#include "app/ui/platform/surfaces.hpp"
#include "app/ui/platform/text.hpp"

namespace ohhell::ui {
namespace {

void call_on_event(wxWindow& control, const wxEventTypeTag<wxCommandEvent>& type, Changed changed) {
    if (changed) control.Bind(type, [changed = std::move(changed)](wxCommandEvent& /*event*/) { changed(); });
}

void bring_into_view(wxScrolledWindow& scroller, const wxWindow& control) {
    const int top = control.GetScreenPosition().y - scroller.GetScreenPosition().y;
    const int below_view = top + control.GetSize().y - scroller.GetClientSize().y;
    // It scrolls in steps of one gap.
    if (top < 0) {
        scroller.Scroll(0, std::max(0, scroller.GetViewStart().y + top / gap - 1));
    } else if (below_view > 0) {
        scroller.Scroll(0, scroller.GetViewStart().y + below_view / gap + 1);
    }
}

/// Scrolls the form that the control is in, if it can be scrolled.
void scroll_around(const wxWindow& control, const wxMouseEvent& wheel) {
    constexpr int steps_per_notch = 5;
    for (wxWindow* around = control.GetParent(); around != nullptr && !around->IsTopLevel();
         around = around->GetParent()) {
        if (auto* scroller = dynamic_cast<wxScrolledWindow*>(around)) {
            const int steps =
                wxRound(1.0 * steps_per_notch * wheel.GetWheelRotation() / wheel.GetWheelDelta());
            return scroller->Scroll(0, std::max(0, scroller->GetViewStart().y - steps));
        }
    }
}

}  // namespace

void name_control(wxWindow& control, const std::string& name) {
    control.SetName(to_wx(name));
    platform::set_accessible_name(control, name);
}

const wxWindow* control_with_focus(const wxWindow& form) {
    for (const wxWindow* child : form.GetChildren()) {
        if (child->IsTopLevel() || !platform::has_focus(*child)) continue;
        const bool is_control = dynamic_cast<const wxControl*>(child) != nullptr;
        return is_control ? child : control_with_focus(*child);
    }
    return nullptr;
}

wxTextCtrl* make_text_field(wxWindow* parent, const std::string& name, int width, Changed changed) {
    auto* field = new wxTextCtrl(parent, wxID_ANY);
    field->SetMinSize(
        {wxRound(platform::text_pixels() * (0.6 * width + 1.4)), wxRound(2.3 * platform::text_pixels())});
    name_control(*field, name);
    call_on_event(*field, wxEVT_TEXT, std::move(changed));
    return field;
}

wxTextCtrl* make_number_field(wxWindow* parent, const std::string& name, int width, Changed changed) {
    wxTextCtrl* field = make_text_field(parent, name, width, std::move(changed));
    field->Bind(wxEVT_LEFT_DOWN, [field](wxMouseEvent& /*event*/) {
        field->SetFocus();
        field->SelectAll();
    });
    return field;
}

wxChoice* make_choice(wxWindow* parent, const std::string& name, const std::vector<std::string>& choices,
                      Changed changed) {
    auto* choice = new wxChoice(parent, wxID_ANY);
    set_choices(*choice, choices);
    name_control(*choice, name);
    call_on_event(*choice, wxEVT_CHOICE, std::move(changed));
    // Scrolling a form must not change whichever list passes under the pointer.
    choice->Bind(wxEVT_MOUSEWHEEL, [choice](wxMouseEvent& wheel) { scroll_around(*choice, wheel); });
    return choice;
}

void set_choices(wxChoice& choice, const std::vector<std::string>& choices) {
    choice.Clear();
    for (const std::string& each : choices) choice.Append(to_wx(in_reading_order(each)));
    if (!choices.empty()) choice.SetSelection(0);
}

std::size_t chosen_in(const wxChoice& choice) {
    return static_cast<std::size_t>(std::max(0, choice.GetSelection()));
}

wxCheckBox* make_check_box(wxWindow* parent, const std::string& label, Changed changed) {
    auto* box = new wxCheckBox(parent, wxID_ANY, to_label(label));
    platform::fit_to_words(*box);
    call_on_event(*box, wxEVT_CHECKBOX, std::move(changed));
    return box;
}

wxScrolledWindow* make_scroller(wxWindow* parent, ColourRole background) {
    auto* scroller = new wxScrolledWindow(parent, wxID_ANY, {}, {1, 1}, wxVSCROLL | wxTAB_TRAVERSAL);
    scroller->SetScrollRate(0, gap);
    scroller->SetSizer(new wxBoxSizer(wxVERTICAL));
    platform::keep_scroll_bar(*scroller);
    // wxWidgets follows the focus by itself, but does not notice when Tab moves to a drop-down list.
    scroller->Bind(
        wxEVT_IDLE, [scroller, last = static_cast<const wxWindow*>(nullptr)](wxIdleEvent& event) mutable {
            const wxWindow* focused = scroller->IsShownOnScreen() ? control_with_focus(*scroller) : nullptr;
            if (std::exchange(last, focused) != focused && focused != nullptr)
                bring_into_view(*scroller, *focused);
            event.Skip();
        });
    set_ground(*scroller, background);
    return scroller;
}

wxFlexGridSizer* make_field_grid() {
    auto* grid = new wxFlexGridSizer(2, wxSize(margin, gap - 2));
    grid->AddGrowableCol(1);
    return grid;
}

void add_field(wxFlexGridSizer& grid, wxWindow* field) {
    grid.Add(make_caption(field->GetParent(), {plain(from_wx(field->GetName()))}),
             wxSizerFlags().CentreVertical());
    grid.Add(field, wxSizerFlags().Expand());
}

}  // namespace ohhell::ui
