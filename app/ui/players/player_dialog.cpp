#include "app/ui/players/player_dialog.hpp"

#include "app/present/colours.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/platform/platform.hpp"

namespace ohhell::ui {
namespace {

std::string name_taken_text(const Name& name) {
    return tr("Somebody else is called {}. If they are the same person, say so below the colours.",
              name.text());
}

class PlayerDialog : public FormDialog {
public:
    PlayerDialog(wxWindow* parent, Session& session, const KnownPlayer& player)
        : FormDialog(parent, player.name.text()),
          session_(session),
          player_(player),
          colour_(player.colour),
          others_(known_players(session.history(), Hidden::included)),
          name_(make_text_field(this, tr("Name"), 24, [this] { update_controls(); })),
          short_name_(make_text_field(this, tr("Short name"), 24, [this] { update_controls(); })) {
        std::erase_if(others_, [&](const KnownPlayer& other) { return other.id == player.id; });
        std::ranges::sort(others_, {}, [](const KnownPlayer& other) { return other.name.key(); });
        name_->ChangeValue(to_wx(player.name.text()));
        auto* grid = make_field_grid();
        add_field(*grid, name_);
        short_name_->ChangeValue(to_wx(player.short_name ? player.short_name->text() : ""));
        short_name_->SetHint(to_wx(tr("for where the whole name does not fit")));
        add_field(*grid, short_name_);
        std::vector<std::string> aliases;
        for (const Name& alias : aliases_of(session.history(), player.id)) aliases.push_back(alias.text());
        if (!aliases.empty()) {
            grid->Add(make_caption(this, {plain(tr("Also called"))}));
            grid->Add(new Paragraph(this, {plain(joined(aliases, ", "))}), wxSizerFlags().Expand());
        }
        grid->Add(make_caption(this, {plain(tr("Colour"))}), wxSizerFlags().CentreVertical());
        grid->Add(make_swatches());
        hidden_ = make_check_box(this, tr("No longer plays: hide from lists"));
        hidden_->SetValue(player.hidden);
        grid->AddSpacer(0);
        grid->Add(hidden_);

        std::vector<std::string> names{tr("nobody else")};
        for (const KnownPlayer& other : others_) names.push_back(other.name.text());
        same_person_ = make_choice(this, tr("Is the same person as"), names, [this] { update_controls(); });
        add_field(*grid, same_person_);
        warning_ = new Paragraph(this);
        // Room for the warning is kept from the start, so that the dialog need not grow.
        auto* warning_row = new wxBoxSizer(wxHORIZONTAL);
        warning_row->Add(1, wxRound(3 * platform::text_pixels()));
        warning_row->Add(warning_, wxSizerFlags(1));
        body().Add(grid, wxSizerFlags().Expand());
        body().Add(warning_row, wxSizerFlags().Expand().Border(wxTOP, gap));
        finish(tr("Save"));
        update_controls();
    }

    [[nodiscard]] PlayerId id() const { return player_.id; }

private:
    wxSizer* make_swatches() {
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        for (std::size_t i = 0; i < player_colours; ++i) {
            const auto colour = static_cast<PlayerColour>(i);
            wxButton* swatch = make_swatch(this, colour, [this, colour] {
                colour_ = colour;
                update_controls();
            });
            name_control(*swatch, colour_name(colour));
            swatch->SetToolTip(to_wx(colour_name(colour)));
            row->Add(swatches_.emplace_back(swatch), wxSizerFlags().Border(wxRIGHT, 3));
        }
        return row;
    }

    /// The player to merge this one into, or null.
    [[nodiscard]] const KnownPlayer* merge_target() const {
        return chosen_in(*same_person_) == 0 ? nullptr : &others_.at(chosen_in(*same_person_) - 1);
    }

    /// Empty if there is none.
    [[nodiscard]] std::string mistake_in_names() const {
        const auto is_taken = [this](const Name& name) {
            return std::ranges::count(others_, name, &KnownPlayer::name) > 0;
        };
        const auto name = Name::parse(from_wx(name_->GetValue()));
        if (!name) return message_for(name.error()).text();
        if (is_taken(*name)) return name_taken_text(*name);
        const auto short_name = Name::parse(from_wx(short_name_->GetValue()));
        if (!short_name)
            return short_name.error() == NameProblem::empty ? "" : message_for(short_name.error()).text();
        return is_taken(*short_name)
                   ? tr("Somebody else is called {}. Choose another short name.", short_name->text())
                   : "";
    }

    void update_controls() {
        for (std::size_t i = 0; i < swatches_.size(); ++i)
            swatches_[i]->SetLabel(to_wx(static_cast<PlayerColour>(i) == colour_ ? "✓" : " "));
        const KnownPlayer* other = merge_target();
        std::string warning;
        if (other != nullptr) {
            warning = tr("{0}’s games become {1}’s, and “{0}” another name for {1}. This cannot be undone.",
                         player_.name.text(), other->name.text());
        }
        warning_->show({bold(warning)});
        show_problem(other == nullptr ? mistake_in_names() : "");
        name_->Enable(other == nullptr);
        short_name_->Enable(other == nullptr);
        hidden_->Enable(other == nullptr);
    }

    bool accept() override {
        if (const KnownPlayer* other = merge_target()) {
            if (!session_.merge_players(player_, *other)) {
                show_problem(tr("{} and {} have sat in one game, so they are two people.",
                                player_.name.text(), other->name.text()));
                return false;
            }
            player_ = *other;
            return true;
        }
        if (!mistake_in_names().empty()) return false;  // update_controls() has already said why
        KnownPlayer wanted{player_.id, Name::parse(from_wx(name_->GetValue())).value(), colour_,
                           hidden_->GetValue()};
        if (const auto short_name = Name::parse(from_wx(short_name_->GetValue())))
            wanted.short_name = *short_name;
        if (session_.change_player(player_, wanted)) return true;
        // The name is one that somebody else used to have.
        show_problem(name_taken_text(wanted.name));
        return false;
    }

    Session& session_;
    /// As stored.
    KnownPlayer player_;
    PlayerColour colour_;
    std::vector<KnownPlayer> others_;
    wxTextCtrl* name_;
    wxTextCtrl* short_name_;
    std::vector<wxButton*> swatches_;
    wxCheckBox* hidden_;
    wxChoice* same_person_;
    Paragraph* warning_;
};

}  // namespace

PlayerId change_player(wxWindow* parent, Session& session, const KnownPlayer& player) {
    PlayerDialog dialog(parent, session, player);
    dialog.run();
    return dialog.id();
}

}  // namespace ohhell::ui
