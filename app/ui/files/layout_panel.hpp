#pragma once

#include <wx/checkbox.h>
#include <wx/sizer.h>
#include <functional>
#include <optional>

#include "app/session/import.hpp"
#include "app/ui/files/cell_grid.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/label.hpp"
#include "app/ui/parts/menu_button.hpp"

namespace ohhell::ui {

/// Shows a spreadsheet with each cell's role, and lets the user change how it is read. It writes the changes
/// directly into the plan.
class LayoutPanel : public Card {
public:
    /// `changed` is called when the files must be read again.
    LayoutPanel(wxWindow* parent, ImportPlan& plan, std::function<void()> changed);

    /// The file must be a spreadsheet. `outcome` must last until the next call.
    void show(const ImportOutcome& outcome, std::size_t file);

    /// Takes the layout as it is shown, although it was in doubt.
    void accept_guess();
    /// The same, but no cell has these roles any more.
    void ignore_roles(const std::vector<Column>& roles);
    /// Marks the line of the file's first problem. The selection makes no difference.
    void mark_line_in_question(LineMark mark);

private:
    [[nodiscard]] wxSizer* make_role_buttons();
    [[nodiscard]] MenuEntries more_entries();
    void show_worksheet(bool is_another);
    void turn_to_first_problem();
    void point_at_problem();
    void show_controls();
    void add_control(wxWindow* control);

    [[nodiscard]] const FileLayout& read() const { return outcome_->layouts.at(file_); }
    [[nodiscard]] const WorksheetView& worksheet() const { return read().worksheets.at(worksheet_); }
    [[nodiscard]] RoundsRun direction() const;
    [[nodiscard]] ohhell::Layout layout() const;
    [[nodiscard]] LayoutEditor editor() const { return {layout(), worksheet(), direction()}; }

    void give(const GivenRole& role);
    /// With no layout, the sheet is recognised again.
    void use(std::optional<ohhell::Layout> layout);
    /// Lends this file's layout to the others, or takes back the one that was lent, as the check box says.
    void switch_same_way();
    void save_layout();
    void open_layout();

    ImportPlan& plan_;
    std::function<void()> changed_;
    const ImportOutcome* outcome_ = nullptr;
    std::size_t file_ = 0;
    std::size_t worksheet_ = 0;
    /// The file whose layout the others are read with, if they are.
    std::size_t model_file_ = 0;
    Paragraph* hint_;
    CellGrid* grid_ = nullptr;
    /// The drop-down lists below the sheet, which are made again for each preview.
    wxSizer* controls_;
    wxCheckBox* same_way_ = nullptr;
};

}  // namespace ohhell::ui
