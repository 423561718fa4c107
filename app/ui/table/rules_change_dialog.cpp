#include "app/ui/table/rules_change_dialog.hpp"

#include <wx/utils.h>

#include "app/present/move_preview.hpp"
#include "app/present/standings.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/new_game/rules_picker.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/table.hpp"
#include "app/ui/platform/text.hpp"
#include "db/system/clock.hpp"
#include "model/game/referee.hpp"

namespace ohhell::ui {
namespace {

class RulesChangeDialog : public FormDialog {
public:
    RulesChangeDialog(wxWindow* parent, Database& history, LiveGame& live)
        : FormDialog(parent, tr("Change the rules")),
          live_(live),
          game_(live.game()),
          seen_(live.saved().revision),
          before_(standings_of(live.saved())),
          after_(before_),
          picker_(new RulesPicker(this, history, [this] { review(); })),
          totals_(new Table(this, tr("Totals"), Table::Kind::sheet,
                            [this](std::size_t row, std::size_t column) { return cell(row, column); })),
          outcome_(new Paragraph(this)) {
        const double em = platform::text_pixels();
        picker_->set_players(count_of(game_.seats));
        picker_->start_from(game_.rules);
        picker_->SetMinSize({wxRound(36 * em), wxRound(28 * em)});
        const int figure = wxRound(6.5 * em);
        const int badge_width = wxRound(2.1 * em) + gap;
        const int name = wxRound(14 * em) - badge_width;
        const double row_height = (game_.players.size() > 8 ? 1.6 : 2.3) * em;
        names_ = fit_names(table_names(game_.players, live.saved().short_names),
                           {.width = 1.0 * (name - gap),
                            .one_line_size = em,
                            .two_line_size = 0.36 * row_height,
                            .least_size = 0.7 * em});
        totals_->set_shape({.columns = {{{}, badge_width, wxALIGN_CENTRE_HORIZONTAL},
                                        {{bold(tr("Totals"))}, name},
                                        {{bold(tr("Before"))}, figure, wxALIGN_RIGHT},
                                        {{bold(tr("After"))}, figure, wxALIGN_RIGHT}},
                            .pixels = em,
                            .row_height = wxRound(row_height),
                            .padding = gap / 2});
        totals_->SetMinSize({badge_width + name + 2 * figure + gap, 1});

        auto* right = new wxBoxSizer(wxVERTICAL);
        right->Add(totals_, wxSizerFlags(1).Expand());
        right->Add(outcome_, wxSizerFlags().Expand().Border(wxTOP, gap));
        auto* both = new wxBoxSizer(wxHORIZONTAL);
        both->Add(picker_, wxSizerFlags(1).Expand());
        both->Add(right, wxSizerFlags().Expand().Border(wxLEFT, margin));
        body().Add(both, wxSizerFlags(1).Expand());
        finish(tr("Use these rules"));
        review();
    }

private:
    [[nodiscard]] Text cell(std::size_t row, std::size_t column) const {
        if (row >= after_.lines.size()) return {};
        const StandingLine& after = after_.lines[row];
        const StandingLine& before = before_.of(after.who);
        if (column == 0) return {badge(before.name.initials, before.fill, 0.8)};
        if (column == 1 && names_.are_initials) return {};
        if (column == 1)
            return {bold(names_.texts.at(index_of(after.who)), before.colour,
                         names_.size / platform::text_pixels())};
        const StandingLine& line = column == 2 ? before : after;
        const bool has_changed = line.points != before.points || line.rank != before.rank;
        return {plain(line.place + "  ", ColourRole::muted, 0.8),
                Run{.text = line.total, .bold = has_changed}};
    }

    void review() {
        const auto step = referee(game_, ChangeRules{picker_->rules()});
        after_ = step ? standings_of(game_after(game_, *step)) : before_;
        totals_->set_rows(after_.lines.size());
        if (step) {
            outcome_->show({plain(
                joined({tr("The whole game is scored by the new rules. Undo brings the old ones back."),
                        consequence_text(game_, *step, std::nullopt, now())},
                       " "),
                ColourRole::muted)});
        } else {
            outcome_->show({bold(message_for(step.error(), game_.players).text(), ColourRole::missed)});
        }
    }

    bool accept() override {
        if (live_.play(ChangeRules{picker_->rules()}, live_.past_new_entries(seen_))) return true;
        wxBell();  // review() has already said why
        return false;
    }

    LiveGame& live_;
    /// The game as it was when the form opened.
    Game game_;
    Revision seen_;
    Standings before_;
    Standings after_;
    /// In the order of the game's participants.
    FittedNames names_;
    RulesPicker* picker_;
    Table* totals_;
    Paragraph* outcome_;
};

}  // namespace

void ask_to_change_rules(wxWindow* parent, Database& history, LiveGame& live) {
    RulesChangeDialog(parent, history, live).run();
}

}  // namespace ohhell::ui
