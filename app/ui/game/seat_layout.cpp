#include "app/ui/game/seat_layout.hpp"

#include <algorithm>
#include <cmath>

#include "app/present/words/tr.hpp"
#include "app/ui/game/call_buttons.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/styled_text.hpp"

namespace ohhell::ui {
namespace {

/// The heights of a card's lines, as shares of the card's. The figure has what is left.
struct LineHeights {
    double name, role, caption, outcome, total, position;
};

constexpr LineHeights tall_card{
    .name = 0.18, .role = 0.11, .caption = 0.07, .outcome = 0.13, .total = 0.13, .position = 0.1};
constexpr LineHeights low_card{
    .name = 0.25, .role = 0.15, .caption = 0, .outcome = 0.19, .total = 0.17, .position = 0};

class SeatArranger {
public:
    SeatArranger(std::vector<SeatFace>& faces, Stage stage, const wxRect& card)
        : faces_(faces),
          counts_(stage == Stage::counting),
          card_(card),
          is_low_(card.height < platform::scaled(200)) {}

    SeatLayout arrange() {
        if (is_low_) fold_lines();
        const LineHeights& heights = is_low_ ? low_card : tall_card;
        SeatLayout layout;
        layout.name = name_slot(take(wxTOP, heights.name));
        layout.band_height = layout.name.box.height;
        const wxRect role = take(wxTOP, heights.role);
        layout.role = role_slot(role);

        const bool lacks_room =
            (stacks_calls() && call_buttons() > 1) || (!is_low_ && !has_room_for_position());
        const bool yields_position = lacks_room && !any_has(&SeatFace::bonus);
        if (yields_position) fold_position();
        wxRect position = take(wxBOTTOM, yields_position ? 0 : heights.position);
        wxRect total = take(wxBOTTOM, is_low_ && has_sentences_ ? 0 : heights.total);
        layout.total_top = total.y;
        if (is_low_ && any_has(&SeatFace::bonus)) position = cut(total, wxRIGHT, total.width / 2.0, 0);
        layout.position = wrapping_slot(&SeatFace::position, position, 0.5);
        layout.total = slot(&SeatFace::total, total, 0.8);

        place_calls(layout);
        if (has_sentences_) {
            layout.outcome = wrapping_slot(&SeatFace::outcome, take(wxBOTTOM, 1.7 * heights.outcome), 0.3);
        } else if (any_has(&SeatFace::outcome) || counts_) {
            layout.outcome =
                wrapping_slot(&SeatFace::outcome, take(wxBOTTOM, heights.outcome), counts_ ? 0.6 : 0.48);
        }
        const wxRect caption = is_low_ ? role : take(wxTOP, (counts_ ? 1.8 : 1) * heights.caption);
        layout.caption = slot(&SeatFace::caption, caption, counts_ ? 0.45 : 0.8);
        layout.figure = slot(&SeatFace::figure, left_, counts_ ? 0.95 : 1.12);
        // A narrow card has a figure that leaves a margin, and that keeps its size as the bids come in.
        layout.figure.pixels = std::min(layout.figure.pixels, 1.25 * left_.width);
        layout.button_pixels = size_to_fit({plain(tr("Made it"))}, wxRound(0.75 * left_.width),
                                           std::max(least_, 0.055 * card_.height), least_);
        return layout;
    }

private:
    /// A low card has no line for the caption or for the position.
    void fold_lines() {
        for (SeatFace& face : faces_) {
            if (face.bonus.empty()) face.total = face.total_and_place;
            if (!face.bonus.empty()) face.total.resize(1);
            // The bid matters more, and the total is on the sheet too.
            if (has_sentences_) face.total.clear();
            face.position.clear();
            if (counts_) {
                face.role.clear();
            } else if (!face.caption.empty()) {
                face.figure.insert(face.figure.begin(),
                                   plain(words_of(face.caption) + ' ', ColourRole::muted, 0.3));
                face.caption.clear();
            }
        }
    }

    /// Gives up the line for the position, and puts the place beside the total.
    void fold_position() {
        for (SeatFace& face : faces_) {
            face.total = face.total_and_place;
            face.position.clear();
        }
    }

    [[nodiscard]] int call_buttons() const {
        int most = 0;
        for (const SeatFace& face : faces_) most = std::max(most, count_of(face.calls));
        return most;
    }

    [[nodiscard]] bool stacks_calls() const { return !is_low_ && card_.width < 0.62 * card_.height; }

    /// On a narrow card it takes two lines, which a small window has no height for.
    [[nodiscard]] bool has_room_for_position() const {
        return std::ranges::all_of(faces_, [this](const SeatFace& face) {
            return rough_size_of(wrapped_to_fit(face.position, left_.width, least_), least_).y <=
                   tall_card.position * card_.height + 2;
        });
    }

    void place_calls(SeatLayout& layout) {
        const int buttons = call_buttons();
        if (buttons == 0) {
            if (any_has(&SeatFace::calls_made))
                layout.calls =
                    wrapping_slot(&SeatFace::calls_made, take(wxBOTTOM, is_low_ ? 0.14 : 0.1), 0.55);
            return;
        }
        const bool is_stacked = stacks_calls();
        layout.calls_across = is_stacked ? 1 : buttons;
        const double share = is_low_ ? 0.17 : 0.105;
        layout.calls.box = take(wxBOTTOM, share * (is_stacked ? buttons : 1)).Deflate(0, 2);
        std::vector<Text> labels;
        for (const SeatFace& face : faces_) {
            for (const CallFace& call : face.calls)
                labels.push_back(CallButtons::text_of(call, CallButtons::Labels::brief));
        }
        layout.calls.pixels = size_to_fit_all(labels, layout.calls.box.width / layout.calls_across - gap,
                                              std::max(least_, 0.52 * share * card_.height), least_);
    }

    wxRect take(wxDirection side, double share) { return cut(left_, side, share * card_.height, 0); }

    [[nodiscard]] bool any_has(Text SeatFace::* text) const {
        return std::ranges::any_of(faces_, [&](const SeatFace& face) { return !(face.*text).empty(); });
    }

    /// `share` is the size of the text against the height of its line.
    [[nodiscard]] TextSlot slot(Text SeatFace::* text, const wxRect& box, double share) const {
        std::vector<Text> texts;
        for (const SeatFace& face : faces_) texts.push_back(face.*text);
        return {box, size_to_fit_all(texts, box.width, std::max(least_, share * box.height), least_)};
    }

    /// For words, which take more lines rather than get small.
    [[nodiscard]] TextSlot wrapping_slot(Text SeatFace::* text, const wxRect& box, double share) {
        double pixels = std::max(least_, share * box.height);
        const auto fits = [&](const SeatFace& face) {
            const wxSize size = rough_size_of(wrapped_to_fit(face.*text, box.width, pixels), pixels);
            return size.x <= box.width && size.y <= box.height + 2;
        };
        constexpr double smaller = 0.94;
        while (pixels > least_ && !std::ranges::all_of(faces_, fits))
            pixels = std::max(least_, smaller * pixels);
        for (SeatFace& face : faces_) face.*text = wrapped_to_fit(face.*text, box.width, pixels);
        return {box, pixels};
    }

    [[nodiscard]] TextSlot role_slot(const wxRect& line) const {
        const wxRect box = part_of(line, 0, 0.16, 1, 0.96);
        std::vector<Text> roles;
        for (const SeatFace& face : faces_) roles.push_back({bold(face.role)});
        return {box, size_to_fit_all(roles, wxRound(0.74 * box.width), std::max(least_, 0.66 * box.height),
                                     least_)};
    }

    [[nodiscard]] TextSlot name_slot(const wxRect& box) {
        std::vector<PlayerNames> names;
        for (const SeatFace& face : faces_) names.push_back(face.name);
        const FittedNames fitted = fit_names(
            names, {.width = 1.0 * box.width,
                    .one_line_size = 0.58 * box.height,
                    .two_line_size = 0.35 * box.height,
                    .least_size = std::max(least_ + 1, std::min(0.3 * box.height, box.width / 7.5))});
        for (std::size_t i = 0; i < faces_.size(); ++i) faces_[i].heading = fitted.texts[i];
        return {box, fitted.size};
    }

    std::vector<SeatFace>& faces_;
    bool counts_;
    wxRect card_;
    bool is_low_;
    /// The part of the card that no line has taken yet.
    wxRect left_ = wxRect(card_).Deflate(std::max(2, card_.width / 30), 0);
    double least_ = platform::scaled(10);
    /// What the players need in order to win takes more room than other outcomes do.
    bool has_sentences_ = std::ranges::any_of(faces_, &SeatFace::says_need);
};

}  // namespace

SeatLayout lay_out_seats(std::vector<SeatFace>& faces, Stage stage, const wxRect& card) {
    return SeatArranger(faces, stage, card).arrange();
}

}  // namespace ohhell::ui
