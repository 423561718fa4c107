#include "app/ui/history/filter_bar.hpp"

#include "app/present/words/game_words.hpp"
#include "app/present/words/printed_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/history/date_field.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/theme.hpp"
#include "db/store/game_list.hpp"
#include "db/store/series.hpp"
#include "model/text.hpp"

namespace ohhell::ui {
namespace {

MenuEntry menu_separator() {
    return {};
}

class PeriodDialog : public FormDialog {
public:
    PeriodDialog(wxWindow* parent, GameFilter& filter)
        : FormDialog(parent, tr("Between two dates")),
          filter_(filter),
          since_(this, tr("From"), filter.since),
          until_(this, tr("To"), filter.until) {
        auto* grid = make_field_grid();
        add_field(*grid, since_.control());
        add_field(*grid, until_.control());
        body().Add(grid, wxSizerFlags().Expand());
        finish(tr("Show"));
    }

private:
    bool accept() override {
        const auto since = since_.read();
        const auto until = until_.read();
        if (!since || !until) {
            show_problem(since ? until.error() : since.error());
            return false;
        }
        filter_.since = *since;
        filter_.until = *until;
        return true;
    }

    GameFilter& filter_;
    DateField since_;
    DateField until_;
};

}  // namespace

FilterBar::FilterBar(wxWindow* parent, Database& database, Offers offers, Changed changed, ColourRole ground)
    : wxPanel(parent), database_(database), changed_(std::move(changed)) {
    set_ground(*this, ground);
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    if (offers == Offers::everything) {
        search_ = make_text_field(this, tr("Search names, notes, dates, rules and series"), 4, [this] {
            change([this](GameFilter& filter) {
                filter.search = from_wx(search_->GetValue());
                filter.printed = filter.search.empty() ? PrintedWords{} : printed_words();
            });
        });
        search_->SetHint(to_wx(tr("Search")));
        search_->SetToolTip(search_->GetName());
        row->Add(search_, wxSizerFlags(1).Expand().Border(wxRIGHT, gap / 2));
        players_ = make_menu_button(this, tr("Any player"), [this] { return player_entries(); });
        row->Add(players_, wxSizerFlags().Border(wxRIGHT, gap / 2));
    }
    rules_ = make_menu_button(this, tr("Any rules"), [this] { return rules_entries(); });
    time_ = make_menu_button(this, tr("Any time"), [this] { return time_entries(); });
    row->Add(rules_, wxSizerFlags().Border(wxRIGHT, gap / 2));
    row->Add(time_);
    SetSizer(row);
}

void FilterBar::change(const std::function<void(GameFilter&)>& edit) {
    edit(filter_);
    update_button_labels();
    changed_();
}

void FilterBar::start_from(const GameFilter& fresh) {
    if (search_ != nullptr) search_->ChangeValue({});
    change([&](GameFilter& filter) { filter = fresh; });
}

MenuEntry FilterBar::entry(std::string label, bool checked, std::function<void(GameFilter&)> edit) {
    return {std::move(label), [this, edit = std::move(edit)] { change(edit); }, checked};
}

MenuEntries FilterBar::player_entries() {
    std::vector<KnownPlayer> known = known_players(database_, Hidden::included);
    std::ranges::sort(known, {},
                      [](const KnownPlayer& player) { return std::pair(player.hidden, player.name.key()); });
    MenuEntry won_by{tr("Won by")};
    MenuEntries players;
    // Choosing a name that is already ticked removes it from the filter.
    for (const KnownPlayer& player : known) {
        const Name name = player.name;
        won_by.below.push_back(entry(name.text(), filter_.winner == name, [name](GameFilter& filter) {
            filter.winner = filter.winner == name ? std::nullopt : std::optional(name);
        }));
        players.push_back(
            entry(name.text(), std::ranges::count(filter_.players, name) > 0, [name](GameFilter& filter) {
                const bool was_ticked = std::erase(filter.players, name) > 0;
                if (!was_ticked) filter.players.push_back(name);
            }));
    }
    const MenuEntry any_player =
        entry(tr("Any player"), filter_.players.empty() && !filter_.winner, [](GameFilter& filter) {
            filter.players.clear();
            filter.winner.reset();
        });
    MenuEntries entries{any_player, won_by, menu_separator()};
    entries.insert(entries.end(), players.begin(), players.end());
    return entries;
}

MenuEntries FilterBar::rules_entries() {
    const auto filter_by = [this](const std::string& label, const std::optional<std::string>& rules,
                                  std::optional<SeriesId> series) {
        return entry(label, filter_.rules == rules && filter_.series == series, [=](GameFilter& filter) {
            filter.rules = rules;
            filter.series = series;
        });
    };
    MenuEntry series_menu{tr("Series")};
    for (const SavedSeries& saved : all_series(database_))
        series_menu.below.push_back(filter_by(saved.series.name, {}, saved.id));
    MenuEntries entries{filter_by(tr("Any rules"), {}, {}), series_menu, menu_separator()};
    for (const std::string& name : rules_played(database_))
        entries.push_back(filter_by(tr_preset(name), name, {}));
    return entries;
}

MenuEntries FilterBar::time_entries() {
    const auto filter_by = [this](const std::string& label, std::optional<When> year) {
        return entry(label, filter_.since == year && filter_.until == year,
                     [year](GameFilter& filter) { filter.since = filter.until = year; });
    };
    MenuEntries entries{
        filter_by(tr("Any time"), {}),
        {tr("Between two dates…"),
         [this] { change([this](GameFilter& filter) { PeriodDialog(this, filter).run(); }); }},
        menu_separator()};
    for (const int year : years_played(database_))
        entries.push_back(filter_by(std::to_string(year), When::in_year(year)));
    return entries;
}

void FilterBar::update_button_labels() {
    const auto show = [](wxButton* button, const std::string& chosen, const std::string& any) {
        constexpr std::size_t longest_label = 14;
        if (button == nullptr) return;
        relabel_menu_button(*button, chosen.empty() ? any : text::shortened(chosen, longest_label));
        button->SetToolTip(to_wx(chosen));
        set_highlighted(*button, !chosen.empty());
    };
    std::vector<std::string> names{filter_.winner ? tr("{} won", filter_.winner->text()) : ""};
    for (const Name& name : filter_.players) names.push_back(name.text());
    show(players_, joined(names, ", "), tr("Any player"));
    const auto series = find_series(database_, filter_.series);
    show(rules_, series ? series->series.name : tr_preset(filter_.rules.value_or("")), tr("Any rules"));
    const auto date = [](const std::optional<When>& when) { return when ? date_text(when) : ""; };
    show(time_,
         filter_.since == filter_.until ? date(filter_.since)
                                        : date(filter_.since) + "–" + date(filter_.until),
         tr("Any time"));
    Layout();
}

}  // namespace ohhell::ui
