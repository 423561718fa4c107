#pragma once

#include <wx/panel.h>
#include <wx/scrolwin.h>

#include "app/ui/parts/card.hpp"
#include "app/ui/parts/label.hpp"
#include "app/ui/sheet/legend.hpp"
#include "app/ui/sheet/sheet_view.hpp"

namespace ohhell::ui {

/// The sheet, and under it its legend and the notes on what the table did.
class NotedSheet : public wxPanel {
public:
    NotedSheet(wxWindow* parent, SheetView::Dealers dealers, std::function<void(SheetPlace)> clicked);

    void show(const LiveGame& game, const Standings& standings);
    [[nodiscard]] int wanted_height(int width) const {
        return sheet_->wanted_height(width) + legend_height(width) + notes_height();
    }
    [[nodiscard]] bool AcceptsFocus() const override { return false; }

private:
    [[nodiscard]] int legend_height(int width) const { return gap / 2 + legend_.height_at(width); }
    [[nodiscard]] int notes_height() const;
    void arrange();

    SheetView* sheet_;
    Legend legend_;
    wxScrolledWindow* margin_ = nullptr;
    Paragraph* notes_ = nullptr;
    std::string words_;
};

}  // namespace ohhell::ui
