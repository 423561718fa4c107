#pragma once

#include "app/ui/game/scorer.hpp"
#include "app/ui/page.hpp"
#include "app/ui/parts/background.hpp"
#include "app/ui/parts/headline.hpp"
#include "app/ui/parts/table.hpp"

namespace ohhell::ui {

/// A finished game: the winner and the final standings.
class EndView : public wxPanel {
public:
    /// `grown` is called when it needs to be placed again.
    EndView(wxWindow* parent, const Scorer& scorer, Shell& shell, const std::function<void(Command)>& run,
            std::function<void()> grown);

    /// Takes what it needs of `box`, from the top, and returns the rest.
    wxRect place(wxRect box, double scale);
    void show();

    [[nodiscard]] bool AcceptsFocus() const override { return false; }

private:
    [[nodiscard]] Text cell(std::size_t row, std::size_t column) const;

    void look_up_news();

    const Scorer& scorer_;
    std::function<void()> grown_;
    /// How the series stands, and a record broken.

    std::vector<std::string> news_;
    Card* news_card_;
    std::array<Label*, 2> news_lines_{};
    std::optional<Revision> news_of_;
    Background looking_up_;
    Headline* headline_;
    Table* standings_;
    /// Against the size of the names.
    double small_text_ = 1;
};

}  // namespace ohhell::ui
