#pragma once

#include <memory>
#include "app/session/background_job.hpp"
#include "app/ui/history/filter_bar.hpp"
#include "app/ui/page.hpp"
#include "app/ui/parts/empty_state.hpp"
#include "app/ui/parts/figure_grid.hpp"
#include "app/ui/parts/headline.hpp"
#include "app/ui/records/champion_list.hpp"
#include "app/ui/records/head_to_head_card.hpp"

namespace ohhell::ui {

/// The family's records, its champions, and any two players head to head.
class RecordsPage : public Page {
public:
    RecordsPage(wxWindow* parent, Shell& shell);

    void reload() override;
    void take_focus() override;

private:
    void show(const std::shared_ptr<const FamilyRecords>& records);
    void arrange();
    void arrange_champions(wxRect box);

    OpenGames open_games_ = [this](const GameLink& link) { shell().show_games(link); };
    Headline* headline_;
    FilterBar* filters_;
    FigureGrid cards_;
    HeadToHeadCard* head_to_head_;
    ChampionList* years_;
    ChampionList* series_;
    EmptyState* empty_;
    EmptyState* no_match_;
    BackgroundJob counting_;
};

}  // namespace ohhell::ui
