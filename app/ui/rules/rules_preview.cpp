#include "app/ui/rules/rules_preview.hpp"

#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/platform/platform.hpp"
#include "model/limits.hpp"
#include "model/rules/hand_points.hpp"
#include "model/rules/rule_formulas.hpp"

namespace ohhell::ui {

RulesPreview::RulesPreview(wxWindow* parent, int players, Changed players_changed)
    : Card(parent),
      players_(make_choice(this, tr("Players"), {}, std::move(players_changed))),
      cards_(make_choice(this, tr("Hand size"), {},
                         [this] {
                             user_picked_cards_ = true;
                             lay_out_points();
                         })),
      staircase_(new Staircase(this)),
      points_(new Table(this, tr("Points by bid and tricks taken"), Table::Kind::sheet,
                        [this](std::size_t bid, std::size_t column) { return cell(bid, column); })) {
    std::vector<std::string> player_counts;
    for (int size = limits::min_players; size <= limits::max_players; ++size)
        player_counts.push_back(tr("{} players", size));
    set_choices(*players_, player_counts);
    set_players(players);
    std::vector<std::string> hand_sizes;
    for (int size = 1; size <= limits::max_cards; ++size) hand_sizes.push_back(cards_text(size));
    set_choices(*cards_, hand_sizes);

    auto* all = new wxBoxSizer(wxVERTICAL);
    const auto add_heading = [&](const std::string& title, wxChoice* choice) {
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        row->Add(make_heading(this, title), wxSizerFlags(1).CentreVertical());
        row->Add(choice);
        all->AddSpacer(gap);
        all->Add(row, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, margin));
    };
    add_heading(tr("Hands"), players_);
    all->Add(staircase_, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, margin));
    add_heading(tr("Points"), cards_);
    all->AddSpacer(gap / 2);
    all->Add(points_, wxSizerFlags(1).Expand().Border(wxLEFT | wxRIGHT | wxBOTTOM, margin));
    SetSizer(all);
    points_->Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        lay_out_points();
        event.Skip();
    });
}

int RulesPreview::players() const {
    return limits::min_players + static_cast<int>(chosen_in(*players_));
}

void RulesPreview::set_players(int players) {
    players_->SetSelection(players - limits::min_players);
}

void RulesPreview::show(const Rules& rules) {
    rules_ = rules;
    constexpr int usual_hand = 5;
    const auto plan = plan_hands(rules, players());
    if (!user_picked_cards_ && plan) {
        const int largest_hand = std::ranges::max(*plan, {}, &PlannedHand::cards).cards;
        cards_->SetSelection(std::min(usual_hand, largest_hand) - 1);
    }
    staircase_->show(rules, players());
    lay_out_points();
}

void RulesPreview::lay_out_points() {
    const double em = platform::text_pixels();
    const int bid_column_width =
        std::max(size_of({plain(tr("bid") + ' '), bold("00")}, em).x, size_of({plain(tr("took"))}, em).x) +
        gap;
    const int points_column_width =
        std::max(wxRound(2.7 * em), (points_->inner_width() - bid_column_width - 2) / (cards() + 1));
    const int height_to_fill =
        (points_->GetSize().y - Table::header_height({.columns = {}, .pixels = em})) / (cards() + 1);
    TableShape shape{.columns = {{{plain(tr("took"), ColourRole::muted)}, bid_column_width, wxALIGN_RIGHT}},
                     .pixels = em,
                     .row_height = std::clamp(height_to_fill, wxRound(1.5 * em), wxRound(3 * em)),
                     .padding = 3};
    for (int tricks = 0; tricks <= cards(); ++tricks)
        shape.columns.push_back(
            {{bold(std::to_string(tricks))}, points_column_width, wxALIGN_CENTRE_HORIZONTAL});
    points_->set_shape(shape);
    points_->set_rows(static_cast<std::size_t>(cards()) + 1);
}

int RulesPreview::example_round() const {
    if (!uses_name(rules_, "round")) return 1;
    const HandPlan plan = plan_hands(rules_, players()).value_or(HandPlan{});
    const auto round = std::ranges::find(plan, cards(), &PlannedHand::cards);
    return round == plan.end() ? 1 : static_cast<int>(round - plan.begin()) + 1;
}

Text RulesPreview::cell(std::size_t bid, std::size_t column) const {
    if (column == 0) return {plain(tr("bid") + ' ', ColourRole::muted), bold(std::to_string(bid))};
    // An ordinary hand, with no call and no bonus.
    const NamedNumbers none;
    const Situation hand{.bid = static_cast<int>(bid),
                         .tricks = static_cast<int>(column) - 1,
                         .cards = cards(),
                         .round = example_round(),
                         .players = players(),
                         .bonus = 0,
                         .dealer = 0,
                         .part_ends = 0,
                         .tallies = &none};
    const ScoreSteps steps = score_by_formulas(rules_.scoring, hand);
    if (const auto failure = steps.front().failure)
        return {bold("?", failure == Miscalculation::not_known ? ColourRole::muted : ColourRole::missed)};
    const Points points = steps.back().points;
    if (hand.bid == hand.tricks) return {bold(points_text(points), ColourRole::made)};
    return {plain(points_text(points), points < 0 ? ColourRole::missed : ColourRole::muted)};
}

}  // namespace ohhell::ui
