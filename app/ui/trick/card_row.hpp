#pragma once

#include "app/ui/parts/card.hpp"
#include "app/ui/parts/label.hpp"
#include "model/cards/card.hpp"

namespace ohhell::ui {

struct ShownCard {
    PlayingCard card;
    std::string caption;
    /// It stands out from the others.
    bool raised = false;
};

/// Playing cards laid on the felt, each over its caption.
class CardRow : public Card {
public:
    explicit CardRow(wxWindow* parent);

    /// `otherwise` shows while there are none.
    void show(std::vector<ShownCard> cards, const std::string& otherwise);

private:
    [[nodiscard]] wxRect place_of(std::size_t index) const;
    void arrange();
    void paint(Canvas& canvas) override;

    struct Labels {
        Label* index;
        Label* suit;
        Label* caption;
    };
    std::vector<ShownCard> cards_;
    std::vector<Labels> labels_;
    Label* empty_;
};

}  // namespace ohhell::ui
