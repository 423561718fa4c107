#include "app/ui/history/paper_games_dialog.hpp"

#include <wx/utils.h>

#include "app/present/words/game_words.hpp"
#include "app/present/words/rules_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/history/date_field.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/table.hpp"
#include "app/ui/platform/platform.hpp"
#include "db/store/available_rules.hpp"
#include "db/store/game_list.hpp"
#include "db/system/clock.hpp"
#include "model/game/transcript.hpp"
#include "model/text.hpp"

namespace ohhell::ui {
namespace {

class PaperGamesDialog : public FormDialog {
public:
    PaperGamesDialog(wxWindow* parent, Session& session)
        : FormDialog(parent, tr("Add paper games")),
          session_(session),
          shelf_(own_rules_first(session.history())),
          players_(make_text_field(this, tr("Players"), 40, [this] { seat(); })),
          rules_(make_choice(this, tr("Rules"), titles_of(shelf_))),
          date_(this, tr("Date"), std::nullopt) {
        const double em = platform::text_pixels();
        players_->SetHint(to_wx(tr("Ann, Ben, Cy")));
        auto* top = make_field_grid();
        add_field(*top, players_);
        add_field(*top, rules_);
        row_->Add(column_for(date_.control(), make_caption(this, {plain(tr("Date"), ColourRole::muted)})),
                  wxSizerFlags().Expand());
        for (int i = 0; i < limits::max_players; ++i) {
            auto* name = new Label(this, wxALIGN_LEFT);
            name->SetMinSize({1, size_of({bold("A\nA")}, 0.9 * em).y});
            totals_.push_back({name, make_text_field(this, tr("Total {}", i + 1), 3)});
            row_->Add(column_for(totals_.back().field, name), wxSizerFlags(1).Border(wxLEFT, gap / 2));
        }
        list_ = new Table(this, tr("Games added"), Table::Kind::headless,
                          [this](std::size_t row, std::size_t column) {
                              const Added& game = added_.at(added_.size() - 1 - row);
                              return Text{column == 0   ? plain(game.date)
                                          : column == 1 ? bold(game.verdict)
                                                        : plain(game.totals)};
                          });
        list_->set_shape({.columns = {{{}, wxRound(9 * em)}, {{}, wxRound(16 * em)}, {{}, wxRound(32 * em)}},
                          .pixels = em,
                          .row_height = wxRound(1.9 * em),
                          .padding = gap});
        list_->SetMinSize({wxRound(58 * em), wxRound(11 * em)});
        body().Add(top, wxSizerFlags().Expand());
        body().Add(new Paragraph(this, {plain(tr("Enter goes to the next field, and after the last adds the "
                                                 "game. Leave a total empty for somebody who did not play."),
                                              ColourRole::muted)}),
                   wxSizerFlags().Expand().Border(wxTOP | wxBOTTOM, gap));
        body().Add(row_, wxSizerFlags().Expand().Border(wxBOTTOM, gap));
        body().Add(list_, wxSizerFlags(1).Expand());
        take_back_ = make_button(this, "↶ " + tr("Remove the last game"),
                                 [this] { try_to([this] { return take_back(); }); });
        take_back_->Disable();
        finish("",
               {make_button(
                    this, tr("Add the game"), [this] { try_to([this] { return add(); }); }, Look::primary),
                take_back_});
        Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& key) {
            key.Skip((key.GetKeyCode() != WXK_RETURN && key.GetKeyCode() != WXK_NUMPAD_ENTER) || !go_on());
        });
        Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { seat(); });

        const auto newest = list_games(session.history(), {}, {.most = 1});
        players_->SetValue(to_wx(newest.empty() ? "" : players_text(newest.front())));
        (newest.empty() ? players_ : date_.control())->SetFocus();
    }

private:
    struct TotalField {
        Label* name;
        wxTextCtrl* field;
    };
    struct Added {
        GameId id{};
        std::string date;
        std::string verdict;
        std::string totals;
    };

    static wxSizer* column_for(wxWindow* field, wxWindow* caption) {
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->AddStretchSpacer();
        column->Add(caption, wxSizerFlags().Expand().Border(wxBOTTOM, 2));
        column->Add(field, wxSizerFlags().Expand());
        return column;
    }

    [[nodiscard]] std::vector<std::string> names() const {
        std::vector<std::string> typed = text::split(from_wx(players_->GetValue()), ',');
        std::erase_if(typed, [](const std::string& name) { return text::tidy(name).empty(); });
        return typed;
    }

    void seat() {
        const std::vector<std::string> typed = names();
        for (std::size_t i = 0; i < totals_.size(); ++i) row_->Show(i + 1, i < typed.size());
        Layout();
        std::vector<Player> players;
        for (std::size_t i = 0; i < std::min(typed.size(), totals_.size()); ++i)
            players.push_back({Name::parse(typed[i]).value_or(Name::parse("?").value())});
        const double em = platform::text_pixels();
        const FittedNames headings =
            fit_names(table_names(players), {.width = 1.0 * totals_.front().field->GetSize().x,
                                             .one_line_size = em,
                                             .two_line_size = 0.9 * em,
                                             .least_size = 0.7 * em});
        for (std::size_t i = 0; i < players.size(); ++i) {
            totals_[i].name->show({bold(headings.texts[i])}, totals_[i].name->GetRect(), headings.size);
            name_control(*totals_[i].field, tr("{}’s total", text::tidy(typed[i])));
        }
    }

    /// Returns whether Enter had a meaning where the focus is.
    bool go_on() {
        std::vector<wxTextCtrl*> fields{players_, date_.control()};
        for (const TotalField& total : totals_) {
            if (total.field->IsShown()) fields.push_back(total.field);
        }
        const auto here = std::ranges::find(fields, FindFocus());
        if (here == fields.end()) return false;
        here + 1 == fields.end() ? try_to([this] { return add(); }) : go_to(**(here + 1));
        return true;
    }

    static void go_to(wxTextCtrl& field) {
        field.SetFocus();
        field.SelectAll();
    }

    bool refuse(const std::string& reason, wxTextCtrl& field) {
        show_problem(reason);
        go_to(field);
        wxBell();
        return false;
    }

    // These two return false, which keeps the form open.

    bool add() {
        const auto date = date_.read();
        if (!date) return refuse(date.error(), *date_.control());
        const std::vector<std::string> typed = names();
        if (typed.size() > totals_.size())
            return refuse(message_for(refusal::TableSize{count_of(typed)}, {}).text(), *players_);
        std::vector<Player> players;
        std::vector<std::string> said;
        for (std::size_t i = 0; i < typed.size(); ++i) {
            wxTextCtrl& field = *totals_[i].field;
            if (text::tidy(from_wx(field.GetValue())).empty()) continue;
            const auto name = Name::parse(typed[i]);
            if (!name) return refuse(message_for(name.error(), static_cast<int>(i) + 1).text(), *players_);
            const auto total = text::whole_number(from_wx(field.GetValue()));
            if (!total) return refuse(tr("{}: type a whole number.", from_wx(field.GetName())), field);
            players.push_back({known_as(session_.history(), *name), *total});
            said.push_back(players.back().name.text() + ' ' + points_text(*total));
        }
        const auto step = transcribe_totals(players);
        if (!step)
            return refuse(message_for(step.error(), players).text(),
                          typed.size() < 2 ? *players_ : *totals_.front().field);

        const GameRecord paper{shelf_.at(chosen_in(*rules_)).rules, {{now(), *step}}, *date};
        const Game game = paper.replayed().game();
        added_.push_back({session_.add_paper_game(paper), date_text(*date),
                          verdict_text(game, Scoreboard(game)), joined(said, ", ")});
        for (const TotalField& total : totals_) total.field->Clear();
        return show_added();
    }

    bool take_back() {
        session_.set_binned(added_.back().id, true);
        added_.pop_back();
        return show_added();
    }

    bool show_added() {
        show_problem("");
        list_->set_rows(added_.size());
        take_back_->Enable(!added_.empty());
        go_to(*date_.control());
        return false;
    }

    Session& session_;
    std::vector<Preset> shelf_;
    wxTextCtrl* players_;
    wxChoice* rules_;
    DateField date_;
    wxBoxSizer* row_ = new wxBoxSizer(wxHORIZONTAL);
    std::vector<TotalField> totals_;
    std::vector<Added> added_;
    Table* list_;
    wxButton* take_back_;
};

}  // namespace

void add_paper_games(wxWindow* parent, Session& session) {
    PaperGamesDialog(parent, session).run();
}

}  // namespace ohhell::ui
