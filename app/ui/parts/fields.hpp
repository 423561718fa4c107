#pragma once

#include <functional>
#include <string>
#include <vector>

#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/scrolwin.h>
#include <wx/sizer.h>
#include <wx/textctrl.h>

#include "app/present/colours.hpp"

/// The controls of a form. Each takes a name, by which screen readers and tests find it.
namespace ohhell::ui {

using Changed = std::function<void()>;

void name_control(wxWindow& control, const std::string& name);
/// Null if the focus is on no control within `form`.
[[nodiscard]] const wxWindow* control_with_focus(const wxWindow& form);

/// `width` is in characters.
wxTextCtrl* make_text_field(wxWindow* parent, const std::string& name, int width, Changed changed = {});
/// A click selects all that is in it, so that what is typed next replaces the number.
wxTextCtrl* make_number_field(wxWindow* parent, const std::string& name, int width, Changed changed = {});
wxChoice* make_choice(wxWindow* parent, const std::string& name, const std::vector<std::string>& choices,
                      Changed changed = {});
void set_choices(wxChoice& choice, const std::vector<std::string>& choices);
/// The index of the choice that is selected.
[[nodiscard]] std::size_t chosen_in(const wxChoice& choice);
wxCheckBox* make_check_box(wxWindow* parent, const std::string& label, Changed changed = {});

/// Scrolls up and down when its sizer needs more room.
wxScrolledWindow* make_scroller(wxWindow* parent, ColourRole background);

/// Two columns: captions, and the fields that they name.
wxFlexGridSizer* make_field_grid();
/// Adds a row, with the field's name as its caption.
void add_field(wxFlexGridSizer& grid, wxWindow* field);

}  // namespace ohhell::ui
