#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/ui/parts/card.hpp"

namespace ohhell::ui {

/// Stands in for a page with nothing on it: says what will appear there, and offers the next step.
class EmptyState : public Card {
public:
    struct NextStep {
        std::string label;
        std::function<void()> take;
    };

    EmptyState(wxWindow* parent, const std::string& title, const std::string& explanation,
               const std::vector<NextStep>& steps);
};

}  // namespace ohhell::ui
