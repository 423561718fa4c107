#include "app/ui/new_game/seat_list.hpp"

#include <random>
#include <utility>

#include "app/present/player_names.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/label.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/platform.hpp"
#include "model/text.hpp"

namespace ohhell::ui {
namespace {

Text welcome_text() {
    return {bold(tr("How an evening goes") + '\n'),
            plain(tr("You play with real cards. Before each hand, type what everybody bids. After it, type "
                     "how many tricks they took. The program keeps the score, says who deals, and saves "
                     "every entry at once."),
                  ColourRole::muted)};
}

}  // namespace

SeatList::SeatList(wxWindow* parent, Changed changed, Changed done)
    : Card(parent),
      changed_(std::move(changed)),
      done_(std::move(done)),
      list_(make_scroller(this, ColourRole::paper)),
      nobody_deals_(new wxRadioButton(list_, wxID_ANY, {}, {}, wxDefaultSize, wxRB_GROUP)),
      mistake_(new Paragraph(list_)),
      regulars_(new Regulars(list_,
                             [this](const Name& name) {
                                 std::vector<std::string> names = typed_names();
                                 names.push_back(name.text());
                                 set_typed_names(names);
                             })),
      welcome_(new Paragraph(list_, welcome_text())),
      plan_(new TablePlan(list_)) {
    nobody_deals_->Hide();
    seats_->Add(mistake_);
    list_->GetSizer()->Add(seats_, wxSizerFlags().Expand());
    list_->GetSizer()->Add(welcome_, wxSizerFlags().Expand().Border(wxTOP, gap));
    list_->GetSizer()->Add(regulars_, wxSizerFlags().Expand().Border(wxTOP, gap / 2));
    plan_->SetMinSize({1, 1});
    list_->GetSizer()->Add(plan_, wxSizerFlags(1).Expand().Border(wxTOP, gap / 2));

    auto* top = new wxBoxSizer(wxHORIZONTAL);
    top->Add(make_heading(this, tr("Who is playing?")), wxSizerFlags(1).CentreVertical());
    top->Add(make_button(this, tr("Random dealer"), [this] { pick_random_dealer(); }));
    top->Add(make_button(this, tr("Clear"),
                         [this] {
                             picked_dealer_.reset();
                             set_typed_names({});
                             focus_seat(0);
                         }),
             wxSizerFlags().Border(wxLEFT, gap));
    auto* all = new wxBoxSizer(wxVERTICAL);
    all->Add(top, wxSizerFlags().Expand().Border(wxLEFT | wxTOP | wxRIGHT, margin));
    all->Add(new Paragraph(this, {plain(tr("Type the names clockwise round the table, and press Enter after "
                                           "each. Enter in an empty seat starts the game."),
                                        ColourRole::muted)}),
             wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, margin));
    all->AddSpacer(gap);
    all->Add(list_, wxSizerFlags(1).Expand().Border(wxLEFT | wxRIGHT, margin));
    all->AddSpacer(gap);
    SetSizer(all);
    update();
}

void SeatList::set_known(std::vector<KnownPlayer> known) {
    if (known == known_) return;
    std::vector<std::string> names = typed_names();
    for (std::string& name : names) {
        const auto before = std::ranges::find(known_, text::fold(name),
                                              [](const KnownPlayer& player) { return player.name.key(); });
        if (before == known_.end()) continue;
        const auto after = std::ranges::find(known, before->id, &KnownPlayer::id);
        if (after != known.end()) name = after->name.text();
    }
    known_ = std::move(known);
    suggested_names_.clear();
    for (const KnownPlayer& player : known_) {
        if (!player.hidden) suggested_names_.push_back(player.name.text());
    }
    for (const Row& row : rows_) platform::complete_from(*row.name, suggested_names_);
    regulars_->set_known(known_);
    welcome_->show(known_.empty() ? welcome_text() : Text{});
    set_typed_names(names);
}

void SeatList::add_row() {
    const int seat = count_of(rows_);
    Row row{.sizer = new wxBoxSizer(wxHORIZONTAL)};
    auto* number = make_caption(list_, {bold(std::to_string(seat + 1), ColourRole::muted)});
    number->SetMinSize({wxRound(1.7 * platform::text_pixels()), number->GetMinSize().y});
    row.name = make_text_field(list_, tr("Seat {}", seat + 1), 8, [this] { update(); });
    platform::complete_from(*row.name, suggested_names_);
    platform::on_enter(*row.name, [this, seat] { on_enter_in(seat); });
    row.deals = new wxRadioButton(list_, wxID_ANY, to_label(tr("deals first")));
    platform::fit_to_words(*row.deals);
    row.deals->Bind(wxEVT_RADIOBUTTON, [this, seat](wxCommandEvent& /*event*/) {
        picked_dealer_ = seat;
        show_plan();
    });
    const auto button = [this](const char* sign, const std::string& name, Changed pressed) {
        wxButton* made = make_button(list_, sign, std::move(pressed), Look::quiet);
        made->SetMinSize({made->GetMinSize().y, made->GetMinSize().y});
        made->SetToolTip(to_wx(name));
        name_control(*made, name);
        return made;
    };
    row.up = button("↑", tr("Move seat {} up", seat + 1), [this, seat] { swap_seats(seat, seat - 1); });
    row.down = button("↓", tr("Move seat {} down", seat + 1), [this, seat] { swap_seats(seat, seat + 1); });
    row.remove = button("✕", tr("Remove seat {}", seat + 1), [this, seat] { remove(seat); });
    name_control(*row.deals, tr("Seat {} deals first", seat + 1));

    const auto flags = wxSizerFlags().CentreVertical();
    row.sizer->Add(number, flags);
    row.sizer->Add(row.name, wxSizerFlags(flags).Proportion(1).Border(wxRIGHT, gap));
    for (wxWindow* control : std::array<wxWindow*, 4>{row.deals, row.up, row.down, row.remove})
        row.sizer->Add(control, flags);
    regulars_->MoveAfterInTabOrder(row.remove);
    seats_->Add(row.sizer, wxSizerFlags().Expand().Border(wxBOTTOM, gap / 2));
    rows_.push_back(row);
}

std::vector<std::string> SeatList::typed_names() const {
    std::vector<std::string> names;
    names.reserve(rows_.size());
    for (const Row& row : rows_) names.push_back(from_wx(row.name->GetValue()));
    while (!names.empty() && text::tidy(names.back()).empty()) names.pop_back();
    return names;
}

void SeatList::set_typed_names(const std::vector<std::string>& names) {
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
    set_typed_names(names);
}

int SeatList::players() const {
    return count_of(typed_names());
}

int SeatList::dealer() const {
    return picked_dealer_ && *picked_dealer_ < players() ? *picked_dealer_ : players() - 1;
}

tl::expected<Seating, Message> SeatList::seating() const {
    Seating seating{{}, participant_at(static_cast<std::size_t>(std::max(0, dealer())))};
    for (const std::string& words : typed_names()) {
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
    for (const std::string& words : typed_names()) {
        if (const auto name = Name::parse(words)) names.push_back(*name);
    }
    return names;
}

void SeatList::focus_seat(int seat) const {
    wxTextCtrl* field = rows_.at(static_cast<std::size_t>(std::min(seat, count_of(rows_) - 1))).name;
    field->SetFocus();
    field->SelectAll();
}

void SeatList::on_enter_in(int seat) {
    if (seat >= players() || seat + 1 == limits::max_players) {
        done_();
    } else {
        focus_seat(seat + 1);
    }
}

void SeatList::swap_seats(int seat, int other) {
    std::vector<std::string> names = typed_names();
    std::swap(names.at(static_cast<std::size_t>(seat)), names.at(static_cast<std::size_t>(other)));
    if (picked_dealer_ == seat) {
        picked_dealer_ = other;
    } else if (picked_dealer_ == other) {
        picked_dealer_ = seat;
    }
    set_typed_names(names);
}

void SeatList::remove(int seat) {
    std::vector<std::string> names = typed_names();
    names.erase(names.begin() + seat);
    if (picked_dealer_ && *picked_dealer_ > seat) --*picked_dealer_;
    set_typed_names(names);
}

void SeatList::pick_random_dealer() {
    if (players() == 0) return;
    std::random_device random;
    picked_dealer_ = std::uniform_int_distribution(0, players() - 1)(random);
    update();
}

void SeatList::update() {
    constexpr int fewest_rows = 4;
    const int named = players();
    const int rows_shown = std::clamp(named + 1, fewest_rows, limits::max_players);
    while (count_of(rows_) < rows_shown) add_row();
    for (int seat = 0; seat < count_of(rows_); ++seat) {
        const Row& row = rows_[static_cast<std::size_t>(seat)];
        seats_->Show(row.sizer, seat < rows_shown);
        row.deals->Enable(seat < named);
        row.remove->Enable(seat < named);
        row.up->Enable(seat > 0 && seat < named);
        row.down->Enable(seat + 1 < named);
    }
    wxRadioButton* selected = named > 0 ? rows_.at(static_cast<std::size_t>(dealer())).deals : nobody_deals_;
    selected->SetValue(true);
    show_mistake();
    show_plan();
    regulars_->set_seated(names_so_far());
    list_->FitInside();
    list_->Layout();
    changed_();
}

void SeatList::show_plan() {
    std::vector<Player> table;
    for (const Name& name : names_so_far()) table.push_back({name});
    const std::vector<PlayerNames> names = table_names(table);
    // A seat that is empty, or wrong, would put the dealer in the wrong place.
    const bool all_are_named = count_of(table) == players();
    std::vector<TablePlan::Seat> seats;
    for (std::size_t i = 0; i < table.size(); ++i) {
        const auto known = std::ranges::find(known_, table[i].name, &KnownPlayer::name);
        seats.push_back({names[i], known != known_.end() ? text_colour_of(known->colour) : ColourRole::text,
                         all_are_named && std::cmp_equal(i, dealer())});
    }
    plan_->show(seats);
}

void SeatList::show_mistake() {
    std::vector<std::optional<Name>> names;
    std::string mistake;
    for (const std::string& words : typed_names()) {
        const auto name = Name::parse(words);
        if (!name && name.error() != NameProblem::empty) mistake = message_for(name.error()).text();
        const auto earlier = name ? std::ranges::find(names, *name) : names.end();
        if (earlier != names.end())
            mistake = tr("{} is already in seat {}.", name->text(), earlier - names.begin() + 1);
        names.push_back(name ? std::optional(*name) : std::nullopt);
        if (!mistake.empty()) break;
    }
    mistake_->show({bold(mistake, ColourRole::missed)});
    seats_->Detach(mistake_);
    seats_->Insert(names.size(), mistake_, wxSizerFlags().Expand().Border(wxBOTTOM, gap / 2));
}

}  // namespace ohhell::ui
