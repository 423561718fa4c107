#pragma once

#include "app/present/round_heading.hpp"
#include "app/present/scorer.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/label.hpp"

namespace ohhell::ui {

/// How many cards, how the table has bid, and what is trump.
class RoundHeader : public Card {
public:
    RoundHeader(wxWindow* parent, Act act);

    void show(const RoundHeading& heading);

private:
    struct Column {
        Label* title;
        Label* detail;
    };
    struct ColumnWords {
        Column column;
        TitleAndDetail words;
        wxRect place;
    };

    [[nodiscard]] Column make_column(wxAlignment alignment);

    void show_trump();
    void arrange();

    Act act_;
    RoundHeading heading_;
    Column cards_;
    Column bids_;
    Column trump_;
    std::vector<FittedButton*> suits_;
    /// The trump, once it is known. A click on it brings back the suits to choose from.
    FittedButton* card_ = nullptr;
    bool is_choosing_again_ = false;
};

}  // namespace ohhell::ui
