#pragma once

#include <optional>
#include <string>
#include <vector>

#include <wx/button.h>
#include <wx/panel.h>

#include "app/present/standings.hpp"
#include "app/ui/parts/fields.hpp"

namespace ohhell::ui {

/// Picks one of a game's players, from buttons with their coloured names. The arrow keys pick too.
class PlayerPicker : public wxPanel {
public:
    /// Badges alone take one row. They are for a form that also shows whose they are.
    enum class Labels : bool { names, badges };

    /// `most_width` is in multiples of the size of the text.
    PlayerPicker(wxWindow* parent, const std::string& name, const Standings& standings,
                 const std::vector<Participant>& offered, Changed changed, int most_width = 42,
                 Labels labels = Labels::names);

    [[nodiscard]] std::optional<Participant> chosen() const { return chosen_; }
    /// Does not call `changed`.
    void choose(std::optional<Participant> who);
    /// Gives the focus to the chosen player's button.
    void SetFocus() override;

private:
    struct Chip {
        Participant who{};
        Text name;
        wxButton* button = nullptr;
    };

    void pick(const Chip& chip);
    void on_key(wxKeyEvent& key);

    Changed changed_;
    std::vector<Chip> chips_;
    std::optional<Participant> chosen_;
};

}  // namespace ohhell::ui
