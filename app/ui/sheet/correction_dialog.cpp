#include "app/ui/sheet/correction_dialog.hpp"

#include <algorithm>

#include "app/present/words/game_words.hpp"
#include "app/present/words/points_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/platform/platform.hpp"
#include "model/game/bidding.hpp"
#include "model/game/bonus.hpp"
#include "model/game/scoreboard.hpp"
#include "model/text.hpp"

namespace ohhell::ui {
namespace {

constexpr std::size_t most_letters_in_name = 24;

void set_number(wxTextCtrl& field, std::optional<int> number) {
    field.ChangeValue(to_wx(number ? std::to_string(*number) : ""));
}

/// The place of `value` in a list that begins with "not known".
template <class Value>
int place_after_unknown(const std::vector<Value>& values, const std::optional<Value>& value) {
    const auto found = std::ranges::find(values, value);
    return found == values.end() ? 0 : 1 + static_cast<int>(found - values.begin());
}

/// A grid for the players' hands, with its row of titles.
wxFlexGridSizer* make_headed_grid(wxWindow* form, bool bonuses) {
    std::vector<std::string> titles{tr("Player"), tr("Bid"), tr("Took"), tr("Points")};
    if (bonuses) titles.insert(titles.end() - 1, tr("Bonus"));
    auto* grid = new wxFlexGridSizer(count_of(titles), wxSize(gap, 4));
    grid->AddGrowableCol(titles.size() - 1);
    for (const std::string& title : titles) grid->Add(make_caption(form, {plain(title, ColourRole::muted)}));
    return grid;
}

}  // namespace

CorrectionDialog::CorrectionDialog(wxWindow* parent, LiveGame& live, SheetPlace place)
    : FormDialog(parent, tr("Correct a round")),
      live_(live),
      game_(live.game()),
      standings_(standings_of(live.saved())),
      seen_(live.saved().revision),
      number_(place.round) {
    body().Add(make_round_fields(), wxSizerFlags().Expand());
    body().Add(make_hand_fields(), wxSizerFlags().Expand().Border(wxTOP, margin));
    details_ = new HandDetails(this, game_.rules, [this] {
        hands_.at(index_of(in_detail_)).calls = details_->calls();
        review();
    });
    body().Add(details_, wxSizerFlags().Expand().Border(wxTOP, gap));
    let_stand_ = make_button(this, tr("Let it stand"), [this] { try_to([this] { return write(true); }); });
    finish(tr("Save"), {let_stand_});
    load(place.round);
    const auto was_played = [](const HandFields& hand) { return hand.tricks->IsEnabled(); };
    auto first = std::ranges::find(hands_, place.who, &HandFields::who);
    if (first == hands_.end() || !was_played(*first)) first = std::ranges::find_if(hands_, was_played);
    show_details_of(first->who);
    wxTextCtrl* field = first->bid->IsEnabled() ? first->bid : first->tricks;
    field->SetFocus();
    field->SelectAll();
}

wxSizer* CorrectionDialog::make_round_fields() {
    std::vector<std::string> rounds;
    for (std::size_t i = 0; i < game_.rounds.size() && game_.rounds[i].closed; ++i)
        rounds.push_back(std::to_string(i + 1));
    std::vector<std::string> trumps{tr("Not recorded")};
    for (const Trump& trump : trump_choices(game_.rules.table.suits)) trumps.push_back(trump_name(trump));

    round_ = make_choice(this, tr("Round"), rounds, [this] { load(round_at(chosen_in(*round_))); });
    cards_ = make_number_field(this, tr("Cards"), 3, [this] { review(); });
    trump_ = make_choice(this, tr("Trump"), trumps, [this] { review(); });
    const auto make_picker = [this](const std::string& name) {
        constexpr int most_width = 42;
        // On a small screen there is not room for both the calls and several rows of names.
        const bool is_crowded = !game_.rules.calls.empty() && game_.players.size() > 4;
        return new PlayerPicker(
            this, name, standings_, game_.participants(), [this] { review(); }, most_width,
            is_crowded ? PlayerPicker::Labels::badges : PlayerPicker::Labels::names);
    };
    dealer_ = make_picker(tr("Dealer"));

    auto* row = new wxBoxSizer(wxHORIZONTAL);
    round_->SetMinSize({wxRound(5.5 * platform::text_pixels()), -1});
    row->Add(round_, wxSizerFlags().Expand());
    for (wxWindow* field : std::array<wxWindow*, 2>{cards_, trump_}) {
        row->Add(make_caption(this, {plain(from_wx(field->GetName()))}),
                 wxSizerFlags().CentreVertical().Border(wxLEFT | wxRIGHT, margin));
        row->Add(field, wxSizerFlags().Expand());
    }
    wxFlexGridSizer* grid = make_field_grid();
    grid->Add(make_caption(this, {plain(tr("Round"))}), wxSizerFlags().CentreVertical());
    grid->Add(row);
    add_field(*grid, dealer_);
    const auto lets_scorer_choose = [](const RoundRules& kind) {
        return kind.bidding.first == FirstBidder::chosen;
    };
    if (std::ranges::any_of(every_kind_of_round(game_.rules), lets_scorer_choose)) {
        first_ = make_picker(tr("First to bid"));
        add_field(*grid, first_);
    }
    return grid;
}

wxSizer* CorrectionDialog::make_hand_fields() {
    constexpr std::size_t most_in_a_column = 6;
    const bool bonuses = std::ranges::any_of(
        game_.rounds, [this](const Round& round) { return takes_bonuses(game_.rules, round); });
    const std::size_t players = game_.players.size();
    const std::size_t in_a_column = players > most_in_a_column ? (players + 1) / 2 : players;
    auto* columns = new wxBoxSizer(wxHORIZONTAL);
    wxFlexGridSizer* grid = nullptr;
    for (const Participant who : game_.participants()) {
        if (index_of(who) % in_a_column == 0) {
            grid = make_headed_grid(this, bonuses);
            columns->Add(grid, wxSizerFlags(1).Border(wxLEFT, index_of(who) == 0 ? 0 : margin));
        }
        const std::string& name = game_.name_of(who);
        StandingLine player = standings_.of(who);
        player.name.whole = player.name.within(most_letters_in_name);
        const auto field = [&](const std::string& title, int width) {
            wxTextCtrl* made = make_number_field(this, title, width, [this] { review(); });
            made->Bind(wxEVT_SET_FOCUS, [this, who](wxFocusEvent& event) {
                if (who != in_detail_) show_details_of(who);
                event.Skip();
            });
            return made;
        };
        const HandFields hand{.who = who,
                              .name = make_caption(this, player.badge_and_name()),
                              .bid = field(tr("{}’s bid", name), 3),
                              .tricks = field(tr("{}’s tricks", name), 3),
                              .bonus = field(tr("{}’s bonus", name), 4),
                              .points = new wxStaticText(this, wxID_ANY, {})};
        for (wxWindow* label : {hand.name, hand.points})
            label->Bind(wxEVT_LEFT_DOWN, [this, who](wxMouseEvent& /*click*/) { show_details_of(who); });
        hand.bonus->Show(bonuses);
        hand.points->SetMinSize(
            {size_of({plain(bonuses ? "✓ +000  +000" : "✓ +000")}, platform::text_pixels()).x + gap, -1});
        for (wxWindow* cell :
             std::array<wxWindow*, 5>{hand.name, hand.bid, hand.tricks, hand.bonus, hand.points}) {
            if (cell->IsShown()) grid->Add(cell, wxSizerFlags().CentreVertical());
        }
        hands_.push_back(hand);
    }
    return columns;
}

void CorrectionDialog::load(RoundNumber number) {
    number_ = number;
    const Round& round = game_.round(number);
    round_->SetSelection(number_of(number) - 1);
    set_number(*cards_, round.cards);
    dealer_->choose(round.dealer);
    if (first_ != nullptr) first_->choose(round.first);
    trump_->SetSelection(place_after_unknown(trump_choices(game_.rules.table.suits), round.trump));
    for (HandFields& fields : hands_) {
        const Hand* hand = round.hand_of(fields.who);
        const Hand shown = hand != nullptr ? *hand : Hand{};
        set_number(*fields.bid, shown.bid);
        set_number(*fields.tricks, shown.tricks);
        set_number(*fields.bonus, shown.bonus != 0 ? std::optional(shown.bonus) : std::nullopt);
        for (wxWindow* field : {fields.bid, fields.tricks, fields.bonus}) field->Enable(hand != nullptr);
        fields.calls = shown.calls;
    }
    show_details_of(in_detail_);
}

void CorrectionDialog::show_details_of(Participant who) {
    in_detail_ = who;
    const Hand hand{.calls = hands_.at(index_of(who)).calls};
    details_->show_calls(game_.round(number_).hand_of(who) != nullptr ? &hand : nullptr);
    review();
}

Round CorrectionDialog::as_dealt() const {
    const Round& played = game_.round(number_);
    Round round = played;
    round.dealer = dealer_->chosen();
    if (first_ != nullptr) round.first = first_->chosen();
    if (round.dealer != played.dealer || round.first != played.first) settle_first_bidder(game_.rules, round);
    const std::size_t trump = chosen_in(*trump_);
    round.trump =
        trump == 0 ? std::nullopt : std::optional(trump_choices(game_.rules.table.suits).at(trump - 1));
    for (Hand& hand : round.hands) hand.calls = hands_.at(index_of(hand.who)).calls;
    if (round == played || !rules_in_part(game_.rules, round.place.part).bidding.asked) return round;
    round = as_written({number_, round});
    return with_bidders_asked(round_in_game(game_, number_, round));
}

tl::expected<Round, std::string> CorrectionDialog::typed() const {
    std::string problem;
    const auto read = [&](const wxTextCtrl& field, std::optional<int> if_empty = {}) {
        const std::string words = text::tidy(from_wx(field.GetValue()));
        const auto number = words.empty() ? if_empty : text::whole_number(words);
        if (!number && problem.empty()) problem = tr("{}: type a whole number.", from_wx(field.GetName()));
        return number.value_or(0);
    };
    Round round = as_dealt();
    round.cards = read(*cards_);
    for (Hand& hand : round.hands) {
        const HandFields& fields = hands_.at(index_of(hand.who));
        if (!hand.has_no_bid) hand.bid = read(*fields.bid);
        hand.tricks = read(*fields.tricks);
        hand.bonus = read(*fields.bonus, 0);
    }
    if (!problem.empty()) return tl::unexpected(problem);
    return round;
}

void CorrectionDialog::review() {
    const Round dealt = as_dealt();
    for (const Hand& hand : dealt.hands) hands_.at(index_of(hand.who)).bid->Enable(!hand.has_no_bid);
    const auto round = typed();
    const auto refusals = round ? refusals_of(game_, {number_, *round}) : std::vector<Refusal>{};
    const bool can_stand = round && std::ranges::all_of(refusals, is_foul);
    std::vector<std::string> problems{round ? "" : round.error()};
    for (const Refusal& refusal : refusals) {
        const bool is_bid = std::holds_alternative<refusal::ForbiddenBid>(refusal);
        problems.push_back(is_bid ? foul_text(refusal, game_.players) + '.'
                                  : message_for(refusal, game_.players).text());
    }
    let_stand_->Show(can_stand && !refusals.empty());

    Game corrected = game_;
    if (can_stand) ohhell::apply(corrected, RoundWritten{number_, as_written({number_, *round})});
    const Scoreboard board(corrected);
    for (const HandFields& fields : hands_) {
        const auto& score = board.score(number_, fields.who);
        const Hand* hand = corrected.round(number_).hand_of(fields.who);
        std::string points;
        if (!score || hand == nullptr) {
            points = tr("sat out");
        } else if (can_stand) {
            points = tick_for(*hand) + gain_text(score->points);
        }
        Text shown{plain(points)};
        if (can_stand && hand != nullptr && bonus_is_forfeit(game_.rules, corrected.round(number_), *hand)) {
            shown.push_back(plain("  "));
            shown.push_back({.text = gain_text(whole_bonus(game_.rules, *hand)),
                             .colour = ColourRole::muted,
                             .struck = true});
        }
        platform::set_text(*fields.points, shown, platform::text_pixels());
    }
    std::string how_scored = tr("sat out");
    if (board.score(number_, in_detail_))
        how_scored = can_stand ? how_scored_text(corrected, number_, in_detail_) : "";
    details_->explain(standings_.of(in_detail_), how_scored);
    constexpr std::size_t most_problems = 3;
    problems.resize(std::min(problems.size(), most_problems));
    show_problem(joined(problems, "\n"));
}

bool CorrectionDialog::write(bool let_fouls_stand) {
    const auto round = typed();
    if (round && *round == game_.round(number_)) return true;
    if (round && live_.play(WriteRound{number_, *round, let_fouls_stand}, live_.past_new_entries(seen_)))
        return true;
    wxBell();  // review() has already said why
    return false;
}

void correct_if_played(wxWindow* parent, InputGuard& guard, LiveGame& live, SheetPlace place) {
    if (place.round > live.game().previous_round()) return;
    guard.scene_changed();
    CorrectionDialog(parent, live, place).run();
    guard.scene_changed();
}

}  // namespace ohhell::ui
