#pragma once

#include <functional>
#include <memory>
#include <optional>
#include "app/present/ending.hpp"
#include "app/session/background_job.hpp"
#include "app/session/session.hpp"
#include "app/ui/parts/chart.hpp"
#include "app/ui/parts/drawn_card.hpp"

namespace ohhell::ui {

/// The ending of a game, or of the series that it decided, as cards in a window.
class EndView {
public:
    /// `changed` is called when it needs to be placed again.
    EndView(wxWindow& parent, Session& session, std::function<void()> changed);

    /// The game must be finished. The records that it broke are looked up in the background.
    void show(const SavedGame& saved);
    void hide();
    /// The podium and the standings go on the `left`, and all else on the `right`, if there is one.
    void place(wxRect left, const std::optional<wxRect>& right, double scale);

    [[nodiscard]] const Ending& ending() const { return shows_champion_ ? champion_.value() : game_; }
    /// The same, or null while its records are still being looked up.
    [[nodiscard]] const Ending* complete_ending() const {
        return shows_champion_ || !looking_up_.is_running() ? &ending() : nullptr;
    }
    /// The number of the game that a rematch would be in the series, if that goes on.
    [[nodiscard]] std::optional<int> next_game() const {
        return game_.series ? game_.series->next_game : std::nullopt;
    }
    /// For a button that calls turn_over(). It is empty if there is no champion to show.
    [[nodiscard]] std::string turning_label() const;
    /// Goes from the game's ending to that of its series, or back.
    void turn_over();

private:
    void fill_cards();
    void place_right(wxRect box);

    Session& session_;
    std::function<void()> changed_;
    Ending game_;
    std::optional<Ending> champion_;
    bool shows_champion_ = false;
    std::optional<Revision> revision_;
    /// The size of ordinary text.
    double em_ = 1;
    int list_columns_ = 1;
    DrawnCard* podium_;
    DrawnCard* places_;
    Chart* chart_;
    DrawnCard* awards_;
    DrawnCard* records_;
    DrawnCard* series_;
    BackgroundJob looking_up_;
};

}  // namespace ohhell::ui
