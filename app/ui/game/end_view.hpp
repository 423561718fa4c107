#pragma once

#include "app/ui/game/scorer.hpp"
#include "app/ui/page.hpp"
#include "app/ui/parts/headline.hpp"
#include "app/ui/parts/table.hpp"

namespace ohhell::ui {

/// A finished game: the winner and the final standings.
class EndView : public wxPanel {
public:
    EndView(wxWindow* parent, const Scorer& scorer, Shell& shell, std::function<void()> ask_bonus);

    /// Takes what it needs of `box`, from the top, and returns the rest.
    wxRect place(wxRect box, double scale);
    void show();

    [[nodiscard]] bool AcceptsFocus() const override { return false; }

private:
    [[nodiscard]] Text cell(std::size_t row, std::size_t column) const;

    const Scorer& scorer_;
    Headline* headline_;
    Table* standings_;
    /// Against the size of the names.
    double small_text_ = 1;
};

}  // namespace ohhell::ui
