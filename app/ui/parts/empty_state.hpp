#pragma once

#include <functional>
#include <string>

#include "app/ui/parts/card.hpp"

namespace ohhell::ui {

/// Stands in for a page with nothing on it: says what will appear there, and offers the next step.
class EmptyState : public Card {
public:
    EmptyState(wxWindow* parent, const std::string& title, const std::string& promise,
               const std::string& next_step, std::function<void()> take_it);
};

}  // namespace ohhell::ui
