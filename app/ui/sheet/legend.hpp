#pragma once

#include <vector>

#include "app/present/score_sheet.hpp"
#include "app/ui/parts/label.hpp"

namespace ohhell::ui {

/// What the marks on a sheet mean, in as many lines as that takes. The lines are children of the sheet's
/// panel.
class Legend {
public:
    explicit Legend(wxWindow* panel) : panel_(panel) {}

    /// Returns whether anything has changed, in which case it must be placed again.
    bool explain(const ScoreSheet& sheet);
    [[nodiscard]] int height_at(int width) const;
    void place(const wxRect& box);

private:
    /// No entry is broken over two lines.
    [[nodiscard]] std::vector<Text> lines_at(int width) const;

    wxWindow* panel_;
    std::vector<Text> entries_;
    std::vector<Label*> labels_;
};

}  // namespace ohhell::ui
