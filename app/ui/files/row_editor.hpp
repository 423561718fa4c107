#pragma once

#include <wx/panel.h>
#include <wx/textctrl.h>

#include "db/formats/sheets/sheet_note.hpp"
#include "db/formats/sheets/sheet_options.hpp"

namespace ohhell::ui {

/// Shows the spreadsheet rows that a problem is about, as fields that the user can correct.
class RowEditor : public wxPanel {
public:
    RowEditor(wxWindow* parent, const SheetNote& problem);

    /// Adds each cell that the user has changed to `corrections`.
    void add_to(decltype(SheetOptions::corrections)& corrections) const;

private:
    struct Field {
        int row = 0;
        Column column{};
        std::string original;
        wxTextCtrl* control = nullptr;
    };
    std::vector<Field> fields_;
};

}  // namespace ohhell::ui
