#pragma once

#include <functional>
#include <vector>

#include "app/present/standings.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/label.hpp"

namespace ohhell::ui {

/// Under the hands of a round that is being corrected: how one of them scored, and a field for each call.
class HandDetails : public Card {
public:
    /// `changed` is called when the user changes a call.
    HandDetails(wxWindow* parent, const Rules& rules, const Changed& changed);

    /// `hand` is null for somebody who sat out.
    void show_calls(const Hand* hand);
    void explain(const StandingLine& player, const std::string& how_scored);
    /// As the fields have them.
    [[nodiscard]] NamedNumbers calls() const;

private:
    /// A call has either a box to tick or a list of its values.
    struct CallField {
        CallRule call;
        wxCheckBox* box = nullptr;
        wxChoice* list = nullptr;
    };

    Paragraph* explanation_;
    std::vector<CallField> fields_;
};

}  // namespace ohhell::ui
