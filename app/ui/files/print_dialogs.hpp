#pragma once

#include <wx/choice.h>

#include "app/draw/pdf.hpp"
#include "app/ui/page.hpp"
#include "app/ui/parts/value_choice.hpp"

namespace ohhell::ui {

/// The sizes of paper, with the country's usual one chosen.
[[nodiscard]] ValueChoice<Paper> make_paper_choice(wxWindow* parent);

void print_game(wxWindow* parent, Shell& shell, const SavedGame& saved);
/// A sheet for an evening without the laptop. It offers the table and the rules that the page has in view.
void ask_for_blank_sheet(Page& page, Shell& shell);

}  // namespace ohhell::ui
