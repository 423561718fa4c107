#include "app/ui/trick/trick_dialog.hpp"

#include "app/present/words/card_words.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/platform/platform.hpp"
#include "app/ui/sheet/suits.hpp"
#include "app/ui/trick/card_row.hpp"
#include "model/limits.hpp"
#include "model/rules/hand_plan.hpp"
#include "model/rules/playable.hpp"
#include "model/text.hpp"

namespace ohhell::ui {
namespace {

/// What the referee knows before a card is named.
struct TrickTable {
    /// In the order of play, from whoever leads the first trick.
    std::vector<std::string> players;
    std::size_t fewest_cards = 1;
    std::optional<Trump> trump{};
    int decks = 1;
    bool standard = true;
};

TrickTable table_in_view(const Page& page) {
    constexpr int standard_deck = 52;
    const Rules rules = page.rules_in_view();
    const int cards = deck_size(rules, usual_table(rules)).value_or(0);
    TrickTable table{.players = {},
                     .decks = std::max(rules.table.decks, cards / standard_deck),
                     .standard = uses_standard_cards(rules) && cards % standard_deck == 0};
    const SavedGame* saved = page.game_in_view();
    const auto number = saved != nullptr ? saved->game().current_round() : std::nullopt;
    if (saved == nullptr || !number) {
        for (int seat = 1; seat <= limits::max_players; ++seat)
            table.players.push_back(tr("Player {}", seat));
        return table;
    }
    const Round& round = saved->game().round(*number);
    std::vector<Hand> hands = round.hands;
    std::ranges::rotate(
        hands,
        std::ranges::find(hands, round.in_role(rules.bidding.leads).value_or(hands.front().who), &Hand::who));
    for (const Hand& hand : hands) table.players.push_back(saved->game().name_of(hand.who));
    table.fewest_cards = hands.size();
    table.trump = round.trump;
    return table;
}

class TrickDialog : public FormDialog {
public:
    TrickDialog(wxWindow* parent, TrickTable table)
        : FormDialog(parent, tr("Trick referee")), table_(std::move(table)) {
        const double em = platform::text_pixels();
        if (!table_.standard) {
            body().Add(new Paragraph(this, {bold(tr("These rules use another deck. The referee knows only "
                                                    "the standard 52 cards, aces high."),
                                                 ColourRole::missed)}),
                       wxSizerFlags().Expand().Border(wxBOTTOM, gap));
        }
        body().Add(make_questions(), wxSizerFlags().Expand());
        row_ = new CardRow(this);
        auto* verdict = new wxPanel(this);
        verdict->SetMinSize({1, wxRound(4 * em)});
        verdict_ = new Label(verdict);
        reason_ = new Label(verdict);
        verdict->Bind(wxEVT_SIZE, [=, this](wxSizeEvent& /*event*/) {
            verdict_->place(part_of(verdict->GetClientRect(), 0, 0.05, 1, 0.6), 1.65 * em);
            reason_->place(part_of(verdict->GetClientRect(), 0, 0.6, 1, 0.95), em);
        });
        body().Add(row_, wxSizerFlags(1).Expand().Border(wxTOP, gap));
        body().Add(verdict, wxSizerFlags().Expand());
        body().Add(make_deck(), wxSizerFlags().Expand());

        cards_ = make_text_field(this, tr("Cards"), 34, [this] { judge(); });
        cards_->SetHint(to_wx(tr("or type them: 7S 10H QD AC")));
        finish("", {cards_, make_button(this, tr("Take one back"), [this] { take_back(); }),
                    make_button(this, tr("Clear"), [this] { cards_->SetValue({}); })});
        judge();
        cards_->SetFocus();
    }

private:
    wxSizer* make_questions() {
        std::vector<std::string> suits;
        for (const StandardSuit suit : standard_suits)
            suits.push_back(std::string(symbol_of(suit)) + ' ' + suit_name(suit));
        std::vector<std::string> trumps = suits;
        trumps.insert(trumps.end(), {tr("No trump"), tr("Not chosen")});
        question_ = make_choice(this, tr("Question"), {tr("Who wins the trick?"), tr("May I play this?")},
                                [this] { cards_->SetValue({}); });
        trump_ = make_choice(this, tr("Trump"), trumps, [this] { judge(); });
        leader_ = make_choice(this, tr("Led by"), table_.players, [this] { judge(); });
        led_ = make_choice(this, tr("Suit led"), suits, [this] { judge(); });
        const auto suit = table_.trump ? table_.trump->standard_suit() : std::nullopt;
        trump_->SetSelection(suit                                      ? static_cast<int>(*suit)
                             : table_.trump && table_.trump->is_none() ? no_trump
                                                                       : not_chosen);

        auto* row = new wxBoxSizer(wxHORIZONTAL);
        row->Add(question_);
        row->AddStretchSpacer();
        for (wxChoice* list : {trump_, leader_, led_}) {
            auto* pair = new wxBoxSizer(wxHORIZONTAL);
            pair->Add(make_caption(this, {plain(from_wx(list->GetName()))}),
                      wxSizerFlags().CentreVertical().Border(wxLEFT | wxRIGHT, gap));
            list->SetMinSize({wxRound(10.5 * platform::text_pixels()), -1});
            pair->Add(list);
            row->Add(pair);
        }
        led_->GetContainingSizer()->ShowItems(false);
        return row;
    }

    wxWindow* make_deck() {
        constexpr int ranks = 13;
        const double em = platform::text_pixels();
        auto* felt = new Card(this, ColourRole::felt);
        felt->SetMinSize({wxRound(54 * em), wxRound(10.5 * em)});
        std::vector<FittedButton*> buttons;
        for (const StandardSuit suit : standard_suits) {
            for (int rank = 0; rank < ranks; ++rank) {
                const PlayingCard card{static_cast<Rank>(static_cast<int>(Rank::two) + rank), suit};
                buttons.push_back(new FittedButton(felt, [this, card] {
                    cards_->SetValue(
                        to_wx(joined({text::tidy(from_wx(cards_->GetValue())), card.code()}, " ")));
                    cards_->SetInsertionPointEnd();
                }));
                buttons.back()->show({bold(card_name(card), ink_on_card(suit))}, Look::suit);
            }
        }
        felt->Bind(wxEVT_SIZE, [=](wxSizeEvent& /*event*/) {
            const wxRect all = felt->GetClientRect().Deflate(gap - 2, gap / 2);
            for (int i = 0; i < count_of(buttons); ++i) {
                const int suit = i / ranks;
                const wxRect row = part_of(all, 0, suit / 4.0, 1, (suit + 1) / 4.0).Deflate(0, 2);
                buttons[static_cast<std::size_t>(i)]->place(cell_of(row, i % ranks, ranks, 4), 1.1 * em);
            }
        });
        return felt;
    }

    void take_back() {
        const std::string typed = text::tidy(from_wx(cards_->GetValue()));
        const std::size_t last = typed.rfind(' ');
        cards_->SetValue(to_wx(last == std::string::npos ? "" : typed.substr(0, last)));
    }

    void say(const std::string& verdict, const std::string& reason, ColourRole colour = ColourRole::text) {
        if (colour == ColourRole::missed) row_->show({}, "");
        verdict_->show({bold(verdict, colour)});
        reason_->show({plain(reason, colour)});
    }

    void judge() {
        const bool about_trick = chosen_in(*question_) == 0;
        for (wxChoice* list : {trump_, leader_, led_})
            list->GetContainingSizer()->ShowItems(about_trick == (list != led_));
        Layout();
        std::string typed = from_wx(cards_->GetValue());
        auto cards = parse_cards(typed, table_.decks);
        // The "10" of "10H" is no mistake yet.
        const std::size_t last = typed.find_last_of(", ") + 1;
        if (!cards && parse_card(typed.substr(last) + (typed.ends_with('1') ? "0S" : "S")))
            cards = parse_cards(typed.substr(0, last), table_.decks);
        if (!cards) {
            say(tr("Refused"), card_problem_text(cards.error()), ColourRole::missed);
        } else if (about_trick) {
            judge_winner(*cards);
        } else {
            judge_hand(*cards);
        }
    }

    void judge_winner(const Cards& played) {
        if (played.size() > table_.players.size()) {
            say(tr("Refused"),
                tr("That is {} for {} players.", cards_text(count_of(played)), table_.players.size()),
                ColourRole::missed);
            return;
        }
        const auto player = [this](std::size_t place) {
            return table_.players.at((chosen_in(*leader_) + place) % table_.players.size());
        };
        std::vector<ShownCard> shown;
        for (const PlayingCard& card : played) shown.push_back({card, player(shown.size())});
        const int trump = trump_->GetSelection();
        if (trump == not_chosen) {
            say(tr("What is trump?"), tr("Choose it above."));
        } else if (played.empty()) {
            say(tr("What did {} lead?", player(0)), "");
        } else {
            const TrickVerdict verdict = judge_trick(
                played, trump == no_trump ? std::nullopt : std::optional(static_cast<StandardSuit>(trump)));
            shown[verdict.winner].raised = true;
            const PlayingCard best = played[verdict.winner];
            say(played.size() < table_.fewest_cards
                    ? tr("{} is winning with the {}", player(verdict.winner), card_name(best))
                    : tr("{} wins with the {}, and leads next", player(verdict.winner), card_name(best)),
                reason_text(verdict, best));
        }
        row_->show(shown, tr("Click the cards in the order played"));
    }

    void judge_hand(const Cards& held) {
        if (count_of(held) > limits::max_cards) {
            say(tr("Refused"), message_for(refusal::HandSize{count_of(held)}, {}).text(), ColourRole::missed);
            return;
        }
        const auto led = static_cast<StandardSuit>(chosen_in(*led_));
        std::vector<ShownCard> shown;
        for (const PlayingCard& card : held)
            shown.push_back({card, may_play(card, led, held) ? "✓" : "✗", may_play(card, led, held)});
        row_->show(shown, tr("Click all the cards that you hold"));
        if (held.empty()) {
            say(tr("What do you hold?"), "");
        } else {
            say(std::ranges::all_of(shown, &ShownCard::raised) ? tr("You may play any of these")
                                                               : tr("Only a card marked ✓"),
                follow_text(led, held));
        }
    }

    // In the list of trumps, after the suits.
    static constexpr int no_trump = 4;
    static constexpr int not_chosen = 5;

    TrickTable table_;
    wxChoice* question_ = nullptr;
    wxChoice* trump_ = nullptr;
    wxChoice* leader_ = nullptr;
    wxChoice* led_ = nullptr;
    CardRow* row_ = nullptr;
    Label* verdict_ = nullptr;
    Label* reason_ = nullptr;
    wxTextCtrl* cards_ = nullptr;
};

}  // namespace

void referee_trick(Page& page) {
    TrickDialog(&page, table_in_view(page)).run();
}

}  // namespace ohhell::ui
