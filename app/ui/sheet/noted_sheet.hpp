#pragma once

#include <wx/panel.h>
#include <wx/scrolwin.h>

#include "app/ui/parts/label.hpp"
#include "app/ui/sheet/sheet_view.hpp"

namespace ohhell::ui {

/// The sheet, and under it the notes on what the table did. With no notes there is only the sheet.
class NotedSheet : public wxPanel {
public:
    NotedSheet(wxWindow* parent, SheetView::Dealers dealers, std::function<void(RoundNumber)> clicked);

    void show(const SavedGame& saved);
    [[nodiscard]] int wanted_height(int width) const { return sheet_->wanted_height(width) + notes_height(); }
    [[nodiscard]] bool AcceptsFocus() const override { return false; }

private:
    [[nodiscard]] int notes_height() const;
    void arrange();

    SheetView* sheet_;
    wxScrolledWindow* margin_ = nullptr;
    Paragraph* notes_ = nullptr;
    std::string words_;
};

}  // namespace ohhell::ui
