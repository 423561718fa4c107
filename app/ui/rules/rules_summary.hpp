#pragma once

#include <wx/panel.h>

#include "app/ui/parts/label.hpp"
#include "model/rules/rules.hpp"

namespace ohhell::ui {

/// A rule set in plain sentences, topic by topic. Its background is ColourRole::paper.
class RulesSummary : public wxPanel {
public:
    explicit RulesSummary(wxWindow* parent);

    void show(const Rules& rules, int players);
    [[nodiscard]] bool AcceptsFocus() const override { return false; }

private:
    Paragraph* note_;
    std::vector<Paragraph*> topics_;
};

}  // namespace ohhell::ui
