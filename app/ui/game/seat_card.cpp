#include "app/ui/game/seat_card.hpp"

#include "app/present/words/tr.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/platform.hpp"
#include "app/ui/platform/scaling.hpp"

namespace ohhell::ui {

SeatCard::SeatCard(wxWindow* parent, Participant who, const Act& act, std::function<void()> ask_bonus)
    : Card(parent),
      name_(new Label(this)),
      role_(new Label(this)),
      figure_(new Label(this)),
      took_(new Label(this)),
      outcome_(new Label(this)),
      button_(new FittedButton(this,
                               [act, who] {
                                   act([who](Scorer& scorer) {
                                       const bool one_card =
                                           scorer.round() != nullptr && scorer.round()->cards == 1;
                                       if (one_card) {
                                           scorer.took_all(who);
                                       } else {
                                           scorer.made_it(who);
                                       }
                                   });
                               })),
      total_(new Label(this)),
      rank_(new Label(this)),
      bonus_(new FittedButton(this, std::move(ask_bonus))) {
    // The whole card chooses the tricks, so that a hurried click never changes a bid. A second click, on
    // the bid itself, chooses that.
    const auto clicked = [this, act, who](wxMouseEvent& click) {
        const wxPoint place = ScreenToClient(
            dynamic_cast<wxWindow&>(*click.GetEventObject()).ClientToScreen(click.GetPosition()));
        const bool on_bid = face_.chosen && !click.LeftDClick() && area_of(plan().bid).Contains(place);
        act([&](Scorer& scorer) { scorer.choose(who, on_bid ? Phase::bid : Phase::tricks); });
    };
    for (wxWindow* part :
         std::array<wxWindow*, 8>{this, name_, role_, figure_, took_, outcome_, total_, rank_}) {
        part->Bind(wxEVT_LEFT_DOWN, clicked);
        part->Bind(wxEVT_LEFT_DCLICK, clicked);
    }
}

const SeatCard::Plan& SeatCard::plan() const {
    static constexpr Plan tall{.name = {0.03, 0, 0.97, 0.145, 0.64},
                               .role = {0.02, 0.15, 0.98, 0.225, 0.78},
                               .figure = {0.03, 0.22, 0.97, 0.71, 0.72},
                               .figure_over_outcome = {0.08, 0.25, 0.92, 0.58, 1.0},
                               .outcome = {0.03, 0.59, 0.97, 0.71, 0.56},
                               .bid = {0.06, 0.22, 0.94, 0.385, 0.95},
                               .took = {0.08, 0.395, 0.92, 0.58, 0.85},
                               .button = {0.08, 0.595, 0.92, 0.715, 0.48},
                               .total = {0.03, 0.735, 0.97, 0.885, 0.95},
                               .rank = {0.04, 0.885, 0.96, 0.98, 0.6}};
    static constexpr Plan low{.name = {0.03, 0, 0.97, 0.2, 0.72},
                              .role = {0.02, 0.2, 0.98, 0.33, 0.78},
                              .figure = {0.03, 0.3, 0.97, 0.74, 0.95},
                              .figure_over_outcome = {0.03, 0.3, 0.97, 0.74, 1.0},
                              .outcome = {},
                              .bid = {0.02, 0.35, 0.42, 0.7, 0.75},
                              .took = {0.43, 0.35, 0.96, 0.7, 0.75},
                              .button = {0.43, 0.35, 0.96, 0.7, 0.3},
                              .total = {0.46, 0.75, 0.97, 0.99, 0.85},
                              .rank = {0.03, 0.77, 0.46, 0.97, 0.55}};
    return is_short_ ? low : tall;
}

wxRect SeatCard::area_of(const Box& box) const {
    return part_of(GetClientRect().Deflate(rim), box.left, box.top, box.right, box.bottom);
}

void SeatCard::place(const wxRect& box, bool is_short) {
    is_short_ = is_short;
    SetSize(box);
    arrange();
}

void SeatCard::show(SeatFace face) {
    const bool repaint = face.chosen != face_.chosen || face.phase != face_.phase ||
                         face.fill != face_.fill || face.button != face_.button;
    if (face.name != face_.name || face.button != face_.button) {
        platform::set_accessible_name(*button_, joined({words_of(face.button), words_of(face.name)}, ": "));
    }
    face_ = std::move(face);
    arrange();
    if (repaint) Refresh();
}

void SeatCard::arrange() {
    const auto put = [this](auto* part, const Box& box, Text text) {
        const wxRect area = area_of(box);
        // A narrow card takes smaller text, so that seats side by side keep one size.
        const double narrow = std::min(1.0, GetSize().x / (0.5 * GetSize().y));
        part->place(area,
                    std::max(10 * platform::display_scale(), box.text * area.height * std::sqrt(narrow)));
        part->show(std::move(text));
    };
    const Plan& at = plan();
    const bool tricks = face_.phase == Phase::tricks;
    Text took = face_.took;
    Text rank = face_.rank;
    if (is_short_ && !took.empty()) {
        // There is room for the tick, or for the word.
        took.front() = face_.outcome.empty()
                           ? Run{}
                           : bold(face_.outcome.front().text.substr(0, std::string_view("✓ ").size()),
                                  took.back().colour, 0.55);
    }
    if (!is_short_) rank.insert(rank.end(), face_.last_points.begin(), face_.last_points.end());

    put(name_, at.name, face_.name);
    put(role_, at.role, face_.role);
    if (tricks) {
        put(figure_, at.bid, face_.bid);
    } else {
        put(figure_, face_.outcome.empty() ? at.figure : at.figure_over_outcome, face_.figure);
    }
    put(took_, at.took, is_short_ && !face_.button.empty() ? Text{} : took);
    put(outcome_, is_short_ ? at.role : at.outcome, is_short_ ? Text{} : face_.outcome);
    put(button_, at.button, face_.button);
    put(total_, at.total, face_.total);
    put(rank_, at.rank, face_.bonus.empty() ? rank : Text{});
    put(bonus_, at.rank, face_.bonus);
}

void SeatCard::paint(Canvas& canvas) {
    const Area card = as_area(GetClientRect()).inset(rim);
    if (face_.chosen) canvas.fill_rounded(card.inset(-rim), corner + rim, ColourRole::text);
    canvas.fill_rounded(card, corner, ColourRole::line);
    canvas.fill_rounded(card.inset(1), corner - 1, ColourRole::paper);
    canvas.fill({card.x, 1.0 * area_of(plan().total).y, card.width, 1}, ColourRole::line);

    const Area name{card.x, card.y, card.width, 1.0 * area_of(plan().name).height};
    canvas.fill_rounded(name, corner, face_.fill);
    canvas.fill({name.x, name.bottom() - corner, name.width, corner}, face_.fill);
    if (face_.phase != Phase::tricks) return;

    const auto frame = [&](const Box& box, Phase phase, Line line) {
        const bool chosen = face_.chosen == phase;
        canvas.outline(as_area(area_of(box)), corner - 2, chosen ? ColourRole::blue_text : ColourRole::edge,
                       chosen ? 2 : 1, chosen ? Line::solid : line);
    };
    if (!is_short_ || face_.button.empty())
        frame(plan().took, Phase::tricks, face_.button.empty() ? Line::solid : Line::dashed);
    if (face_.chosen == Phase::bid) frame(plan().bid, Phase::bid, Line::solid);
}

}  // namespace ohhell::ui
