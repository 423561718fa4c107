#include "app/ui/new_game/seat_list.hpp"

#include <random>

#include "app/present/words/tr.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/label.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/platform.hpp"
#include "model/text.hpp"

namespace ohhell::ui {

SeatList::SeatList(wxWindow* parent, Changed changed, Changed done)
    : Card(parent),
      changed_(std::move(changed)),
      done_(std::move(done)),
      list_(make_scroller(this, ColourRole::paper)),
      nobody_deals_(new wxRadioButton(list_, wxID_ANY, {}, {}, wxDefaultSize, wxRB_GROUP)),
      offers_(new wxPanel(this)) {
    nobody_deals_->Hide();
    set_ground(*offers_, ColourRole::paper);
    offers_->Hide();
    offers_->Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { offer_known_players(); });

    auto* top = new wxBoxSizer(wxHORIZONTAL);
    top->Add(make_heading(this, tr("Who is playing?")), wxSizerFlags(1).CentreVertical());
    top->Add(make_button(this, tr("Draw for dealer"), [this] { draw_dealer(); }));
    top->Add(make_button(this, tr("Clear"),
                         [this] {
                             picked_dealer_.reset();
                             set_typed({});
                             focus_seat(0);
                         }),
             wxSizerFlags().Border(wxLEFT, gap));
    auto* all = new wxBoxSizer(wxVERTICAL);
    all->Add(top, wxSizerFlags().Expand().Border(wxLEFT | wxTOP | wxRIGHT, margin));
    all->Add(new Paragraph(this, {plain(tr("Clockwise round the table. Enter goes to the next seat, and in "
                                           "an empty seat starts the game. ↓ picks a name that is offered."),
                                        ColourRole::muted)}),
             wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, margin));
    all->AddSpacer(gap);
    all->Add(list_, wxSizerFlags(1).Expand().Border(wxLEFT | wxRIGHT, margin));
    all->Add(offers_, wxSizerFlags().Expand().Border(wxALL, gap));
    all->AddSpacer(gap / 2);
    SetSizer(all);
    update();
}

void SeatList::set_known(std::vector<KnownPlayer> known) {
    if (known == known_) return;
    std::vector<std::string> names = typed();
    for (std::string& name : names) {
        const auto was = std::ranges::find(known_, text::fold(name),
                                           [](const KnownPlayer& player) { return player.name.key(); });
        const auto is =
            was == known_.end() ? known.end() : std::ranges::find(known, was->id, &KnownPlayer::id);
        if (is != known.end()) name = is->name.text();
    }
    known_ = std::move(known);
    offered_.clear();
    for (const KnownPlayer& player : known_) {
        if (!player.hidden) offered_.push_back(player.name.text());
    }
    for (const Row& row : rows_) platform::complete_from(*row.name, offered_);
    make_offers();
    set_typed(names);
}

void SeatList::make_offers() {
    constexpr std::size_t most_offers = 16;
    constexpr std::size_t name_room = 14;
    offers_->DestroyChildren();
    offer_buttons_.clear();
    for (std::size_t i = 0; i < std::min(offered_.size(), most_offers); ++i) {
        const auto seat = [this, name = offered_[i]] {
            std::vector<std::string> names = typed();
            names.push_back(name);
            set_typed(names);
        };
        offer_buttons_.push_back(
            make_button(offers_, "+ " + text::shortened(offered_[i], name_room), seat, Look::chip));
        offers_->SetMinSize({1, offer_buttons_.back()->GetMinSize().y});
    }
    offers_->Show(!offered_.empty());
    Layout();
}

void SeatList::add_row() {
    const int seat = count_of(rows_);
    Row row{.sizer = new wxBoxSizer(wxHORIZONTAL)};
    auto* number = make_caption(list_, {bold(std::to_string(seat + 1), ColourRole::muted)});
    number->SetMinSize({wxRound(1.7 * platform::text_pixels()), number->GetMinSize().y});
    row.name = make_text_field(list_, tr("Seat {}", seat + 1), 8, [this] { update(); });
    platform::complete_from(*row.name, offered_);
    platform::on_enter(*row.name, [this, seat] { entered(seat); });
    row.deals = new wxRadioButton(list_, wxID_ANY, to_label(tr("deals")));
    row.deals->Bind(wxEVT_RADIOBUTTON, [this, seat](wxCommandEvent& /*event*/) { picked_dealer_ = seat; });
    const auto button = [this](const char* sign, const std::string& name, Changed pressed) {
        wxButton* made = make_button(list_, sign, std::move(pressed), Look::quiet);
        made->SetMinSize({made->GetMinSize().y, made->GetMinSize().y});
        made->SetToolTip(to_wx(name));
        name_control(*made, name);
        return made;
    };
    row.up = button("↑", tr("Move seat {} up", seat + 1), [this, seat] { swap(seat, seat - 1); });
    row.down = button("↓", tr("Move seat {} down", seat + 1), [this, seat] { swap(seat, seat + 1); });
    row.remove = button("✕", tr("Remove seat {}", seat + 1), [this, seat] { remove(seat); });
    name_control(*row.deals, tr("Seat {} deals first", seat + 1));

    const auto flags = wxSizerFlags().CentreVertical();
    row.sizer->Add(number, flags);
    row.sizer->Add(row.name, wxSizerFlags(flags).Proportion(1).Border(wxRIGHT, gap));
    for (wxWindow* control : std::array<wxWindow*, 4>{row.deals, row.up, row.down, row.remove})
        row.sizer->Add(control, flags);
    list_->GetSizer()->Add(row.sizer, wxSizerFlags().Expand().Border(wxBOTTOM, gap / 2));
    rows_.push_back(row);
}

std::vector<std::string> SeatList::typed() const {
    std::vector<std::string> names;
    names.reserve(rows_.size());
    for (const Row& row : rows_) names.push_back(from_wx(row.name->GetValue()));
    while (!names.empty() && text::tidy(names.back()).empty()) names.pop_back();
    return names;
}

void SeatList::set_typed(const std::vector<std::string>& names) {
    while (rows_.size() < std::min<std::size_t>(names.size(), limits::max_players)) add_row();
    for (std::size_t i = 0; i < rows_.size(); ++i)
        rows_[i].name->ChangeValue(to_wx(i < names.size() ? names[i] : ""));
    update();
}

void SeatList::fill(const Seating& seating) {
    std::vector<std::string> names;
    names.reserve(seating.names.size());
    for (const Name& name : seating.names) names.push_back(name.text());
    picked_dealer_ = static_cast<int>(seating.first_dealer);
    set_typed(names);
}

int SeatList::players() const {
    return count_of(typed());
}

int SeatList::dealer() const {
    return picked_dealer_ && *picked_dealer_ < players() ? *picked_dealer_ : players() - 1;
}

tl::expected<Seating, Message> SeatList::seating() const {
    Seating seating{{}, participant_at(static_cast<std::size_t>(std::max(0, dealer())))};
    for (const std::string& words : typed()) {
        const auto name = Name::parse(words);
        if (!name) {
            focus_seat(count_of(seating.names));
            return tl::unexpected(message_for(name.error(), count_of(seating.names) + 1));
        }
        seating.names.push_back(*name);
    }
    return seating;
}

std::vector<Name> SeatList::names_so_far() const {
    std::vector<Name> names;
    for (const std::string& words : typed()) {
        if (const auto name = Name::parse(words)) names.push_back(*name);
    }
    return names;
}

void SeatList::focus_seat(int seat) const {
    wxTextCtrl* field = rows_.at(static_cast<std::size_t>(std::min(seat, count_of(rows_) - 1))).name;
    field->SetFocus();
    field->SelectAll();
}

void SeatList::entered(int seat) {
    if (seat >= players() || seat + 1 == limits::max_players) {
        done_();
    } else {
        focus_seat(seat + 1);
    }
}

void SeatList::swap(int seat, int other) {
    std::vector<std::string> names = typed();
    std::swap(names.at(static_cast<std::size_t>(seat)), names.at(static_cast<std::size_t>(other)));
    if (picked_dealer_ == seat || picked_dealer_ == other)
        picked_dealer_ = picked_dealer_ == seat ? other : seat;
    set_typed(names);
}

void SeatList::remove(int seat) {
    std::vector<std::string> names = typed();
    names.erase(names.begin() + seat);
    if (picked_dealer_ && *picked_dealer_ > seat) --*picked_dealer_;
    set_typed(names);
}

void SeatList::draw_dealer() {
    if (players() == 0) return;
    std::random_device chance;
    picked_dealer_ = std::uniform_int_distribution(0, players() - 1)(chance);
    update();
}

void SeatList::update() {
    constexpr int fewest_rows = 4;
    const int named = players();
    const int wanted = std::clamp(named + 1, fewest_rows, limits::max_players);
    while (count_of(rows_) < wanted) add_row();
    for (int seat = 0; seat < count_of(rows_); ++seat) {
        const Row& row = rows_[static_cast<std::size_t>(seat)];
        list_->GetSizer()->Show(row.sizer, seat < wanted);
        row.deals->Enable(seat < named);
        row.remove->Enable(seat < named);
        row.up->Enable(seat > 0 && seat < named);
        row.down->Enable(seat + 1 < named);
    }
    (named > 0 ? rows_.at(static_cast<std::size_t>(dealer())).deals : nobody_deals_)->SetValue(true);
    list_->FitInside();
    list_->Layout();
    offer_known_players();
    changed_();
}

void SeatList::offer_known_players() {
    const std::vector<Name> seated = names_so_far();
    int x = margin - gap;
    for (std::size_t i = 0; i < offer_buttons_.size(); ++i) {
        const wxSize size = offer_buttons_[i]->GetMinSize();
        const bool offered = players() < limits::max_players &&
                             std::ranges::count(seated, text::fold(offered_[i]), &Name::key) == 0 &&
                             x + size.x <= offers_->GetSize().x;
        offer_buttons_[i]->Show(offered);
        if (!offered) continue;
        offer_buttons_[i]->SetSize({{x, 0}, size});
        x += size.x + gap / 2;
    }
}

}  // namespace ohhell::ui
