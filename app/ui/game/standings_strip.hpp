#pragma once

#include "app/present/standings.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/label.hpp"

namespace ohhell::ui {

/// Who is ahead, and by how much: as many of the first places as fit.
class StandingsStrip : public Card {
public:
    explicit StandingsStrip(wxWindow* parent);

    void show(const Standings& standings);

private:
    void arrange();

    struct Place {
        Label* name;
        Label* behind;
    };
    std::vector<Place> places_;
};

}  // namespace ohhell::ui
