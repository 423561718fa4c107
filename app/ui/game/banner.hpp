#pragma once

#include "app/present/prompt.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/label.hpp"

namespace ohhell::ui {

/// Says whose turn it is, large enough for the far end of the table.
class Banner : public Card {
public:
    explicit Banner(wxWindow* parent);

    void show(const Prompt& prompt);

private:
    void arrange();

    Label* headline_;
    Label* detail_;
    Text headline_text_;
    Text detail_text_;
};

}  // namespace ohhell::ui
