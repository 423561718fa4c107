#pragma once

#include "app/present/scorer.hpp"
#include "app/present/standings.hpp"
#include "app/session/background_job.hpp"
#include "app/session/session.hpp"
#include "app/ui/parts/headline.hpp"
#include "app/ui/parts/table.hpp"

namespace ohhell::ui {

/// A finished game: the winner and the final standings.
class EndView : public wxPanel {
public:
    /// The scorer and the standings must outlive this. `grown` is called when it needs to be placed again.
    EndView(wxWindow* parent, Session& session, const Scorer& scorer, const Standings& standings,
            std::function<void()> grown);

    /// The buttons go on this.
    [[nodiscard]] Headline& headline() const { return *headline_; }

    /// Takes what it needs of `box`, from the top, and returns the rest.
    wxRect place(wxRect box, double scale);
    void show();

    [[nodiscard]] bool AcceptsFocus() const override { return false; }

private:
    [[nodiscard]] Text cell(std::size_t row, std::size_t column) const;

    void look_up_news();

    const Scorer& scorer_;
    const Standings& standings_;
    std::function<void()> grown_;
    /// How the series stands, and a record broken.
    std::vector<std::string> news_;
    Card* news_card_;
    std::array<Label*, 2> news_lines_{};
    /// The revision of the game that the news was last looked up for.
    std::optional<Revision> news_of_;
    const Database& history_;
    BackgroundJob looking_up_;
    Headline* headline_;
    Table* table_;
    /// The size of the small text, as a multiple of that of the names.
    double small_text_ = 1;
};

}  // namespace ohhell::ui
