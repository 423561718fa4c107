#include "app/ui/rules/rules_dialog.hpp"

#include "app/present/words/rules_problem_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/platform/platform.hpp"
#include "db/store/rule_sets.hpp"
#include "model/rules/playable.hpp"
#include "model/rules/presets.hpp"
#include "model/text.hpp"

namespace ohhell::ui {

RulesDialog::RulesDialog(wxWindow* parent, Database& history, const Rules& rules, Purpose purpose,
                         int players)
    : FormDialog(parent, purpose == Purpose::one_game ? tr("Rules for this game") : tr("House rules")),
      history_(history),
      rules_(rules),
      saved_as_(purpose == Purpose::saved_set ? std::optional(rules.name) : std::nullopt),
      seated_(players >= limits::min_players ? players : 0),
      form_(new RulesForm(this, rules, [this] { review(); })),
      preview_(new RulesPreview(this, seated_ > 0 ? seated_ : usual_table(rules), [this] { review(); })) {
    const double em = platform::text_pixels();
    form_->SetMinSize({wxRound(36 * em), wxRound(30 * em)});
    preview_->SetMinSize({wxRound(26 * em), 1});
    auto* both = new wxBoxSizer(wxHORIZONTAL);
    both->Add(form_, wxSizerFlags(36).Expand());
    both->AddSpacer(margin);
    both->Add(preview_, wxSizerFlags(26).Expand());
    body().Add(both, wxSizerFlags(1).Expand());
    if (purpose == Purpose::one_game) {
        keep_ = make_check_box(this, tr("Also save them under this name"));
        finish(tr("Use these rules"), {keep_});
    } else {
        finish(tr("Save"));
    }
    review();
    form_->go_to({"name", NameProblem{}});
}

std::vector<RulesProblem> RulesDialog::review() {
    auto [rules, problems] = form_->read();
    rules_ = rules;
    preview_->show(rules);
    const bool readable =
        std::ranges::all_of(problems, [](const RulesProblem& problem) { return problem.key == "name"; });
    if (readable && seated_ > 0) {
        if (const auto plan = playable_plan(rules, seated_); !plan) problems.push_back(plan.error());
    } else if (const auto problem = readable ? unplayable(rules) : std::nullopt) {
        problems.push_back(*problem);
    }

    // Rules that some table can play may be saved, though the table in the preview could not.
    std::vector<RulesProblem> shown = problems;
    if (const auto plan = playable_plan(rules, preview_->players()); readable && !plan)
        shown.push_back(plan.error());
    form_->mark(shown);
    show_problem("");
    return problems;
}

bool RulesDialog::accept() {
    if (const auto problems = review(); !problems.empty()) {
        form_->go_to(problems.front());
        show_problem(rules_problem_kind_text(problems.front().kind));
        wxBell();
        return false;
    }
    if (!saves()) return true;
    const bool own_name = saved_as_ && text::fold(*saved_as_) == text::fold(rules_.name);
    if (!own_name && is_rules_name_taken(history_, rules_.name)) {
        form_->go_to({"name", NameProblem{}});
        show_problem(tr("There are already rules called “{}”. Give these another name.", rules_.name));
        return false;
    }
    save_rule_set(history_, rules_, saved_as_);
    return true;
}

}  // namespace ohhell::ui
