#pragma once

#include <optional>
#include <vector>

#include "app/session/game_setup.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/label.hpp"
#include "db/store/series.hpp"

namespace ohhell::ui {

/// Whether the next game is on its own, goes on with a series, or begins one.
class SeriesPicker : public Card {
public:
    SeriesPicker(wxWindow* parent, Database& history);

    /// Lists the series that still have games to play.
    void reload();
    /// Chooses this series, or none, unless the user has made a choice.
    void suggest(std::optional<SeriesId> series);
    /// Puts the choice into `setup`. If a field is wrong, it gets the focus and this returns false.
    [[nodiscard]] bool fill_in(GameSetup& setup);

private:
    [[nodiscard]] bool begins_series() const { return chosen_in(*which_) == open_.size() + 1; }
    [[nodiscard]] std::optional<SeriesId> chosen() const;
    void choose(std::optional<SeriesId> series);
    void show_fields();
    /// Says what is wrong with the new series, and returns the field that it is in. Null if nothing is.
    wxWindow* review();

    Database& history_;
    std::vector<SeriesId> open_;
    bool user_has_chosen_ = false;
    wxChoice* which_;
    /// These are made when a new series is first chosen.
    wxSizer* fields_ = nullptr;
    wxTextCtrl* name_ = nullptr;
    wxTextCtrl* length_ = nullptr;
    wxChoice* by_ = nullptr;
    Paragraph* problem_ = nullptr;
    Series new_series_;
};

}  // namespace ohhell::ui
