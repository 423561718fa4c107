#include "app/ui/records/head_to_head_card.hpp"

#include <algorithm>
#include <utility>
#include "app/draw/figure_drawing.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/platform/text.hpp"

namespace ohhell::ui {

HeadToHeadCard::HeadToHeadCard(wxWindow* parent, OpenGames open)
    : DrawnCard(parent), title_(new Label(this, wxALIGN_LEFT)), against_(new Label(this)) {
    title_->show({bold(tr("Head to head"))});
    against_->show({plain(tr("against"))});
    for (std::size_t side = 0; side < pickers_.size(); ++side)
        pickers_.at(side) = make_menu_button(this, " ", [this, side] { return choices_for(side); });
    see_games_ = make_button(this, " ", [this, open = std::move(open)] { open(link_); });
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
}

void HeadToHeadCard::compare_in(std::shared_ptr<const FamilyRecords> records) {
    records_ = std::move(records);
    regulars_ = regulars_in(records_->games);
    const auto has_played = [this](PlayerId player) { return std::ranges::count(regulars_, player) > 0; };
    if (!std::ranges::all_of(pair_, has_played))
        pair_ = {regulars_.front(), regulars_.at(regulars_.size() > 1 ? 1 : 0)};
    show_pair();
}

MenuEntries HeadToHeadCard::choices_for(std::size_t side) {
    MenuEntries entries;
    for (const PlayerId player : regulars_) {
        const auto choose = [this, side, player] {
            // Choosing whoever is on the other side swaps the two.
            if (pair_.at(1 - side) == player) pair_.at(1 - side) = pair_.at(side);
            pair_.at(side) = player;
            compare_in(records_);
        };
        entries.push_back({records_->people[player].name.whole, choose, player == pair_.at(side)});
    }
    return entries;
}

void HeadToHeadCard::show_pair() {
    constexpr std::size_t letters_on_a_picker = 18;
    const auto face = std::make_shared<const HeadToHeadFace>(
        head_to_head_face(pair_[0], pair_[1], records_->games, records_->people));
    link_ = face->link;
    for (std::size_t side = 0; side < pickers_.size(); ++side)
        relabel_menu_button(*pickers_.at(side),
                            records_->people[pair_.at(side)].name.within(letters_on_a_picker));
    relabel(*see_games_, trn("See their game", "See their {} games", count_of(link_.games)));
    see_games_->Show(!link_.games.empty());
    arrange();
    show(face->words, [this, face](Canvas& canvas, const Area& /*card*/) {
        const double em = std::max(platform::text_pixels(), drawing_.height / 7.0);
        draw_head_to_head(canvas, as_area(drawing_), *face, see_games_->GetSize().x + gap, em);
    });
}

void HeadToHeadCard::arrange() {
    const double em = platform::text_pixels();
    drawing_ = GetClientRect().Deflate(margin, gap);
    wxRect top = cut(drawing_, wxTOP, see_games_->GetMinSize().y);
    pickers_[1]->SetSize(cut(top, wxRIGHT, pickers_[1]->GetMinSize().x, 0));
    against_->place(cut(top, wxRIGHT, rough_size_of({plain(tr("against"))}, em).x + gap, 0), em);
    pickers_[0]->SetSize(cut(top, wxRIGHT, pickers_[0]->GetMinSize().x));
    title_->place(top, std::max(1.15 * em, GetClientSize().y / 10.0));

    wxRect foot = part_of(drawing_, 0, 0.56, 1, 1);
    const wxSize button = see_games_->GetMinSize();
    see_games_->SetSize(wxRect(button).CentreIn(cut(foot, wxRIGHT, button.x)));
}

}  // namespace ohhell::ui
