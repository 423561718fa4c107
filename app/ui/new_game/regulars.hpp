#pragma once

#include <functional>
#include <string>
#include <vector>

#include <wx/button.h>
#include <wx/panel.h>

#include "app/ui/parts/label.hpp"
#include "db/store/players.hpp"

namespace ohhell::ui {

/// A button for each player who has played before and is not seated, in as many lines as that takes.
class Regulars : public wxPanel {
public:
    Regulars(wxWindow* parent, std::function<void(const Name&)> clicked);

    /// The most recent first. Hidden players are left out.
    void set_known(const std::vector<KnownPlayer>& known);
    void set_seated(std::vector<Name> seated);

private:
    struct Chip {
        Name name;
        wxButton* button = nullptr;
    };

    void arrange();

    std::function<void(const Name&)> clicked_;
    std::vector<Chip> chips_;
    std::vector<Name> seated_;
};

}  // namespace ohhell::ui
