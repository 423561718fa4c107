#include "app/ui/rules/rules_summary.hpp"

#include "app/present/words/rules_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/theme.hpp"
#include "model/rules/presets.hpp"

namespace ohhell::ui {

RulesSummary::RulesSummary(wxWindow* parent) : wxPanel(parent), note_(new Paragraph(this)) {
    set_ground(*this, ColourRole::paper);
    auto* grid = make_field_grid();
    // Every rule set has the same topics, so any of them can supply the captions.
    for (const RulesTopic& topic :
         describe(default_preset().rules, default_preset().rules.table.fewest_players)) {
        grid->Add(make_caption(this, {bold(topic.title)}));
        grid->Add(topics_.emplace_back(new Paragraph(this)), wxSizerFlags().Expand());
    }
    auto* all = new wxBoxSizer(wxVERTICAL);
    all->Add(grid, wxSizerFlags().Expand());
    all->Add(note_, wxSizerFlags().Expand().Border(wxTOP, gap));
    SetSizer(all);
}

void RulesSummary::show(const Rules& rules, int players) {
    note_->show({plain(tr_preset(rules.note), ColourRole::muted)});
    const std::vector<RulesTopic> topics = describe(rules, players);
    for (std::size_t i = 0; i < topics.size(); ++i) topics_.at(i)->show({plain(topics[i].sentences)});
}

}  // namespace ohhell::ui
