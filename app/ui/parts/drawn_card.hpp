#pragma once

#include <functional>
#include <string>
#include "app/ui/parts/card.hpp"

namespace ohhell::ui {

/// A card with a drawing on it, such as those that also go into pictures and printouts.
class DrawnCard : public Card {
public:
    using Draw = std::function<void(Canvas&, const Area&)>;
    using Card::Card;

    /// `words` are all that the drawing says, for a screen reader.
    void show(const std::string& words, Draw draw);

private:
    void paint(Canvas& canvas) override;

    Draw draw_;
};

}  // namespace ohhell::ui
