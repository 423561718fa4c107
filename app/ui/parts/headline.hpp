#pragma once

#include <string>
#include <vector>

#include "app/ui/parts/card.hpp"
#include "app/ui/parts/label.hpp"

namespace ohhell::ui {

/// The green band that says what a page is about, with room at its right for buttons.
class Headline : public Card {
public:
    explicit Headline(wxWindow* parent);

    void show(const std::string& title, const std::string& detail);
    /// Puts a button to the right of those added before. The headline must be its parent.
    void add(wxWindow* button) { buttons_.insert(buttons_.begin(), button); }

private:
    void arrange();

    Text title_text_;
    Text detail_text_;
    Label* title_;
    Label* detail_;
    /// From right to left.
    std::vector<wxWindow*> buttons_;
};

}  // namespace ohhell::ui
