#include "app/ui/history/replace_player_dialog.hpp"

#include <algorithm>
#include "app/present/words/tr.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/player_picker.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/platform/platform.hpp"
#include "db/store/game_list.hpp"

namespace ohhell::ui {
namespace {

class ReplacePlayerDialog : public FormDialog {
public:
    ReplacePlayerDialog(wxWindow* parent, Database& history, LiveGame& live)
        : FormDialog(parent, tr("Replace the wrong player")),
          history_(history),
          live_(live),
          game_(live.game()),
          seen_(live.saved().revision),
          wrong_(new PlayerPicker(this, tr("Written down as"), standings_of(live.saved()),
                                  game_.participants(), [this] { review(); })),
          right_(make_text_field(this, tr("Who really played"), 32, [this] { review(); })),
          outcome_(new Paragraph(this)) {
        wrong_->choose(participant_at(0));
        std::vector<std::string> others;
        for (const KnownPlayer& player : known_players(history)) {
            if (!is_in_game(player.name)) others.push_back(player.name.text());
        }
        platform::complete_from(*right_, others);

        auto* grid = make_field_grid();
        add_field(*grid, wrong_);
        add_field(*grid, right_);
        // Room for three lines, so that the buttons stay put as the words change.
        auto* room = new wxBoxSizer(wxHORIZONTAL);
        room->Add(1, wxRound(4.3 * platform::text_pixels()));
        room->Add(outcome_, wxSizerFlags(1));
        body().Add(grid, wxSizerFlags().Expand());
        body().Add(room, wxSizerFlags().Expand().Border(wxTOP, margin));
        finish(tr("Replace"));
        review();
        right_->SetFocus();
    }

private:
    [[nodiscard]] bool is_in_game(const Name& name) const {
        return std::ranges::count(game_.players, name, &Player::name) > 0;
    }

    [[nodiscard]] bool has_only_this_game(const Name& name) const {
        const auto known = find_player(history_, name);
        return known && aliases_of(history_, known->id).empty() &&
               count_games(history_, {.players = {name}}) +
                       count_games(history_, {.players = {name}, .bin = true}) ==
                   1;
    }

    static std::string in_game_already(const Name& name) {
        return tr("{} is in this game already.", name.text());
    }

    /// The reason is empty while nothing is typed.
    [[nodiscard]] tl::expected<Name, std::string> typed_name() const {
        const auto typed = Name::parse(from_wx(right_->GetValue()));
        if (!typed)
            return tl::unexpected(typed.error() == NameProblem::empty ? ""
                                                                      : message_for(typed.error()).text());
        Name name = known_as(history_, *typed);
        if (is_in_game(name)) return tl::unexpected(in_game_already(name));
        return name;
    }

    void review() {
        const auto name = typed_name();
        const std::string& wrong = game_.name_of(wrong_->chosen().value());
        if (!name && !name.error().empty()) return outcome_->show({bold(name.error(), ColourRole::missed)});
        std::string words = tr("Type who played in {}’s place.", wrong);
        if (name) {
            words = joined(
                {tr("In this game, {0}’s scores become {1}’s. No other game changes.", wrong, name->text()),
                 find_player(history_, *name) ? "" : tr("{} is a new player.", name->text()),
                 has_only_this_game(game_.player(wrong_->chosen().value()).name)
                     ? tr("{} has no other game, and will no longer be listed.", wrong)
                     : ""},
                " ");
        }
        outcome_->show({plain(words, ColourRole::muted)});
    }

    bool accept() override {
        const auto name = typed_name();
        if (!name) return false;  // review() has already said why
        if (live_.replace_player(wrong_->chosen().value(), *name, live_.past_new_entries(seen_))) return true;
        show_problem(in_game_already(*name));
        return false;
    }

    Database& history_;
    LiveGame& live_;
    /// As it was when the form opened.
    Game game_;
    Revision seen_;
    PlayerPicker* wrong_;
    wxTextCtrl* right_;
    Paragraph* outcome_;
};

}  // namespace

void ask_to_replace_player(wxWindow* parent, Database& history, LiveGame& live) {
    ReplacePlayerDialog(parent, history, live).run();
}

}  // namespace ohhell::ui
