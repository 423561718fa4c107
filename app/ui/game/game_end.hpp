#pragma once

#include <functional>
#include <string>
#include <vector>
#include "app/present/scorer.hpp"
#include "app/ui/game/end_view.hpp"
#include "app/ui/page.hpp"
#include "app/ui/parts/headline.hpp"

namespace ohhell::ui {

/// What the Game page shows once the game is over: its ending, and the buttons for what can be done next.
class GameEnd {
public:
    /// `changed` is called when it needs to be placed again.
    GameEnd(Page& page, Session& session, const std::function<void()>& changed);

    void show(const Scorer& scorer);
    void hide();

    /// The width that the buttons would like, with text of this size.
    [[nodiscard]] int width_of_buttons(double pixels) const;
    void place_buttons(wxRect row, double pixels);
    /// It leaves the `right` free while it shows_sheet().
    void place(wxRect left, const wxRect& right, double scale);

    /// Whether the user has asked for the score sheet in place of the chart and the awards.
    [[nodiscard]] bool shows_sheet() const { return shows_sheet_; }
    [[nodiscard]] const Ending* complete_ending() const { return view_.complete_ending(); }

private:
    struct Button {
        FittedButton* control = nullptr;
        /// It gives nothing while the button is not wanted.
        std::function<std::string()> label;
        Look look = Look::ordinary;

        [[nodiscard]] Text text() const;
        [[nodiscard]] int width(double pixels) const;
    };

    void add_button(std::function<std::string()> label, std::function<void()> pressed,
                    Look look = Look::ordinary);
    void add_button(Command command);

    Page& page_;
    /// Says why an entry was refused, or could not be saved.
    Headline* trouble_;
    EndView view_;
    std::vector<Button> buttons_;
    bool shows_sheet_ = false;
};

}  // namespace ohhell::ui
