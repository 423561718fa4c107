#include "app/ui/help/guide_dialog.hpp"

#include "app/present/words/guide_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/help/keys_dialog.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/headline.hpp"
#include "app/ui/platform/platform.hpp"
#include "model/rules/playable.hpp"

namespace ohhell::ui {
namespace {

class GuideDialog : public FormDialog {
public:
    GuideDialog(wxWindow* parent, const std::string& game_name, const Rules& rules, int players)
        : FormDialog(parent, game_name) {
        auto* headline = new Headline(this);
        headline->show(tr("How to play {}", game_name),
                       tr("{}, for {} players", tr_preset(rules.name), players));
        auto* scroller = make_scroller(this, ColourRole::page);
        scroller->SetMinSize({wxRound(54 * platform::text_pixels()), wxRound(28 * platform::text_pixels())});
        auto* grid = make_field_grid();
        for (const RulesTopic& topic : guide(rules, players)) {
            grid->Add(make_caption(scroller, {bold(topic.title)}));
            grid->Add(new Paragraph(scroller, {plain(topic.sentences)}), wxSizerFlags().Expand());
        }
        scroller->GetSizer()->Add(grid, wxSizerFlags().Expand().Border(wxRIGHT, gap));
        body().Add(headline, wxSizerFlags().Expand().Border(wxBOTTOM, margin));
        body().Add(scroller, wxSizerFlags(1).Expand());
        finish("", {make_button(this, tr("Keys"), [this, rules] { show_keys(this, rules); })});
    }
};

}  // namespace

void show_guide(Page& page, const std::string& game_name) {
    const Rules rules = page.rules_in_view();
    const SavedGame* saved = page.game_in_view();
    GuideDialog(&page, game_name, rules,
                saved != nullptr ? count_of(saved->game().seats) : usual_table(rules))
        .run();
}

}  // namespace ohhell::ui
