#pragma once

#include <string>
#include <vector>
#include "app/present/family_records.hpp"
#include "app/ui/parts/card_link.hpp"
#include "app/ui/parts/table.hpp"

namespace ohhell::ui {

/// The champions of years, or of series. A click on one opens the games.
class ChampionList : public Table {
public:
    enum class Of : std::uint8_t { years, series };

    ChampionList(wxWindow* parent, Of contests, OpenGames open);

    void show(std::vector<ChampionLine> lines);
    [[nodiscard]] int wanted_height() const;

private:
    [[nodiscard]] Text cell(std::size_t row, std::size_t column) const;
    /// It grows with the page.
    [[nodiscard]] double text_size() const;
    [[nodiscard]] int row_height() const;
    void arrange();

    Of contests_;
    std::vector<ChampionLine> lines_;
    /// One size for all names, as a multiple of that of ordinary text.
    double name_scale_ = 1;
};

}  // namespace ohhell::ui
