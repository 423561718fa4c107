#include "app/ui/rules/rules_preview.hpp"

#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/platform/platform.hpp"
#include "model/limits.hpp"
#include "model/rules/hand_points.hpp"

namespace ohhell::ui {

RulesPreview::RulesPreview(wxWindow* parent, int players, Changed table_changed)
    : Card(parent),
      players_(make_choice(this, tr("Players"), {}, std::move(table_changed))),
      cards_(make_choice(this, tr("Hand size"), {},
                         [this] {
                             cards_picked_ = true;
                             shape_points();
                         })),
      staircase_(new Staircase(this)),
      points_(new Table(this, tr("Points by bid and tricks taken"), Table::Kind::sheet,
                        [this](std::size_t bid, std::size_t column) { return cell(bid, column); })) {
    std::vector<std::string> tables;
    for (int size = limits::min_players; size <= limits::max_players; ++size)
        tables.push_back(tr("{} players", size));
    set_choices(*players_, tables);
    set_players(players);
    std::vector<std::string> hands;
    for (int size = 1; size <= limits::max_cards; ++size) hands.push_back(cards_text(size));
    set_choices(*cards_, hands);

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
        shape_points();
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
    if (!cards_picked_ && plan)
        cards_->SetSelection(std::min(usual_hand, std::ranges::max(*plan, {}, &PlannedHand::cards).cards) -
                             1);
    staircase_->show(rules, players());
    shape_points();
}

void RulesPreview::shape_points() {
    const double em = platform::text_pixels();
    const int first =
        std::max(size_of({plain(tr("bid") + ' '), bold("00")}, em).x, size_of({plain(tr("took"))}, em).x) +
        gap;
    const int each = std::max(wxRound(2.7 * em), (points_->inner_width() - first - 2) / (cards() + 1));
    const int even_share = (points_->GetSize().y - Table::header_height(em)) / (cards() + 1);
    TableShape shape{.columns = {{{plain(tr("took"), ColourRole::muted)}, first, wxALIGN_RIGHT}},
                     .pixels = em,
                     .row_height = std::clamp(even_share, wxRound(1.5 * em), wxRound(3 * em)),
                     .padding = 3};
    for (int tricks = 0; tricks <= cards(); ++tricks)
        shape.columns.push_back({{bold(std::to_string(tricks))}, each, wxALIGN_CENTRE_HORIZONTAL});
    points_->set_shape(shape);
    points_->set_rows(static_cast<std::size_t>(cards()) + 1);
}

Text RulesPreview::cell(std::size_t bid, std::size_t column) const {
    if (column == 0) return {plain(tr("bid") + ' ', ColourRole::muted), bold(std::to_string(bid))};
    // A formula may ask for the round: the first with this hand size stands for them all.
    const HandPlan plan =
        depends_on_round(rules_.scoring) ? plan_hands(rules_, players()).value_or(HandPlan{}) : HandPlan{};
    const auto round = std::ranges::find(plan, cards(), &PlannedHand::cards);
    const Situation hand{static_cast<int>(bid), static_cast<int>(column) - 1, cards(),
                         round == plan.end() ? 1 : static_cast<int>(round - plan.begin()) + 1, players()};
    const auto points = hand_points(rules_.scoring, hand);
    if (!points) return {bold("?", ColourRole::missed)};
    if (hand.bid == hand.tricks) return {bold(points_text(*points), ColourRole::made)};
    return {plain(points_text(*points), *points < 0 ? ColourRole::missed : ColourRole::muted)};
}

}  // namespace ohhell::ui
