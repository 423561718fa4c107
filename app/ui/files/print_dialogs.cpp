#include "app/ui/files/print_dialogs.hpp"

#include "app/draw/pdf.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/rules_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/session/game_setup.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/file_dialogs.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/platform/printing.hpp"
#include "db/store/available_rules.hpp"
#include "db/store/game_list.hpp"
#include "model/text.hpp"

namespace ohhell::ui {
namespace {

void print_or_show_error(wxWindow* parent, const std::string& title, const Printout& printout) {
    if (const auto printed = platform::print(*parent, title, printout); !printed)
        show_error(parent, {tr("It could not be printed"), printed.error()});
}

class BlankSheetDialog : public FormDialog {
public:
    BlankSheetDialog(Page& page, Shell& shell)
        : FormDialog(&page, tr("Blank sheet")),
          shell_(shell),
          shelf_(own_rules_first(shell.history())),
          players_(make_text_field(this, tr("Players"), 40)) {
        if (const Rules in_view = page.rules_in_view();
            std::ranges::count(shelf_, in_view, &Preset::rules) == 0)
            shelf_.push_back({"", PresetGroup::own, in_view});
        rules_ = make_choice(this, tr("Rules"), titles_of(shelf_));
        rules_->SetSelection(static_cast<int>(
            std::ranges::find(shelf_, page.rules_in_view(), &Preset::rules) - shelf_.begin()));
        paper_.emplace(make_paper_choice(this));
        const auto newest = list_games(shell.history(), {}, {.most = 1});
        const SavedGame* saved = page.game_in_view();
        players_->ChangeValue(to_wx(saved != nullptr ? joined(names_of(saved->game()), ", ")
                                    : newest.empty() ? ""
                                                     : players_text(newest.front())));
        players_->SetHint(to_wx(tr("Ann, Ben, Cy")));
        auto* grid = make_field_grid();
        for (wxWindow* field : std::array<wxWindow*, 3>{players_, rules_, paper_->control()})
            add_field(*grid, field);
        body().Add(new Paragraph(this, {plain(tr("Hand sizes and dealers are filled in. Name the players "
                                                 "clockwise; the last deals first."))}),
                   wxSizerFlags().Expand().Border(wxBOTTOM, margin));
        body().Add(grid, wxSizerFlags().Expand());
        finish(tr("Print…"),
               {make_button(this, tr("Save as PDF…"), [this] { try_to([this] { return save(); }); })});
    }

private:
    /// If there can be no such game, this says why and returns an empty printout.
    Printout printout() {
        std::vector<Name> names;
        for (const std::string& typed : text::split(from_wx(players_->GetValue()), ',')) {
            const auto name = Name::parse(typed);
            if (!name) {
                show_problem(message_for(name.error(), count_of(names) + 1).text());
                return {};
            }
            names.push_back(*name);
        }
        const Rules& rules = shelf_.at(chosen_in(*rules_)).rules;
        const auto game = unplayed_game({rules, {names, participant_at(names.size() - 1)}});
        show_problem(game ? "" : message_for(game.error(), {}).text());
        return game ? blank_printout(*game, shell_.settings().game_name) : Printout();
    }

    bool save() {
        const Printout sheet = printout();
        const auto file =
            sheet ? ask_file_to_save(this, tr("Blank sheet"), tr("Blank sheet"), {"PDF", {".pdf"}})
                  : std::nullopt;
        if (!file) return false;
        shell_.history().refuse_as_target(*file);
        write_pdf(*file, paper_->value(), sheet);
        return true;
    }

    bool accept() override {
        const Printout sheet = printout();
        if (sheet) print_or_show_error(this, tr("Blank sheet"), sheet);
        return static_cast<bool>(sheet);
    }

    Shell& shell_;
    std::vector<Preset> shelf_;
    wxTextCtrl* players_;
    wxChoice* rules_;
    /// Made after the list of rules, so that Tab reaches it after that.
    std::optional<ValueChoice<Paper>> paper_;
};

}  // namespace

ValueChoice<Paper> make_paper_choice(wxWindow* parent) {
    ValueChoice<Paper> paper(parent, tr("Paper"), {{Paper::a4, "A4"}, {Paper::letter, "Letter"}});
    paper.select(usual_paper());
    return paper;
}

void print_game(wxWindow* parent, Shell& shell, const SavedGame& saved) {
    print_or_show_error(parent, shell.settings().game_name, game_printout(saved, shell.settings().game_name));
}

void ask_for_blank_sheet(Page& page, Shell& shell) {
    BlankSheetDialog(page, shell).run();
}

}  // namespace ohhell::ui
