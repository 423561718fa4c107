#pragma once

#include <string>

#include <wx/timer.h>

#include "app/ui/parts/card.hpp"
#include "app/ui/parts/label.hpp"

namespace ohhell::ui {

/// A line that lies over the bottom right corner of its parent for a few seconds.
class Notice : public Card {
public:
    explicit Notice(wxWindow* parent);

    void show(const std::string& words);

private:
    void paint(Canvas& canvas) override;

    Label* words_;
    wxTimer timer_;
};

}  // namespace ohhell::ui
