#include "app/ui/new_game/regulars.hpp"

#include <algorithm>
#include <utility>

#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/text.hpp"

namespace ohhell::ui {

Regulars::Regulars(wxWindow* parent, std::function<void(const Name&)> clicked)
    : wxPanel(parent), clicked_(std::move(clicked)) {
    set_ground(*this, ColourRole::paper);
    SetMinSize({1, 1});
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
}

void Regulars::set_known(const std::vector<KnownPlayer>& known) {
    constexpr std::size_t most_offered = 20;
    DestroyChildren();
    chips_.clear();
    for (const KnownPlayer& player : known) {
        if (player.hidden || chips_.size() == most_offered) continue;
        const Text label{bold("+ " + player.name.text(), text_colour_of(player.colour))};
        wxButton* button =
            make_button(this, words_of(label), [this, name = player.name] { clicked_(name); }, Look::chip);
        const auto restyle = [button, label] { platform::set_text(*button, label, platform::text_pixels()); };
        restyle();
        on_theme_change(*button, restyle);
        const double em = platform::text_pixels();
        button->SetMinSize({size_of(label, em).x + wxRound(2 * em), button->GetMinSize().y});
        chips_.push_back({player.name, button});
    }
    arrange();
}

void Regulars::set_seated(std::vector<Name> seated) {
    seated_ = std::move(seated);
    arrange();
}

void Regulars::arrange() {
    const int between = gap / 2;
    wxPoint next;
    int height = 1;
    for (const Chip& chip : chips_) {
        chip.button->Show(count_of(seated_) < limits::max_players &&
                          std::ranges::count(seated_, chip.name) == 0);
        if (!chip.button->IsShown()) continue;
        const wxSize size = chip.button->GetMinSize();
        if (next.x > 0 && next.x + size.x > GetClientSize().x) next = {0, height + between};
        chip.button->SetSize({next, size});
        next.x += size.x + between;
        height = next.y + size.y;
    }
    if (height == GetMinSize().y) return;
    SetMinSize({1, height});
    CallAfter([this] { lay_out_around(*this); });
}

}  // namespace ohhell::ui
