#pragma once

#include <wx/panel.h>
#include <wx/textctrl.h>
#include <span>

#include "db/formats/sheets/sheet_note.hpp"
#include "db/formats/sheets/sheet_options.hpp"

namespace ohhell::ui {

/// Shows the spreadsheet rows that a problem is about, as fields that the user can correct.
class RowEditor : public wxPanel {
public:
    /// The problem must have rows.
    RowEditor(wxWindow* parent, const SheetNote& problem);

    /// Adds each cell that the user has changed to `corrections`.
    void add_to(decltype(SheetOptions::corrections)& corrections) const;

private:
    struct Field {
        std::vector<int> rows{};
        Column column{};
        std::string original;
        wxTextCtrl* control = nullptr;
    };

    /// One field for the column in all these rows.
    wxTextCtrl* add_field(const std::string& name, Column column, std::span<const RowCopy> rows);
    void add_shared_fields(const std::vector<Column>& columns, const std::vector<RowCopy>& rows);
    void add_rows(const std::vector<Column>& columns, const SheetNote& problem);

    std::vector<Field> fields_;
};

}  // namespace ohhell::ui
