#pragma once

#include "app/ui/parts/card.hpp"
#include "app/ui/parts/label.hpp"
#include "model/cards/card.hpp"

namespace ohhell::ui {

struct ShownCard {
    PlayingCard card;
    std::string caption;
    /// A raised card is drawn higher, with an outline: it wins the trick, or may be played.
    bool raised = false;
};

/// A row of playing cards on green felt, each with a caption below it.
class CardRow : public Card {
public:
    explicit CardRow(wxWindow* parent);

    /// `hint` is shown when there are no cards.
    void show(std::vector<ShownCard> cards, const std::string& hint);

private:
    [[nodiscard]] wxRect rect_of_card(std::size_t index) const;
    void arrange();
    void paint(Canvas& canvas) override;

    struct Labels {
        Label* index;
        Label* suit;
        Label* caption;
    };
    std::vector<ShownCard> cards_;
    std::vector<Labels> labels_;
    Label* hint_;
};

}  // namespace ohhell::ui
