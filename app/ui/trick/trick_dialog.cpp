#include "app/ui/trick/trick_dialog.hpp"

#include <algorithm>
#include <optional>

#include "app/present/suit_colours.hpp"
#include "app/present/words/card_words.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/player_picker.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/value_choice.hpp"
#include "app/ui/platform/platform.hpp"
#include "app/ui/trick/card_row.hpp"
#include "model/limits.hpp"
#include "model/rules/hand_plan.hpp"
#include "model/rules/playable.hpp"
#include "model/text.hpp"

namespace ohhell::ui {
namespace {

/// What the dialog knows about the round before any card is entered.
struct TrickSetting {
    /// In the order of play, from whoever leads the first trick.
    std::vector<std::string> players;
    /// With fewer cards than this, the trick is still being played.
    std::size_t cards_in_full_trick = 1;
    std::optional<Trump> trump{};
    int decks = 1;
    bool has_standard_deck = true;
    /// The same players, if a game is being played.
    std::vector<Participant> participants{};
    Standings standings{};
};

TrickSetting setting_in_view(const Page& page) {
    constexpr int standard_deck = 52;
    const Rules rules = page.rules_in_view();
    const int cards = deck_size(rules, usual_table(rules)).value_or(0);
    TrickSetting setting{.players = {},
                         .decks = std::max(rules.table.decks, cards / standard_deck),
                         .has_standard_deck = uses_standard_cards(rules) && cards % standard_deck == 0};
    const SavedGame* saved = page.game_in_view();
    const auto number = saved != nullptr ? saved->game().current_round() : std::nullopt;
    if (saved == nullptr || !number) {
        for (int seat = 1; seat <= limits::max_players; ++seat)
            setting.players.push_back(tr("Player {}", seat));
        return setting;
    }
    const Round& round = saved->game().round(*number);
    std::vector<Hand> hands = round.hands;
    const Participant leader =
        round.in_role(rules_in_part(rules, round.place.part).bidding.leads).value_or(hands.front().who);
    std::ranges::rotate(hands, std::ranges::find(hands, leader, &Hand::who));
    for (const Hand& hand : hands) {
        setting.players.push_back(saved->game().name_of(hand.who));
        setting.participants.push_back(hand.who);
    }
    setting.standings = standings_of(*saved);
    setting.cards_in_full_trick = hands.size();
    setting.trump = round.trump;
    return setting;
}

enum class Question : std::uint8_t { who_wins, may_i_play };

/// One answer to "What is trump?"
struct TrumpAnswer {
    bool chosen = false;
    /// Empty for no trump.
    std::optional<StandardSuit> suit{};

    bool operator==(const TrumpAnswer&) const = default;
};

/// A trump that is none of the four standard suits counts as not chosen.
TrumpAnswer answer_for(const std::optional<Trump>& trump) {
    if (!trump) return {};
    const auto suit = trump->standard_suit();
    return {.chosen = suit.has_value() || trump->is_none(), .suit = suit};
}

std::vector<LabelledValue<StandardSuit>> suit_choices() {
    std::vector<LabelledValue<StandardSuit>> lines;
    for (const StandardSuit suit : standard_suits)
        lines.push_back({suit, std::string(symbol_of(suit)) + ' ' + suit_name(suit)});
    return lines;
}

std::vector<LabelledValue<TrumpAnswer>> trump_choices() {
    std::vector<LabelledValue<TrumpAnswer>> lines;
    for (const auto& [suit, label] : suit_choices()) lines.push_back({{.chosen = true, .suit = suit}, label});
    lines.push_back({{.chosen = true}, tr("No trump")});
    lines.push_back({{.chosen = false}, tr("Not chosen")});
    return lines;
}

/// Like parse_cards(), but ignores a last card that is still being typed, such as the "1" or "10" of "10H".
tl::expected<Cards, CardProblem> parse_cards_so_far(const std::string& typed, int decks) {
    auto cards = parse_cards(typed, decks);
    if (cards) return cards;
    const std::size_t separator = typed.find_last_of(", ");
    const std::size_t last_word = separator == std::string::npos ? 0 : separator + 1;
    const std::string completed = typed.substr(last_word) + (typed.ends_with('1') ? "0S" : "S");
    if (parse_card(completed)) return parse_cards(typed.substr(0, last_word), decks);
    return cards;
}

class TrickDialog : public FormDialog {
public:
    TrickDialog(wxWindow* parent, TrickSetting setting)
        : FormDialog(parent, tr("Trick referee")), setting_(std::move(setting)) {
        const double em = platform::text_pixels();
        if (!setting_.has_standard_deck) {
            body().Add(new Paragraph(this, {bold(tr("These rules use another deck. The referee knows only "
                                                    "the standard 52 cards, aces high."),
                                                 ColourRole::missed)}),
                       wxSizerFlags().Expand().Border(wxBOTTOM, gap));
        }
        body().Add(make_questions(), wxSizerFlags().Expand());
        if (!setting_.participants.empty()) body().Add(make_leader_row(), wxSizerFlags().Border(wxTOP, gap));
        card_row_ = new CardRow(this);
        auto* verdict = new wxPanel(this);
        verdict->SetMinSize({1, wxRound(4 * em)});
        verdict_ = new Label(verdict);
        reason_ = new Label(verdict);
        verdict->Bind(wxEVT_SIZE, [=, this](wxSizeEvent& /*event*/) {
            verdict_->place(part_of(verdict->GetClientRect(), 0, 0.05, 1, 0.6), 1.65 * em);
            reason_->place(part_of(verdict->GetClientRect(), 0, 0.6, 1, 0.95), em);
        });
        body().Add(card_row_, wxSizerFlags(1).Expand().Border(wxTOP, gap));
        body().Add(verdict, wxSizerFlags().Expand());
        body().Add(make_card_buttons(), wxSizerFlags().Expand());

        typed_cards_ = make_text_field(this, tr("Cards"), 34, [this] { judge(); });
        typed_cards_->SetHint(to_wx(tr("or type them: 7S 10H QD AC")));
        finish("", {typed_cards_, make_button(this, tr("Take a card back"), [this] { take_back(); }),
                    make_button(this, tr("Clear"), [this] { typed_cards_->SetValue({}); })});
        judge();
        typed_cards_->SetFocus();
    }

private:
    wxSizer* make_questions() {
        question_ = ValueChoice<Question>(
            this, tr("Question"),
            {{Question::who_wins, tr("Who wins the trick?")}, {Question::may_i_play, tr("May I play this?")}},
            [this] { typed_cards_->SetValue({}); });
        trump_.emplace(this, tr("Trump"), trump_choices(), [this] { judge(); });

        suit_led_.emplace(this, tr("Suit led"), suit_choices(), [this] { judge(); });
        trump_->select(answer_for(setting_.trump));

        auto* row = new wxBoxSizer(wxHORIZONTAL);
        row->Add(question_->control());
        row->AddStretchSpacer();
        for (wxChoice* list : {trump_->control(), suit_led_->control()}) {
            auto* pair = new wxBoxSizer(wxHORIZONTAL);
            pair->Add(make_caption(this, {plain(from_wx(list->GetName()))}),
                      wxSizerFlags().CentreVertical().Border(wxLEFT | wxRIGHT, gap));
            list->SetMinSize({wxRound(10.5 * platform::text_pixels()), -1});
            pair->Add(list);
            row->Add(pair);
        }
        suit_led_->control()->GetContainingSizer()->ShowItems(false);
        return row;
    }

    wxSizer* make_leader_row() {
        constexpr int room_beside_caption = 48;
        auto* row = make_field_grid();
        leader_ = new PlayerPicker(
            this, tr("Led by"), setting_.standings, setting_.participants, [this] { judge(); },
            room_beside_caption);
        leader_->choose(setting_.participants.front());
        add_field(*row, leader_);
        return row;
    }

    /// The leader's place in the order of play.
    [[nodiscard]] std::size_t place_of_leader() const {
        if (leader_ == nullptr) return 0;
        const auto leader = std::ranges::find(setting_.participants, leader_->chosen().value());
        return static_cast<std::size_t>(leader - setting_.participants.begin());
    }

    wxWindow* make_card_buttons() {
        constexpr int ranks = 13;
        const double em = platform::text_pixels();
        auto* felt = new Card(this, ColourRole::felt);
        felt->SetMinSize({wxRound(54 * em), wxRound(10.5 * em)});
        std::vector<FittedButton*> buttons;
        for (const StandardSuit suit : standard_suits) {
            for (int rank = 0; rank < ranks; ++rank) {
                const PlayingCard card{static_cast<Rank>(static_cast<int>(Rank::two) + rank), suit};
                buttons.push_back(new FittedButton(felt, [this, card] {
                    typed_cards_->SetValue(
                        to_wx(joined({text::tidy(from_wx(typed_cards_->GetValue())), card.code()}, " ")));
                    typed_cards_->SetInsertionPointEnd();
                }));
                buttons.back()->show({bold(card_name(card), colour_on_card(suit))}, Look::suit);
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
        const std::string typed = text::tidy(from_wx(typed_cards_->GetValue()));
        const std::size_t last = typed.rfind(' ');
        typed_cards_->SetValue(to_wx(last == std::string::npos ? "" : typed.substr(0, last)));
    }

    void say(const std::string& verdict, const std::string& reason, ColourRole colour = ColourRole::text) {
        verdict_->show({bold(verdict, colour)});
        reason_->show({plain(reason, colour)});
    }

    void refuse(const std::string& reason) {
        card_row_->show({}, "");
        say(tr("Refused"), reason, ColourRole::missed);
    }

    void judge() {
        const bool about_trick = question_->value() == Question::who_wins;
        trump_->control()->GetContainingSizer()->ShowItems(about_trick);
        if (leader_ != nullptr) leader_->GetContainingSizer()->ShowItems(about_trick);
        suit_led_->control()->GetContainingSizer()->ShowItems(!about_trick);
        Layout();
        const auto cards = parse_cards_so_far(from_wx(typed_cards_->GetValue()), setting_.decks);
        if (!cards) {
            refuse(card_problem_text(cards.error()));
        } else if (about_trick) {
            judge_winner(*cards);
        } else {
            judge_hand(*cards);
        }
    }

    void judge_winner(const Cards& played) {
        if (played.size() > setting_.players.size()) {
            refuse(tr("That is {} for {} players.", cards_text(count_of(played)), setting_.players.size()));
            return;
        }
        const auto player = [this](std::size_t place) {
            return setting_.players.at((place_of_leader() + place) % setting_.players.size());
        };
        std::vector<ShownCard> shown;
        for (const PlayingCard& card : played) shown.push_back({card, player(shown.size())});
        const TrumpAnswer trump = trump_->value();
        if (!trump.chosen) {
            say(tr("What is trump?"), tr("Choose it above."));
        } else if (played.empty()) {
            say(tr("What did {} lead?", player(0)), "");
        } else {
            const TrickVerdict verdict = judge_trick(played, trump.suit);
            shown[verdict.winner].raised = true;
            const PlayingCard best = played[verdict.winner];
            say(played.size() < setting_.cards_in_full_trick
                    ? tr("{} is winning with the {}", player(verdict.winner), card_name(best))
                    : tr("{} wins with the {}, and leads next", player(verdict.winner), card_name(best)),
                reason_text(verdict, best));
        }
        card_row_->show(shown, tr("Click the cards in the order played"));
    }

    void judge_hand(const Cards& held) {
        if (count_of(held) > limits::max_cards) {
            refuse(message_for(refusal::HandSize{count_of(held)}, {}).text());
            return;
        }
        const StandardSuit led = suit_led_->value();
        std::vector<ShownCard> shown;
        for (const PlayingCard& card : held) {
            const bool allowed = may_play(card, led, held);
            shown.push_back({card, allowed ? "✓" : "✗", allowed});
        }
        card_row_->show(shown, tr("Click all the cards that you hold"));
        if (held.empty()) {
            say(tr("What do you hold?"), "");
        } else {
            say(std::ranges::all_of(shown, &ShownCard::raised) ? tr("You may play any of these")
                                                               : tr("You may play only a card marked ✓"),
                follow_text(led, held));
        }
    }

    TrickSetting setting_;
    // These are made by make_questions(), so that the controls are created in tab order.
    std::optional<ValueChoice<Question>> question_;
    std::optional<ValueChoice<TrumpAnswer>> trump_;

    std::optional<ValueChoice<StandardSuit>> suit_led_;
    /// Null if no game is being played.
    PlayerPicker* leader_ = nullptr;
    CardRow* card_row_ = nullptr;
    Label* verdict_ = nullptr;
    Label* reason_ = nullptr;
    wxTextCtrl* typed_cards_ = nullptr;
};

}  // namespace

void referee_trick(Page& page) {
    TrickDialog(&page, setting_in_view(page)).run();
}

}  // namespace ohhell::ui
