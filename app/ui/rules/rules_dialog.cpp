#include "app/ui/rules/rules_dialog.hpp"

#include "app/present/words/rules_problem_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/platform/platform.hpp"
#include "db/store/rule_sets.hpp"
#include "model/rules/playable.hpp"
#include "model/rules/presets.hpp"
#include "model/text.hpp"

namespace ohhell::ui {

RulesDialog::RulesDialog(wxWindow* parent, Database& database, const Rules& rules, Purpose purpose,
                         int players)
    : FormDialog(parent, purpose == Purpose::one_game ? tr("Rules for this game") : tr("House rules")),
      database_(database),
      original_(rules),
      rules_(rules),
      saved_as_(purpose == Purpose::saved_set ? std::optional(rules.name) : std::nullopt),
      seated_players_(players >= limits::min_players ? players : 0),
      form_(new RulesForm(this, rules, [this] { check_form(); })),
      preview_(new RulesPreview(this, seated_players_ > 0 ? seated_players_ : usual_table(rules),
                                [this] { check_form(); })) {
    const double em = platform::text_pixels();
    form_->SetMinSize({wxRound(36 * em), wxRound(39 * em)});
    preview_->SetMinSize({wxRound(26 * em), 1});
    auto* both = new wxBoxSizer(wxHORIZONTAL);
    both->Add(form_, wxSizerFlags(36).Expand());
    both->AddSpacer(margin);
    both->Add(preview_, wxSizerFlags(26).Expand());
    body().Add(both, wxSizerFlags(1).Expand());
    if (purpose == Purpose::one_game) {
        also_save_ = make_check_box(this, tr("Also save them under this name"));
        finish(tr("Use these rules"), {also_save_});
    } else {
        finish(tr("Save"));
    }
    check_form();
    form_->focus_field("name");
}

std::vector<RulesProblem> RulesDialog::check_form() {
    auto [rules, problems] = form_->read();
    drop_stale_description(rules, original_);
    rules_ = rules;
    preview_->show(rules);
    std::optional<RulesProblem> preview_problem;
    // A bad name does not prevent checking that the rules can be played. Any other problem does.
    if (std::ranges::all_of(problems, [](const RulesProblem& problem) { return problem.key == "name"; })) {
        if (seated_players_ > 0) {
            if (const auto plan = playable_plan(rules, seated_players_); !plan)
                problems.push_back(plan.error());
        } else if (const auto problem = unplayable(rules)) {
            problems.push_back(*problem);
        }
        if (const auto plan = playable_plan(rules, preview_->players()); !plan)
            preview_problem = plan.error();
    }

    // If only the number of players in the preview cannot play these rules, say so but still allow saving.
    std::vector<RulesProblem> shown = problems;
    if (preview_problem) shown.push_back(*preview_problem);
    form_->show_problems(shown);
    show_problem("");
    return problems;
}

bool RulesDialog::accept() {
    if (const auto problems = check_form(); !problems.empty()) {
        form_->focus_field(problems.front().key);
        show_problem(rules_problem_kind_text(problems.front().kind));
        wxBell();
        return false;
    }
    if (!should_save()) return true;
    const bool keeps_its_name = saved_as_ && text::fold(*saved_as_) == text::fold(rules_.name);
    if (!keeps_its_name && is_rules_name_taken(database_, rules_.name)) {
        form_->focus_field("name");
        show_problem(tr("There are already rules called “{}”. Give these another name.", rules_.name));
        return false;
    }
    save_rule_set(database_, rules_, saved_as_);
    return true;
}

}  // namespace ohhell::ui
